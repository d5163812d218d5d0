#include "mobwise/mobs/goals/brain_walk.hpp"

#include "mobwise/mobs/goals/senses.hpp"

namespace mobwise {

void BrainWalk::tick(MobContext& context) {
    Mob& mob = context.mob;
    if (!is_walking_) {
        if (target) {
            begin(context);
        }
    } else if (!target || mob.navigator.is_done() || has_arrived(mob) || context.game_time() > gives_up_at_) {
        end(mob);
    } else if (distance_squared(target->cell, planned_for_) > 2 * 2) {
        set_out(context);
    }
}

bool BrainWalk::has_arrived(const Mob& mob) const {
    return manhattan_distance(target->cell, cell_of(mob.body.position)) <= target->tolerance;
}

void BrainWalk::begin(const MobContext& context) {
    Mob& mob = context.mob;
    if (tries_to_skip_ > 0) {
        --tries_to_skip_;
    } else if (has_arrived(mob) || !set_out(context)) {
        target.reset();
    } else {
        const auto [least, most] = mob.habits->walk_ticks;
        gives_up_at_ = context.game_time() + least + mob.random.next_int(most - least + 1);
        is_walking_ = true;
    }
}

bool BrainWalk::set_out(const MobContext& context) {
    const Path* path = context.plan(target->cell, 0);
    if (path == nullptr) {
        const Wanderer wanderer = as_wanderer(context);
        Picker picker(context.reader(), wanderer, context.mob.random);
        const Picker::Target nearer = picker.plain({10, 7}, picker.towards(base_of(target->cell)));
        path = nearer ? context.plan(cell_of(*nearer), 0) : nullptr;
    }
    if (path != nullptr) {
        planned_for_ = target->cell;
        context.follow(path, target->speed_factor);
    }
    return path != nullptr;
}

void BrainWalk::end(Mob& mob) {
    if (target && !has_arrived(mob) && mob.navigator.is_stuck()) {
        tries_to_skip_ = mob.random.next_int(40);
    }
    mob.navigator.stop();
    target.reset();
    is_walking_ = false;
}

} // namespace mobwise
