// Bodies that walk, swim, fly and fall (docs/rules/wildlife.md, "Bodies").
#pragma once

#include "mobwise/wildlife/self.hpp"
#include "mobwise/world/sweep.hpp"

namespace mobwise::wildlife {

/// Which of the forces of nature its orders leave acting on a body.
struct Forces {
    bool gravity = true;
    bool water_drag = true;
    bool ground_drag = true;
};

/// Adds a jump to the orders of a walker that has run into something it can jump onto.
void auto_jump(Self& me);

/// Turns the body, and changes its velocity, as the orders say.
Forces obey_orders(Self& me);

/// One thread's. It never leaves a body inside a block, unless that is ice and the body freezes in it.
class Physics {
public:
    /// One step of orders, forces and movement.
    void advance(Self& me, Vicinity& vicinity);
    /// Lifts it out of blocks, after it has been put somewhere or blocks have changed.
    void settle(Self& me);

private:
    /// Lists those in the space, and touches those that it already overlaps.
    void find_bodies(Self& me, const Box& space);
    void move(Self& me, Vicinity& vicinity);
    /// `made` is how far up the blocks let it move; returns how far it does.
    double fall(Self& me, const Box& box, double made);
    /// Moves the box along one flat axis.
    void slide(Self& me, Box& box, double Vec3::* axis);
    std::optional<Vec3> step_up(Self& me, const Box& box, Vec3 move);
    /// Shortens the move along the axis to the first body in the way, and returns that.
    const Sighting* cut_at_bodies(const Box& box, double Vec3::* axis, double& distance) const;

    Obstacles obstacles_;
    Obstacles steps_;
    std::vector<const Sighting*> bodies_;
};

/// One step of air, fire, healing and the like.
void tend_health(Self& me);

} // namespace mobwise::wildlife
