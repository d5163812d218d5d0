#include "mobwise/mobs/goals/goals.hpp"

namespace mobwise {
namespace {

class LookAround final : public MobGoal {
public:
    std::string_view name() const override { return "look_around"; }
    GoalTraits traits() const override { return {.flags = GoalFlags::move | GoalFlags::look, .every_tick = true}; }
    bool can_start(MobContext& context) override { return context.mob.random.next_float() < 0.02f; }
    bool can_continue(MobContext& /*context*/) override { return ticks_left_ >= 0; }

    void start(MobContext& context) override {
        bearing_ = static_cast<float>(360 * context.mob.random.next_double());
        ticks_left_ = 20 + context.mob.random.next_int(20);
    }

    void update(MobContext& context) override {
        --ticks_left_;
        context.mob.look_control.look_at(context.mob.body.eye() + Vec3{tcos(bearing_), 0, tsin(bearing_)});
    }

private:
    float bearing_ = 0;
    int ticks_left_ = 0;
};

} // namespace

std::unique_ptr<MobGoal> look_around_goal() {
    return std::make_unique<LookAround>();
}

void give_look_around(Mob& mob, Difficulty /*difficulty*/) {
    if (mob.habits->stroll && mob.kind().traveller.mode == TravelMode::ground) {
        mob.goals.add(stroll_priority(mob) + 1, look_around_goal());
    }
}

} // namespace mobwise
