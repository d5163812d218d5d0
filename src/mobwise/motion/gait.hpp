// How one kind of mob moves differently from the plain walker (docs/rules/movement.md, "Rules of single kinds").
#pragma once

#include "mobwise/navigation/mob_kind.hpp"

namespace mobwise {

/// The default is the plain walker. `data/gaits.json` has the rest.
struct Gait {
    /// Its move controller.
    enum class Steering : std::uint8_t { walking, flying, fish, smooth_swimming, unspecified };
    /// All but `weightless` are ordinary out of water.
    enum class Travel : std::uint8_t { ordinary, fish, dolphin, paddling, weightless };
    enum class Climbing : std::uint8_t { blocks, never, walls };
    /// Where in its tick a fall is slowed.
    enum class SlowFall : std::uint8_t { never, early, late };

    Steering steering = Steering::walking;
    Travel travel = Travel::ordinary;
    Climbing climbing = Climbing::blocks;
    SlowFall slow_fall = SlowFall::never;

    bool counts_falls = true;
    bool chills = true;       ///< in powder snow
    bool hovers = false;      ///< gravity stays off between flights
    bool glides = false;      ///< the air slows it as much vertically as horizontally
    bool weak_stroke = false; ///< when it swims up
    bool buoyant = false;
    bool keeps_pitch = false;
    bool flops = false;           ///< on land
    bool keeps_to_shores = false; ///< it cuts no corner at the water's edge
    bool pushes_through_webs = false;
    bool pushes_through_berries = false;
    bool sprints = false; ///< at a speed factor of exactly 1.33
    bool tramples_leaves = false;
    bool minds_doors = false; ///< its brain opens and closes them

    float water_drag = 0.8f; ///< what water leaves of its horizontal velocity
    float water_factor = 1;  ///< of a smooth swimmer's speed, like the next
    float land_factor = 1;
};

struct NamedGait {
    std::string_view mob;
    Gait gait;
};

/// Every mob that is not a plain walker.
std::span<const NamedGait> special_gaits();

/// Null for a mob that moves by rules of its own which are not modelled: rabbits, slimes, ghasts and so on.
const Gait* try_find_gait(const MobKind& kind);
/// Throws an `Error` where `try_find_gait` gives null.
const Gait& find_gait(const MobKind& kind);

} // namespace mobwise
