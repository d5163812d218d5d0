// Choosing a target and attacking it.
#include "mobwise/mobs/goals/goals.hpp"
#include "mobwise/village/living/goals/goals.hpp"
#include "mobwise/village/living/living_village.hpp"

namespace mobwise {
namespace {

class Melee final : public BorrowedGoal {
public:
    Melee() : BorrowedGoal("melee", chase_goal()) {}

    void update(Resident& self) override {
        BorrowedGoal::update(self);
        const Neighbour* target = self.context->target();
        const double width = self.mob->body.width();
        if (target == nullptr || self.context->game_time() < next_blow_ ||
            self.distance_squared_to(target->position) > 4 * width * width + target->kind->traveller.width) {
            return;
        }
        next_blow_ = self.context->game_time() + 20;
        self.scene.hurt(target->id, self.role == Role::golem ? 7 + self.random().next_int(15) : 3, "blow", self.id);
    }

private:
    std::int64_t next_blow_ = 0;
};

class Approach final : public WalkingGoal {
public:
    Approach() : WalkingGoal("approach") {}

    bool can_start(Resident& self) override {
        const Neighbour* target = target_in_range(self);
        spot_ = target != nullptr ? self.random_target({16, 7}, target->position - self.position()) : std::nullopt;
        return spot_.has_value();
    }

    bool can_continue(Resident& self) override { return self.is_walking() && target_in_range(self) != nullptr; }
    void start(Resident& self) override { self.walk_to(*spot_, 0.9); }

private:
    static const Neighbour* target_in_range(const Resident& self) {
        const Neighbour* target = self.context->target();
        return target != nullptr && self.distance_squared_to(target->position) <= 32 * 32 ? target : nullptr;
    }

    std::optional<Cell> spot_;
};

/// Null unless it is there, alive, within the follow range, and one that this creature ever attacks.
const Neighbour* attackable(const Resident& self, CreatureId id) {
    const Neighbour* other = self.context->neighbours.find(id);
    const double range = self.mob->follow_range;
    if (other == nullptr || id == self.id || self.distance_squared_to(other->position) > range * range) {
        return nullptr;
    }
    const Resident* resident = self.scene.resident(id);
    if (resident == nullptr) {
        return self.is_player_built ? nullptr : other;
    }
    return resident->is_alive() && (self.role != Role::golem || other->kind->name != "creeper") ? other : nullptr;
}

/// Keeps the nearest of those offered that can be attacked.
class Nearest {
public:
    Nearest(const Resident& self, bool needs_sight) : self_(self), needs_sight_(needs_sight) {}

    void offer(CreatureId id) {
        const Neighbour* other = attackable(self_, id);
        if (other != nullptr && self_.distance_squared_to(other->position) < least_ &&
            (!needs_sight_ || self_.sees(other->eye()))) {
            least_ = self_.distance_squared_to(other->position);
            id_ = id;
        }
    }

    CreatureId id() const { return id_; }

private:
    const Resident& self_;
    bool needs_sight_;
    double least_ = std::numeric_limits<double>::infinity();
    CreatureId id_ = CreatureId::nobody;
};

class Target final : public NamedGoal {
public:
    /// Offers the candidates.
    using Search = std::function<void(Resident& self, Nearest& nearest)>;

    Target(std::string_view name, bool needs_sight, Search search)
        : NamedGoal(name, GoalFlags::move), needs_sight_(needs_sight), search_(std::move(search)) {}

    bool can_start(Resident& self) override {
        Nearest nearest(self, needs_sight_);
        search_(self, nearest);
        target_ = nearest.id();
        return target_ != CreatureId::nobody;
    }

    bool can_continue(Resident& self) override {
        constexpr int memory = 60;
        const Neighbour* target = attackable(self, target_);
        ticks_unseen_ = target != nullptr && needs_sight_ && !self.sees(target->eye()) ? ticks_unseen_ + 1 : 0;
        return target != nullptr && ticks_unseen_ <= memory;
    }

    void start(Resident& self) override {
        ticks_unseen_ = 0;
        self.mob->target = target_;
        self.scene.log(self, "targeted", name(), target_);
    }

    // A weaker goal stops only after a stronger one has started, and clears the target as it does.
    void update(Resident& self) override { self.mob->target = target_; }
    void stop(Resident& self) override { self.mob->target = CreatureId::nobody; }

private:
    bool needs_sight_;
    Search search_;
    CreatureId target_ = CreatureId::nobody;
    int ticks_unseen_ = 0;
};

void seek_village_enemies(Resident& golem, Nearest& nearest) {
    constexpr int outlaw_reputation = -15;
    const Village* village = golem.village();
    if (village == nullptr) {
        return;
    }
    for (const Aggressor& aggressor : village->aggressors) {
        nearest.offer(static_cast<CreatureId>(aggressor.creature));
    }
    if (nearest.id() == CreatureId::nobody && golem.random().next_int(20) == 0) {
        for (const Player& player : golem.scene.stage().players()) {
            if (village->reputation(LivingVillage::name_of_player(player.id)) <= outlaw_reputation) {
                nearest.offer(player.id);
            }
        }
    }
}

bool looks_for_prey(const Resident& self) {
    return self.random().next_int(10) == 0;
}

} // namespace

GoalPointer melee_goal() {
    return std::make_unique<Melee>();
}

GoalPointer approach_goal() {
    return std::make_unique<Approach>();
}

GoalPointer defend_village_goal() {
    return std::make_unique<Target>("defend_village", false, seek_village_enemies);
}

GoalPointer revenge_goal() {
    return std::make_unique<Target>("revenge", false, [](Resident& self, Nearest& nearest) {
        nearest.offer(std::exchange(self.hurt_by, CreatureId::nobody));
    });
}

GoalPointer hunt_player_goal() {
    return std::make_unique<Target>("hunt_player", true, [](Resident& self, Nearest& nearest) {
        if (looks_for_prey(self)) {
            for (const Player& player : self.scene.stage().players()) {
                nearest.offer(player.id);
            }
        }
    });
}

GoalPointer hunt_goal(Role prey) {
    constexpr std::array<std::string_view, 3> names{"hunt_villager", "hunt_golem", "hunt_hostile"};
    const auto search = [prey](Resident& self, Nearest& nearest) {
        if (!looks_for_prey(self)) {
            return;
        }
        self.context->neighbours.for_each_near(
            self.position(), self.mob->follow_range, [&](const Neighbour& neighbour) {
                const Resident* other = self.scene.resident(neighbour.id);
                if (other != nullptr && (prey == Role::zombie ? other->is_hostile() : other->role == prey)) {
                    nearest.offer(other->id);
                }
            });
    };
    return std::make_unique<Target>(names[static_cast<std::size_t>(prey)], prey != Role::villager, search);
}

} // namespace mobwise
