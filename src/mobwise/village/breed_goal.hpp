// The breeding goal (docs/rules/villages.md, "The villager's goals"), for villagers that walk and those that do not.
#pragma once

#include "mobwise/core/random.hpp"
#include "mobwise/decision/goal.hpp"
#include "mobwise/village/manager.hpp"
#include "mobwise/village/villager_life.hpp"

namespace mobwise {

/// A `Villager` has `life`, `position()`, `random()`, `manager()`, `nearest_villager(Nearness)`,
/// `court(partner, is_far)` and `give_birth()`, and stays in memory as long as the others' goals do.
template <typename Villager>
class BreedGoal final : public Goal<Villager> {
public:
    static constexpr int priority = 6;

    std::string_view name() const override { return "breed"; }
    GoalTraits traits() const override { return {GoalFlags::move | GoalFlags::look}; }

    bool can_start(Villager& self) override {
        if (self.life.age != 0 || self.random().next_int(500) != 0) {
            return false;
        }
        const Village* village = self.manager().nearest(cell_of(self.position()), 0);
        if (village == nullptr || !village->has_room(self.manager().now()) || !self.life.become_willing()) {
            return false;
        }
        village_ = village->id;
        // The nearest is asked even if it is a child, so a child between two adults keeps them apart.
        partner_ = self.nearest_villager({8, 3});
        return partner_ != nullptr && partner_->life.age == 0 && partner_->life.become_willing();
    }

    bool can_continue(Villager& self) override {
        const Village* village = self.manager().find(village_);
        return countdown_ >= 0 && village != nullptr && village->has_room(self.manager().now()) && self.life.age == 0 &&
               self.life.willing;
    }

    void start(Villager& self) override {
        countdown_ = 300;
        self.life.courting = true;
    }

    void update(Villager& self) override {
        --countdown_;
        const bool is_far = (partner_->position() - self.position()).length_squared() > 2.25;
        self.court(*partner_, is_far);
        if (!is_far && countdown_ == 0 && partner_->life.courting) {
            for (VillagerLife* parent : {&self.life, &partner_->life}) {
                parent->age = VillagerLife::parent_age;
                parent->willing = false;
            }
            self.give_birth();
        }
        // Whether hearts show.
        self.random().next_int(35);
    }

    void stop(Villager& self) override { self.life.courting = false; }

private:
    Villager* partner_ = nullptr;
    int village_ = 0;
    int countdown_ = 0;
};

inline VillagerLife newborn_life(JavaRandom& world_random) {
    const auto profession = static_cast<Profession>(world_random.next_int(profession_names.size()));
    return {.age = VillagerLife::newborn_age, .profession = profession};
}

} // namespace mobwise
