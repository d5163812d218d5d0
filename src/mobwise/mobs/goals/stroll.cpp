#include "mobwise/mobs/goals/goals.hpp"
#include "mobwise/mobs/goals/senses.hpp"

namespace mobwise {
namespace {

class Stroll : public MobGoal {
public:
    explicit Stroll(const StrollHabit& habit) : habit_(habit) {}

    std::string_view name() const override { return "stroll"; }
    GoalTraits traits() const override { return {GoalFlags::move}; }
    bool can_start(MobContext& context) override { return is_due(context.mob) && pick(context); }
    bool can_continue(MobContext& context) override { return !context.mob.navigator.is_done(); }
    void start(MobContext& context) override { context.walk_to(target_, habit_.speed); }
    void stop(MobContext& context) override { context.mob.navigator.stop(); }

protected:
    bool is_due(Mob& mob) const {
        constexpr int idle_limit = 100;
        return (!habit_.idle_test || mob.idle < idle_limit) && mob.random.next_int((habit_.interval + 1) / 2) == 0;
    }

    bool pick(const MobContext& context) {
        const Picker::Target point = pick_target(context, habit_.pick);
        target_ = cell_of(point.value_or(Vec3{}));
        return point.has_value();
    }

private:
    const StrollHabit& habit_;
    Cell target_;
};

class BeeStroll final : public Stroll {
public:
    using Stroll::Stroll;

    bool can_start(MobContext& context) override { return context.mob.navigator.is_done() && is_due(context.mob); }
    void start(MobContext& context) override {
        if (pick(context)) {
            Stroll::start(context);
        }
    }
    void stop(MobContext& /*context*/) override {}
};

class SilverfishStroll final : public Stroll {
public:
    using Stroll::Stroll;

    bool can_start(MobContext& context) override {
        const Mob& mob = context.mob;
        return mob.target == CreatureId::nobody && mob.navigator.is_done() && Stroll::can_start(context);
    }
};

} // namespace

std::unique_ptr<MobGoal> stroll_goal(const MobKind& kind, const StrollHabit& habit) {
    if (kind.name == "bee") {
        return std::make_unique<BeeStroll>(habit);
    }
    if (kind.name == "silverfish") {
        return std::make_unique<SilverfishStroll>(habit);
    }
    return std::make_unique<Stroll>(habit);
}

} // namespace mobwise
