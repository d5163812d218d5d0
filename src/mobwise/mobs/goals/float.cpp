#include "mobwise/mobs/goals/goals.hpp"

namespace mobwise {
namespace {

bool is_in_too_deep(const Mob& mob) {
    const Body& body = mob.body;
    return (body.in_water && body.water_depth > mob.habits->floats_from.value_or(body.float_depth())) || body.in_lava();
}

void paddle(Mob& mob) {
    if (mob.random.next_float() < 0.8f) {
        mob.jump_control.request();
    }
}

class Float final : public MobGoal {
public:
    std::string_view name() const override { return "float"; }
    GoalTraits traits() const override { return {.flags = GoalFlags::jump, .every_tick = true}; }
    bool can_start(MobContext& context) override { return is_in_too_deep(context.mob); }
    void update(MobContext& context) override { paddle(context.mob); }
};

class BrainFloat final : public Behaviour {
public:
    void tick(MobContext& context) override {
        if (is_in_too_deep(context.mob)) {
            paddle(context.mob);
        }
    }
};

} // namespace

std::unique_ptr<MobGoal> float_goal() {
    return std::make_unique<Float>();
}

std::unique_ptr<Behaviour> float_behaviour() {
    return std::make_unique<BrainFloat>();
}

} // namespace mobwise
