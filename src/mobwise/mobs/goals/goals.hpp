// Minecraft's goals, and which mob has which (docs/rules/wandering.md).
#pragma once

#include "mobwise/mobs/mob.hpp"

namespace mobwise {

/// Gives a new mob every goal and brain part that its kind has here. The difficulty sets how deep it drops in a chase.
void give_habits(Mob& mob, Difficulty difficulty = Difficulty::normal);

#define MOBWISE_HABIT(name) void give_##name(Mob& mob, Difficulty difficulty);
#include "mobwise/mobs/goals/list.inc"
#undef MOBWISE_HABIT

/// Other goals are ranked against this one.
inline int stroll_priority(const Mob& mob) {
    return mob.habits->stroll ? mob.habits->stroll->priority : 0;
}

/// Only what it does on any walk, wherever it is going: staying afloat, and opening doors.
void give_reflexes(Mob& mob);

/// Only its own float and stroll goals, as far as it has them and they are wanted, in the game's order.
void add_wander_goals(Mob& mob, bool floats = true, bool strolls = true);

std::unique_ptr<MobGoal> float_goal();
/// The habit must outlive the goal.
std::unique_ptr<MobGoal> stroll_goal(const MobKind& kind, const StrollHabit& habit);
std::unique_ptr<MobGoal> look_around_goal();
/// For `Mob::target_goals`: keeps `Mob::target`, from the prey of the mob's habits. With a target the mob plans drops
/// of `max_fall`. Reports "targeted" and "lost_target".
std::unique_ptr<MobGoal> target_goal(int max_fall);
/// Goes after `Mob::target`. Reports "caught" when it first comes within arm's length.
std::unique_ptr<MobGoal> chase_goal();

/// What a brain does instead of having the float goal.
std::unique_ptr<Behaviour> float_behaviour();

} // namespace mobwise
