#pragma once

#include "mobwise/simulation/event.hpp"
#include "mobwise/wildlife/vectors.hpp"
#include "mobwise/world/block_state.hpp"

namespace mobwise::wildlife {

enum class Gait : std::uint8_t { none, walk, fly, swim };

/// What a body is told to do in one step.
struct Orders {
    /// As a part of full speed. To walk, x is to the right and z is forward; otherwise it is along the world's axes.
    Vec3 way;
    double turn = 0; ///< from -1 to 1, positive to the right
    double jump = 0; ///< from 0 to 1
    Gait gait = Gait::none;

    void walk(double forward, double sideways = 0) {
        gait = Gait::walk;
        way = {sideways, 0, forward};
    }
};

struct Body {
    Vec3 position; ///< the middle of the soles
    Vec3 velocity; ///< blocks a second
    Vec3 facing{1, 0, 0};
    double yaw = 0;       ///< the angle of `facing`; see `direction_of`
    double immersion = 0; ///< 0 when dry and 1 under the surface
    Vec3 jolt;            ///< what collisions did to the flat velocity in the last step
    /// A body mounts a step at once, so that it is never inside a block. Draw it this much lower for a smooth rise.
    double lag = 0;
    std::uint64_t edition = 0; ///< of the world when it last moved; 0 after it has been put somewhere
    CreatureId standing_on = CreatureId::nobody;
    StateId floor = StateId::air; ///< the block that it stands on
    bool is_standing = false;
    bool is_at_rest = false; ///< nothing will move it, so its physics is skipped
    bool is_held = false;    ///< only the host moves it
    bool is_frozen = false;
    bool is_stopped_by_block = false;
    bool is_in_magma = false; ///< that is what it is immersed in
    bool is_eye_in_fluid = false;
    bool touches_fire = false;

    void face(double angle) {
        yaw = angle;
        facing = direction_of(angle);
    }

    void push(Vec3 impulse) {
        velocity = velocity + impulse;
        is_at_rest = false;
    }

    /// If that is inside blocks, it is lifted out of them at its next step.
    void put_at(Vec3 place) {
        position = place;
        edition = 0;
    }
};

} // namespace mobwise::wildlife
