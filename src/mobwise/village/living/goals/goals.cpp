#include "mobwise/village/living/goals/goals.hpp"

#include "mobwise/mobs/goals/goals.hpp"
#include "mobwise/village/breed_goal.hpp"

namespace mobwise {
namespace {

GoalPointer swim() {
    return std::make_unique<BorrowedGoal>("swim", float_goal());
}

GoalPointer look_about() {
    return std::make_unique<BorrowedGoal>("look_about", look_around_goal());
}

void give_villager_goals(MutexSelector<Resident>& goals) {
    goals.add(0, swim());
    for (const Threat threat : {Threat::zombie, Threat::evoker, Threat::vindicator, Threat::vex}) {
        goals.add(1, flee_goal(threat));
    }
    goals.add(1, trade_goal());
    goals.add(1, watch_customer_goal());
    goals.add(2, move_indoors_goal());
    goals.add(3, stay_indoors_goal());
    goals.add(4, open_door_goal());
    goals.add(5, return_home_goal(0.6));
    goals.add(BreedGoal<Resident>::priority, std::make_unique<BreedGoal<Resident>>());
    goals.add(7, follow_golem_goal());
    goals.add(9, face_player_goal());
    goals.add(9, share_food_goal());
    goals.add(9, wander_goal(0.6));
    goals.add(10, watch_mob_goal());
}

void give_golem_goals(Resident& golem) {
    golem.goals.add(1, melee_goal());
    golem.goals.add(2, approach_goal());
    golem.goals.add(3, patrol_goal(0.6, true));
    golem.goals.add(4, return_home_goal(1));
    golem.goals.add(5, offer_poppy_goal());
    golem.goals.add(6, wander_goal(0.6));
    golem.goals.add(7, watch_player_goal(6));
    golem.goals.add(8, look_about());
    golem.targets.add(1, defend_village_goal());
    golem.targets.add(2, revenge_goal());
    golem.targets.add(3, hunt_goal(Role::zombie));
}

void give_zombie_goals(Resident& zombie) {
    zombie.mob->navigator.traveller.floats = true;
    zombie.goals.add(0, swim());
    zombie.goals.add(2, melee_goal());
    zombie.goals.add(5, return_home_goal(1));
    zombie.goals.add(6, patrol_goal(1, false));
    zombie.goals.add(7, wander_goal(1));
    zombie.goals.add(8, watch_player_goal(8));
    zombie.goals.add(8, look_about());
    zombie.targets.add(1, revenge_goal());
    zombie.targets.add(2, hunt_player_goal());
    zombie.targets.add(3, hunt_goal(Role::villager));
    zombie.targets.add(3, hunt_goal(Role::golem));
}

} // namespace

void give_village_goals(Resident& resident) {
    if (resident.role == Role::villager) {
        give_villager_goals(resident.goals);
    } else if (resident.role == Role::golem) {
        give_golem_goals(resident);
    } else if (resident.role == Role::zombie) {
        give_zombie_goals(resident);
    }
}

} // namespace mobwise
