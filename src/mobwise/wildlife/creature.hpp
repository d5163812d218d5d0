#pragma once

#include "mobwise/decision/importance_selector.hpp"
#include "mobwise/wildlife/dice.hpp"
#include "mobwise/wildlife/factors.hpp"
#include "mobwise/wildlife/navigator.hpp"
#include "mobwise/wildlife/species.hpp"

namespace mobwise::wildlife {

class Behaviour;

/// A rider's orders, which last one step.
struct Reins {
    int speed_change = 0; ///< +1 or -1
    double turn = 0;      ///< from -1 to 1, positive to the right
    bool jump = false;

    bool any() const { return speed_change != 0 || turn != 0 || jump; }
};

/// A wild creature or a player. Times are seconds on the habitat's clock. What every step reads comes first.
struct Creature {
    static constexpr double long_ago = -1e6;

    CreatureId id = CreatureId::nobody;
    CreatureId mount = CreatureId::nobody;
    CreatureId rider = CreatureId::nobody;
    std::uint8_t beat = 0; ///< the step of each second in which it does what it does each second
    bool is_player = false;
    bool is_asleep = false; ///< of a player
    bool is_present = true; ///< a player may be away
    std::shared_ptr<const Species> species;
    Dice dice;
    double health = 1; ///< dead at 0
    double air = 1;
    double burning_until = long_ago;
    double stunned_until = long_ago;
    float seconds_in_fire = 0;
    int next_auto_jump = 0;
    Factors factors;
    Orders orders; ///< of the step in progress or last finished
    Body body;
    /// Its own speeds, each a little below its species'.
    double walk = 0;
    double swim = 0;
    double fly = 0;
    Navigator navigator;
    ImportanceSelector<Self> selector;

    std::size_t herd = 0; ///< a hash of its herd's name; 0 for none
    double herd_range = 0;
    std::optional<Vec3> push; ///< of one that can be driven
    double phase = 0;         ///< from 0 to 1: when it has an appetite, and for whom
    double hungry_at = 0;
    double last_hit = long_ago; ///< that it dealt
    double died_at = 0;
    Reins reins;
    bool is_mortal = true;
    CreatureId last_contact = CreatureId::nobody;
    int last_contact_step = 0;

    bool is_alive() const { return health > 0; }
    const Figures& figures() const { return species->figures; }
    Box box() const;
    Vec3 centre() const { return body.position + up(figures().height / 2); }
    Vec3 eye() const;

    /// It falls by 0.01 a second.
    double satiation(double now) const { return std::max(hungry_at - now, 0.0) / 100; }
    void feed(double amount, double now) { hungry_at = std::max(hungry_at, now) + 100 * amount; }

    /// Null if there is none.
    const Behaviour* active() const;
    std::size_t behaviour_count() const { return selector.bidders().size(); }
    Behaviour& behaviour(std::size_t index) const;
    /// Null if it has none of that name.
    Behaviour* find(std::string_view behaviour_name) const;
    /// As in `find<Chase>()`.
    template <typename Sort>
    Sort* find() const {
        return static_cast<Sort*>(find(Sort::kind_name));
    }
};

} // namespace mobwise::wildlife
