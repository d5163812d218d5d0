// What a mob makes of a cell as a place to go (docs/rules/wandering.md, "Picking a target" and "Walk values").
#pragma once

#include "mobwise/mobs/habits.hpp"

namespace mobwise {

/// Where a lead or a spawn ties a mob. A villager's bed is not one.
struct Home {
    Cell at;
    int radius = 0;
};

/// All that a pick knows about a mob.
struct Wanderer {
    const MobKind& kind;
    const Costs& costs;
    WalkValue walk_value;
    Situation situation;
    int darkening = 0;
    float head_yaw = 0;
    float pitch = 0;
    std::optional<Home> home;
    std::optional<Cell> hive;      ///< a bee's
    std::optional<Cell> repellent; ///< one that a hoglin has sensed
    std::optional<Vec3> villager;  ///< one that an iron golem may head for
    bool going_home = false;       ///< of a turtle, like the next
    bool travelling = false;
};

/// Whether the mob's navigator accepts the cell as a destination.
bool is_stable(Reader& reader, const Wanderer& mob, Cell cell);

/// Of a pick's ten attempts the one with the greatest value wins. Minus infinity never does.
float walk_value(Reader& reader, const Wanderer& mob, Cell cell);

} // namespace mobwise
