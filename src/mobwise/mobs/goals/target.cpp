#include "mobwise/mobs/goals/goals.hpp"
#include "mobwise/mobs/goals/senses.hpp"
#include "mobwise/mobs/lures/prey.hpp"

#include <memory_resource>

namespace mobwise {
namespace {

/// 60 ticks.
constexpr int most_passes_unseen = 30;
constexpr double sneaking_range_factor = 0.8;

struct Candidate {
    const Prey* prey;
    double distance_squared;
    const Neighbour* who;
};

/// The nearest that it sees, of the strongest rank that has any.
std::optional<Candidate> look_for(const MobContext& context, std::span<const Prey> wanted) {
    std::array<std::byte, 2048> room;
    std::pmr::monotonic_buffer_resource arena(room.data(), room.size());
    std::pmr::vector<Candidate> candidates(&arena);
    candidates.reserve(room.size() / 2 / sizeof(Candidate));
    const double range = context.mob.follow_range;
    for (const Prey& prey : wanted) {
        context.neighbours.for_each_near(prey.name, context.mob.body.position, range, [&](const Neighbour& other) {
            const double distance = distance_squared_to(context, other);
            const double noticed_within = other.sneaking ? range * sneaking_range_factor : range;
            if (distance <= noticed_within * noticed_within &&
                prey_entry({&prey, 1}, {prey.name, other.kind->form.baby, other.in_water}, context.darkening())) {
                candidates.push_back({&prey, distance, &other});
            }
        });
    }
    // Sight is the dear test, so it comes last and stops at the first success.
    std::ranges::sort(candidates, {}, [](const Candidate& candidate) {
        return std::tuple(candidate.prey->rank, candidate.distance_squared, candidate.who->id);
    });
    const auto seen = std::ranges::find_if(candidates, [&](const Candidate& one) { return sees(context, *one.who); });
    return seen != candidates.end() ? std::optional(*seen) : std::nullopt;
}

class Target final : public MobGoal {
public:
    explicit Target(int max_fall) : other_max_fall_(max_fall) {}

    std::string_view name() const override { return "target"; }
    GoalTraits traits() const override { return {GoalFlags::target}; }
    bool can_start(MobContext& context) override { return choose(context, context.mob.habits->prey); }

    bool can_continue(MobContext& context) override {
        const Neighbour* target = context.target();
        const double range = context.mob.follow_range;
        if (target == nullptr || distance_squared_to(context, *target) > range * range) {
            return false;
        }
        passes_unseen_ = prey_->kept_unseen || sees(context, *target) ? 0 : passes_unseen_ + 1;
        return passes_unseen_ <= most_passes_unseen;
    }

    void start(MobContext& context) override {
        std::swap(context.mob.navigator.traveller.max_fall, other_max_fall_);
        take_chosen(context);
    }

    void update(MobContext& context) override {
        const std::span<const Prey> all = context.mob.habits->prey;
        const std::span stronger(all.begin(), std::ranges::find(all, prey_->rank, &Prey::rank));
        if (!stronger.empty() && choose(context, stronger)) {
            take_chosen(context);
        }
    }

    void stop(MobContext& context) override {
        Mob& mob = context.mob;
        std::swap(mob.navigator.traveller.max_fall, other_max_fall_);
        context.report("lost_target", mob.body.position, {}, std::exchange(mob.target, CreatureId::nobody));
    }

private:
    bool choose(const MobContext& context, std::span<const Prey> wanted) {
        if (context.mob.random.next_int(context.mob.habits->looks_for_prey_one_in) != 0) {
            return false;
        }
        const std::optional<Candidate> found = look_for(context, wanted);
        if (found) {
            prey_ = found->prey;
            chosen_ = found->who->id;
        }
        return found.has_value();
    }

    void take_chosen(const MobContext& context) {
        context.mob.target = chosen_;
        passes_unseen_ = 0;
        context.report("targeted", context.mob.body.position, {}, chosen_);
    }

    const Prey* prey_ = nullptr;
    CreatureId chosen_ = CreatureId::nobody;
    int passes_unseen_ = 0;
    int other_max_fall_; ///< the one of the two that is not in force
};

} // namespace

std::unique_ptr<MobGoal> target_goal(int max_fall) {
    return std::make_unique<Target>(max_fall);
}

} // namespace mobwise
