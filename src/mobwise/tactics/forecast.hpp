// Looking ahead for the player: the reply to each move, and odds.
#pragma once

#include "mobwise/tactics/orders.hpp"
#include "mobwise/tactics/phase.hpp"

namespace mobwise::tactics {

/// The answers never depend on these.
struct Workers {
    std::size_t threads = 1;
    /// Called from one thread at a time.
    std::function<void(double done, double total)> progress = [](double, double) {};
};

struct WhatIf {
    Spot to;
    int own_loss = 0;  ///< troops, of the unit that moved
    int side_loss = 0; ///< of the player and allies
    int enemy_loss = 0;
    std::vector<int> routed;     ///< the units that leave the field
    std::vector<Decision> moves; ///< of the enemies that move or act
};

/// The reply to each move that a unit can make, in label order.
std::vector<WhatIf> what_if(const Battle& battle, int slot, const Workers& workers = {});

struct UnitOdds {
    struct Choice {
        Spot to;
        Action action;
        int runs = 0;
    };

    std::int64_t total_loss = 0; ///< troops; a gain is negative
    int worst_loss = std::numeric_limits<int>::min();
    int runs_routed = 0;
    int runs_confused = 0;
    std::vector<Choice> choices; ///< the commonest first
};

/// For each unit, what it does and suffers when the orders and the reply are played with many different dice. Of an
/// order that a run's dice have made impossible, only the move is made, if that can be.
std::vector<UnitOdds> odds(const Battle& battle, std::span<const Order> orders, int runs, std::uint32_t seed,
                           const Workers& workers = {});

} // namespace mobwise::tactics
