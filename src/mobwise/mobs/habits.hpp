// What each of Minecraft's mobs does when left alone, and what draws it (data/wander.json and data/lures.json).
#pragma once

#include "mobwise/navigation/mob_kind.hpp"

namespace mobwise {

/// The rule by which a mob rates a cell (docs/rules/wandering.md, "Walk values").
enum class WalkValue : std::uint8_t {
    none,
    animal,
    mooshroom,
    turtle,
    bee,
    happy_ghast,
    strider,
    hoglin,
    monster,
    giant,
    guardian,
    silverfish,
};

/// When the idle counter gains 2 more in a tick.
enum class IdleExtra : std::uint8_t { never, in_light, always };

/// Blocks to each side, and up and down.
struct PickRange {
    int horizontal = 10;
    int vertical = 7;
};

enum class PickKind : std::uint8_t {
    plain, ///< the game's "default"
    land,
    swim,
    avoid_water,
    fly,
    parrot,
    golem,
    air_and_water,
    widening_swim,
    village,
};

/// How a stroll picks its target.
struct StrollPick {
    PickKind kind = PickKind::land;
    PickRange range;
    float chance = 0; ///< that `avoid_water` makes a plain pick
};

struct StrollHabit {
    int priority = 0;
    StrollPick pick;
    double speed = 1;
    int interval = 120; ///< mean ticks between tries
    bool idle_test = true;
};

enum class Occasion : std::uint8_t { always, in_water, out_of_water, standing, baby, celebrating, panicking };

/// A brain's stroll.
struct OneShot {
    StrollPick pick;
    float speed = 1;
    Occasion when = Occasion::always;
};

enum class PreyCondition : std::uint8_t { always, adult, baby_on_land, at_night_or_in_water };

struct Prey {
    std::string_view name; ///< of a mob, or "player"
    int rank = 0;          ///< prey of a smaller rank displaces this
    PreyCondition when = PreyCondition::always;
    bool kept_unseen = false;
};

struct Habits {
    std::string_view name;
    WalkValue walk_value = WalkValue::none;
    IdleExtra idle_extra = IdleExtra::never;
    std::optional<StrollHabit> stroll;
    std::optional<int> float_priority;       ///< if it has the float goal
    bool floats_first = true;                ///< that goal is listed before the stroll goal
    std::optional<double> floats_from;       ///< the depth of water at which it floats, if not its body's own
    std::array<int, 2> walk_ticks{150, 250}; ///< the least and the most after which a brain gives a walk up
    bool shuns_sun = false;
    std::span<const OneShot> one_shots;
    std::span<const Prey> prey; ///< in order of rank
    int looks_for_prey_one_in = 5;
    bool shoots = false; ///< it does not close in on its target
    bool drawn_by_eggs = false;
    int frightens_villagers_within = 0; ///< blocks; 0 if it does not
};

/// In order of name.
std::span<const Habits> all_habits();

/// A `custom_kind` strolls, and floats if its traveller does.
const Habits& habits_of(const MobKind& kind);

} // namespace mobwise
