#include "mobwise/mobs/goals/goals.hpp"

#include "mobwise/mobs/doors.hpp"
#include "mobwise/mobs/goals/brain_walk.hpp"
#include "mobwise/navigation/custom_kind.hpp"

namespace mobwise {
namespace {

void give_brain_reflexes(Mob& mob) {
    if (mob.kind().traveller.floats && !mob.habits->float_priority) {
        mob.brain.push_back(float_behaviour());
    }
    if (mob.body.gait->minds_doors && mob.navigator.traveller.opens_doors) {
        add_door_behaviour(mob);
    }
}

void give_custom_doors(Mob& mob) {
    if (is_custom(mob.kind()) && mob.navigator.traveller.opens_doors) {
        add_door_behaviour(mob);
    }
}

} // namespace

void give_brain(Mob& mob, Difficulty /*difficulty*/) {
    if (mob.habits->one_shots.empty()) {
        return;
    }
    give_brain_reflexes(mob);
    auto walk = std::make_unique<BrainWalk>();
    auto stroll = stroll_behaviour(*walk);
    mob.brain.push_back(std::move(walk));
    mob.brain.push_back(std::move(stroll));
}

void add_wander_goals(Mob& mob, bool floats, bool strolls) {
    const Habits& habits = *mob.habits;
    const auto add_float_if = [&](bool is_its_turn) {
        if (is_its_turn && floats && habits.float_priority) {
            mob.goals.add(*habits.float_priority, float_goal());
        }
    };
    add_float_if(habits.floats_first);
    if (strolls && habits.stroll) {
        mob.goals.add(habits.stroll->priority, stroll_goal(mob.kind(), *habits.stroll));
    }
    add_float_if(!habits.floats_first);
}

void give_reflexes(Mob& mob) {
    add_wander_goals(mob, mob.kind().traveller.floats, false);
    give_custom_doors(mob);
    if (!mob.habits->one_shots.empty()) {
        give_brain_reflexes(mob);
    }
}

void give_wandering(Mob& mob, Difficulty /*difficulty*/) {
    add_wander_goals(mob);
    give_custom_doors(mob);
}

void give_habits(Mob& mob, Difficulty difficulty) {
#define MOBWISE_HABIT(name) give_##name(mob, difficulty);
#include "mobwise/mobs/goals/list.inc"
#undef MOBWISE_HABIT
}

} // namespace mobwise
