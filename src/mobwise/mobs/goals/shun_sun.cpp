#include "mobwise/mobs/goals/goals.hpp"
#include "mobwise/world/light.hpp"

namespace mobwise {
namespace {

class ShunSun final : public MobGoal {
public:
    std::string_view name() const override { return "shun_sun"; }
    GoalTraits traits() const override { return {}; }
    bool can_start(MobContext& context) override {
        return context.reader().world().dimension().has_days && is_day(context.darkening());
    }
    void start(MobContext& context) override { context.mob.navigator.avoids_sun = true; }
    void stop(MobContext& context) override { context.mob.navigator.avoids_sun = false; }
};

} // namespace

void give_shun_sun(Mob& mob, Difficulty /*difficulty*/) {
    if (mob.habits->shuns_sun) {
        mob.goals.add(0, std::make_unique<ShunSun>());
    }
}

} // namespace mobwise
