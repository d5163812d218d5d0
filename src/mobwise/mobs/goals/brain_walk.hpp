// How mobs with brains get about (docs/rules/wandering.md, "Brains").
#pragma once

#include "mobwise/mobs/mob.hpp"

namespace mobwise {

struct WalkTarget {
    Cell cell;
    double speed_factor = 1;
    int tolerance = 0; ///< the Manhattan distance that counts as arrival
};

/// Walks to the target that another behaviour stores, and erases it when the walk ends, however it does.
class BrainWalk final : public Behaviour {
public:
    void tick(MobContext& context) override;

    std::optional<WalkTarget> target;

private:
    void begin(const MobContext& context);
    bool set_out(const MobContext& context);
    void end(Mob& mob);
    bool has_arrived(const Mob& mob) const;

    bool is_walking_ = false;
    int tries_to_skip_ = 0;
    Cell planned_for_;
    std::int64_t gives_up_at_ = 0;
};

/// Stores a stroll's target in `walk` now and then. That must outlive it.
std::unique_ptr<Behaviour> stroll_behaviour(BrainWalk& walk);

} // namespace mobwise
