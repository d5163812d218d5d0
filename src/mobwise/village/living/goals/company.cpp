// Goals that attend to somebody else.
#include "mobwise/village/living/goals/goals.hpp"
#include "mobwise/village/living/living_village.hpp"

namespace mobwise {
namespace {

constexpr GoalFlags stand_and_look = GoalFlags::move | GoalFlags::look;
constexpr int poppy_life = 400;

class Trade final : public NamedGoal {
public:
    Trade() : NamedGoal("trade", GoalFlags::move | GoalFlags::jump) {}

    bool can_start(Resident& self) override {
        if (self.stall.customer == CreatureId::nobody) {
            return false;
        }
        const Neighbour* customer = self.context->neighbours.find(self.stall.customer);
        const bool is_reeling = self.scene.stage().tick() - self.hurt_at <= 1;
        return customer != nullptr && self.mob->body.on_ground && !self.mob->body.in_water && !is_reeling &&
               self.distance_squared_to(customer->position) <= 16;
    }

    void start(Resident& self) override { self.mob->navigator.stop(); }
    void stop(Resident& self) override { LivingVillage::end_trade(self); }
};

class Watch : public NamedGoal {
public:
    using Choice = CreatureId (*)(const Resident& self, double range);

    Watch(std::string_view name, GoalFlags flags, double range, Choice choose)
        : NamedGoal(name, flags), range_(range), choose_(choose) {}

    bool can_start(Resident& self) override {
        watched_ = choose_(self, range_);
        return watched_ != CreatureId::nobody;
    }

    bool can_continue(Resident& self) override {
        const Neighbour* other = self.context->neighbours.find(watched_);
        return steps_left_ > 0 && other != nullptr && self.distance_squared_to(other->position) <= range_ * range_;
    }

    void start(Resident& self) override { steps_left_ = 40 + self.random().next_int(40); }

    void update(Resident& self) override {
        --steps_left_;
        if (const Neighbour* other = self.context->neighbours.find(watched_)) {
            self.mob->look_control.look_at(other->eye());
        }
    }

protected:
    CreatureId watched() const { return watched_; }

private:
    double range_;
    Choice choose_;
    CreatureId watched_ = CreatureId::nobody;
    int steps_left_ = 0;
};

template <typename Creature>
CreatureId id_of(const Creature* creature) {
    return creature != nullptr ? creature->id : CreatureId::nobody;
}

bool is_curious(const Resident& self) {
    return self.random().next_float() < 0.02f;
}

class ShareFood final : public Watch {
public:
    ShareFood()
        : Watch("share_food", stand_and_look, 3, [](const Resident& self, double range) {
              return is_curious(self) ? id_of(self.nearest_villager({range, 3})) : CreatureId::nobody;
          }) {}

    void start(Resident& self) override {
        Watch::start(self);
        until_throw_ = self.life.has_plenty() && self.scene.resident(watched())->life.is_hungry() ? 10 : 0;
    }

    void update(Resident& self) override {
        Watch::update(self);
        if (count_down(until_throw_) != 1) {
            return;
        }
        if (const std::optional<ProduceStack> gift = self.life.take_gift()) {
            const Body& body = self.mob->body;
            const float level = tcos(body.pitch);
            const Vec3 gaze{-tsin(body.head_yaw) * level, -tsin(body.pitch), tcos(body.head_yaw) * level};
            self.scene.drop(*gift, self.eye() - Vec3{0, 0.3, 0}, gaze * throw_speed + Vec3{0, 0.1, 0});
            self.scene.log(self, "shared", name_of(gift->item), watched(), gift->count);
        }
    }

private:
    /// The game throws at 0.3, under a stronger gravity than our items have. This lands as far away.
    static constexpr double throw_speed = 0.19;

    int until_throw_ = 0;
};

class OfferPoppy final : public NamedGoal {
public:
    OfferPoppy() : NamedGoal("offer_poppy", stand_and_look) {}

    bool can_start(Resident& self) override {
        const bool is_inclined = !self.scene.is_night() && self.random().next_int(8000) == 0;
        villager_ = is_inclined ? self.nearest_villager({6, 2}) : nullptr;
        return villager_ != nullptr;
    }

    bool can_continue(Resident& self) override { return self.poppy_ticks > 0; }

    void start(Resident& self) override {
        self.poppy_ticks = poppy_life;
        self.scene.log(self, "poppy_offered", {}, villager_->id);
    }

    void update(Resident& self) override { self.mob->look_control.look_at(villager_->eye(), 30, 30); }
    void stop(Resident& self) override { self.poppy_ticks = 0; }

private:
    const Resident* villager_ = nullptr;
};

class FollowGolem final : public NamedGoal {
public:
    FollowGolem() : NamedGoal("follow_golem", stand_and_look) {}

    bool can_start(Resident& self) override {
        if (!self.life.is_child() || self.scene.is_night()) {
            return false;
        }
        golem_ = self.nearest({6, 2}, [](const Resident& other) { return other.poppy_ticks > 0; });
        return golem_ != nullptr;
    }

    bool can_continue(Resident& /*self*/) override { return golem_->is_alive() && golem_->poppy_ticks > 0; }

    void start(Resident& self) override {
        goes_at_ = self.random().next_int(320);
        has_gone_ = false;
        golem_->mob->navigator.stop();
    }

    void update(Resident& self) override {
        self.mob->look_control.look_at(golem_->eye(), 30, 30);
        if (golem_->poppy_ticks == goes_at_) {
            self.walk_to(golem_->cell(), 0.5);
            has_gone_ = true;
        }
        if (has_gone_ && self.distance_squared_to(golem_->position()) < 4) {
            golem_->poppy_ticks = 0;
            self.scene.log(self, "poppy_taken", {}, golem_->id);
        }
    }

    void stop(Resident& self) override { self.mob->navigator.stop(); }

private:
    Resident* golem_ = nullptr;
    int goes_at_ = 0; ///< of the poppy's ticks
    bool has_gone_ = false;
};

} // namespace

GoalPointer trade_goal() {
    return std::make_unique<Trade>();
}

GoalPointer watch_customer_goal() {
    return std::make_unique<Watch>("watch_customer", GoalFlags::look, 8,
                                   [](const Resident& self, double /*range*/) { return self.stall.customer; });
}

GoalPointer face_player_goal() {
    return std::make_unique<Watch>("face_player", stand_and_look, 3, [](const Resident& self, double range) {
        // The game draws against a chance of 1.
        self.random().next_float();
        return id_of(self.nearest_player(range));
    });
}

GoalPointer watch_player_goal(double range) {
    return std::make_unique<Watch>("watch_player", GoalFlags::look, range, [](const Resident& self, double within) {
        return is_curious(self) ? id_of(self.nearest_player(within)) : CreatureId::nobody;
    });
}

GoalPointer watch_mob_goal() {
    return std::make_unique<Watch>("watch_mob", GoalFlags::look, 8, [](const Resident& self, double range) {
        return is_curious(self) ? id_of(self.nearest({range, 3}, [](const Resident&) { return true; }))
                                : CreatureId::nobody;
    });
}

GoalPointer share_food_goal() {
    return std::make_unique<ShareFood>();
}

GoalPointer offer_poppy_goal() {
    return std::make_unique<OfferPoppy>();
}

GoalPointer follow_golem_goal() {
    return std::make_unique<FollowGolem>();
}

} // namespace mobwise
