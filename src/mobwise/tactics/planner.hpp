#pragma once

#include "mobwise/tactics/scout.hpp"
#include "mobwise/tactics/weights.hpp"

namespace mobwise::tactics {

enum class Plan : std::uint8_t { confused, hold, idle, engage, hunt, stuck, close_in, travel };

/// A cell where a move could end, with the sum that the AI gives it.
struct ScoredStop {
    Spot at;
    int coordinate = 0;
    int terrain = 0;
    int stay = 0;
    WeighedAction best;

    /// The game adds the first two in a byte.
    int total() const { return std::min(255, (coordinate + best.weight) % 256 + terrain + stay); }
};

struct Decision {
    int unit = nobody;
    Plan plan = Plan::confused;
    bool is_goal_blocked = false;
    int nearest = nobody;
    std::optional<Spot> waypoint;
    Spot to;
    Action action;
    Mode mode = Mode::wait; ///< afterwards
    std::optional<ScoredStop> winner;
};

/// Decides one unit's turn, and keeps the maps behind the last decision. Reuse one; each thread needs its own.
class Planner {
public:
    /// Changes nothing but the dice, which weighing a stratagem draws on.
    Decision decide(const Battle& battle, int slot, Dice& dice);

    const Scout& scout() const { return scout_; }
    int coordinate(int cell) const { return coordinates_[cell]; }
    /// In label order.
    std::span<const ScoredStop> stops() const { return stops_; }
    /// Whether that decision filled the reverse map.
    bool has_reverse_map() const { return has_reverse_map_; }

private:
    Plan choose_plan(const Battle& battle, Decision& decision);
    Plan plan_attack(const Battle& battle, Decision& decision);
    bool approach(const Battle& battle, Spot goal, Decision& decision);
    void stamp(const Battle& battle, Spot centre, bool is_large);
    void score_stops(const Battle& battle, Dice& dice, Decision& decision);

    Scout scout_;
    std::vector<std::uint8_t> coordinates_;
    std::vector<ScoredStop> stops_;
    std::vector<const Stratagem*> usable_;
    bool has_reverse_map_ = false;
};

} // namespace mobwise::tactics
