// The goals of villagers, iron golems and zombies in 1.12 (docs/rules/villages.md).
#pragma once

#include "mobwise/village/living/resident.hpp"

namespace mobwise {

/// All that its role has, but for harvest and play, which depend on how a villager came to be.
void give_village_goals(Resident& resident);

/// A goal whose name and mutex bits are given once.
class NamedGoal : public ResidentGoal {
public:
    NamedGoal(std::string_view name, GoalFlags flags) : name_(name), flags_(flags) {}

    std::string_view name() const final { return name_; }
    GoalTraits traits() const final { return {flags_}; }

private:
    std::string_view name_;
    GoalFlags flags_;
};

/// One that lasts until its path is finished or given up.
class WalkingGoal : public NamedGoal {
public:
    explicit WalkingGoal(std::string_view name) : NamedGoal(name, GoalFlags::move) {}

    bool can_continue(Resident& self) override { return self.is_walking(); }
};

/// A goal of today's mobs, where that of 1.12 differs only in how it moves the body.
class BorrowedGoal : public NamedGoal {
public:
    BorrowedGoal(std::string_view name, std::unique_ptr<MobGoal> goal)
        : NamedGoal(name, goal->traits().flags), goal_(std::move(goal)) {}

    bool can_start(Resident& self) override { return goal_->can_start(*self.context); }
    bool can_continue(Resident& self) override { return goal_->can_continue(*self.context); }
    void start(Resident& self) override { goal_->start(*self.context); }
    void update(Resident& self) override { goal_->update(*self.context); }
    void stop(Resident& self) override { goal_->stop(*self.context); }

private:
    std::unique_ptr<MobGoal> goal_;
};

using GoalPointer = std::unique_ptr<ResidentGoal>;

// In roaming.cpp.
GoalPointer flee_goal(Threat threat);
GoalPointer return_home_goal(double speed);
GoalPointer wander_goal(double speed);
GoalPointer play_goal();

// In doorways.cpp.
GoalPointer move_indoors_goal();
GoalPointer stay_indoors_goal();
GoalPointer open_door_goal();
GoalPointer patrol_goal(double speed, bool only_at_night);

// In company.cpp.
GoalPointer trade_goal();
GoalPointer watch_customer_goal();
GoalPointer face_player_goal();
GoalPointer watch_player_goal(double range);
GoalPointer watch_mob_goal();
GoalPointer share_food_goal();
GoalPointer offer_poppy_goal();
GoalPointer follow_golem_goal();

GoalPointer harvest_goal();

// In fighting.cpp. Those that choose a target go in `Resident::targets`.
GoalPointer melee_goal();
GoalPointer approach_goal();
GoalPointer defend_village_goal();
GoalPointer revenge_goal();
GoalPointer hunt_player_goal();
/// A golem's prey is any hostile mob, and so `Role::zombie` stands for them all.
GoalPointer hunt_goal(Role prey);

} // namespace mobwise
