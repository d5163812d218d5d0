#include "mobwise/mobs/goals/goals.hpp"
#include "mobwise/mobs/goals/senses.hpp"

namespace mobwise {
namespace {

constexpr int ticks_between_starts = 20;
/// Blocks between the two boxes.
constexpr double arms_length = 0.8;

class Chase final : public MobGoal {
public:
    std::string_view name() const override { return "chase"; }
    GoalTraits traits() const override { return {.flags = GoalFlags::move | GoalFlags::look, .every_tick = true}; }

    bool can_start(MobContext& context) override {
        const Neighbour* target = context.target();
        if (target == nullptr || context.game_time() < next_start_) {
            return false;
        }
        next_start_ = context.game_time() + ticks_between_starts;
        first_path_ = context.plan(cell_of(target->position), 0, PathRequest::Aim::entity);
        return first_path_ != nullptr;
    }

    bool can_continue(MobContext& context) override {
        return context.target() != nullptr && !context.mob.navigator.is_done();
    }

    void start(MobContext& context) override {
        context.follow(first_path_);
        wait_ = 0;
    }

    void update(MobContext& context) override {
        const Neighbour* target = context.target();
        if (target == nullptr) {
            return;
        }
        context.mob.look_control.look_at(target->eye(), 30, 30);
        wait_ = std::max(wait_ - 1, 0);
        if (wait_ == 0 && wants_new_path(context.mob, *target) && sees(context, *target)) {
            plan_again(context, *target);
        }
        if (caught_ != target->id && is_at_hand(context.mob.body, *target) && sees(context, *target)) {
            caught_ = target->id;
            context.report("caught", context.mob.body.position, {}, caught_);
        }
    }

    void stop(MobContext& context) override { context.mob.navigator.stop(); }

private:
    static bool is_at_hand(const Body& body, const Neighbour& target) {
        const Vec3 arm{arms_length, 0, arms_length};
        const Box own = body.box();
        return Box{own.min - arm, own.max + arm}.overlaps(target.box());
    }

    bool wants_new_path(Mob& mob, const Neighbour& target) const {
        return (target.position - planned_for_).length_squared() >= 1 || mob.random.next_float() < 0.05f;
    }

    void plan_again(const MobContext& context, const Neighbour& target) {
        planned_for_ = target.position;
        const double distance = distance_squared_to(context, target);
        wait_ = 4 + context.mob.random.next_int(7) + (distance > 16 * 16 ? 5 : 0) + (distance > 32 * 32 ? 5 : 0);
        // A mob in mid-jump gets no path, and keeps the one that it has.
        const Path* path = context.plan(cell_of(target.position), 1, PathRequest::Aim::entity);
        if (path == nullptr || !context.follow(path)) {
            wait_ += 15;
        }
    }

    std::int64_t next_start_ = 0;
    const Path* first_path_ = nullptr; ///< good only from `can_start` to `start`
    Vec3 planned_for_;
    int wait_ = 0;
    CreatureId caught_ = CreatureId::nobody;
};

} // namespace

std::unique_ptr<MobGoal> chase_goal() {
    return std::make_unique<Chase>();
}

void give_chase(Mob& mob, Difficulty difficulty) {
    if (!mob.habits->prey.empty() && !mob.habits->shoots) {
        const auto health = static_cast<float>(mob.kind().max_health);
        mob.target_goals.add(1, target_goal(mob.kind().max_fall_with_target(health, difficulty)));
        mob.goals.add(stroll_priority(mob) - 2, chase_goal());
    }
}

} // namespace mobwise
