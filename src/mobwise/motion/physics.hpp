// The parts of a mob's tick that come before and after its thinking (docs/rules/movement.md, "One tick").
#pragma once

#include "mobwise/motion/body.hpp"
#include "mobwise/motion/workspace.hpp"
#include "mobwise/world/vicinity.hpp"

namespace mobwise {

/// Keep one with each body, in one world: it remembers what lets the next tick skip work, and never changes a result.
class Physics {
public:
    /// Samples liquids, applies the kind's early rule, and damps velocity and inputs.
    void begin_tick(Body& body, Workspace& work, JavaRandom& random);
    /// Jumps, travels, touches blocks and applies the kind's late rule. No edit may come between the two.
    void finish_tick(Body& body, Workspace& work);

private:
    /// A dry state that a tick without inputs has been seen to leave as it was.
    struct Rest {
        Vec3 position;
        Vec3 velocity;
        bool weightless = false;

        friend bool operator==(const Rest&, const Rest&) = default;
    };

    static Rest state_of(const Body& body) { return {body.position, body.velocity, body.weightless}; }
    bool is_at_rest(const Body& body) const { return has_rest_ && rest_ == state_of(body); }

    void advance(Body& body, Workspace& work);

    bool has_rest_ = false;
    Rest rest_;
    Vicinity vicinity_;
};

/// Leaves the ground, whatever the jump delay.
void jump_from_ground(Body& body, Reader& reader);

/// The velocity that a mob at `other` gains from one tick of an overlapping mob at `own`, which loses as much.
inline Vec3 push_between(Vec3 own, Vec3 other) {
    const Vec3 offset = other - own;
    const double apart = std::max(std::abs(offset.x), std::abs(offset.z));
    if (apart < 0.01f) {
        return {};
    }
    const double root = std::sqrt(apart);
    return Vec3{offset.x / root, 0, offset.z / root} * std::min(1.0, 1 / root) * 0.05f;
}

} // namespace mobwise
