#include "mobwise/mobs/goals/goals.hpp"
#include "mobwise/mobs/lures/eggs.hpp"

namespace mobwise {
namespace {

constexpr int ticks_between_paths = 40;
constexpr int patience_ticks = 1200;
constexpr int ticks_to_break = 60;
constexpr double stamping_distance = 1.14;

class TurtleEgg final : public MobGoal {
public:
    std::string_view name() const override { return "turtle_egg"; }
    GoalTraits traits() const override { return {.flags = GoalFlags::move, .every_tick = true}; }

    bool can_start(MobContext& context) override {
        Mob& mob = context.mob;
        if (context.game_time() < next_search_ || mob.target != CreatureId::nobody) {
            return false;
        }
        const std::optional<Cell> egg = find_egg(context.reader(), cell_of(mob.body.position));
        if (!egg) {
            next_search_ = context.game_time() + 200 + mob.random.next_int(201);
            return false;
        }
        egg_ = *egg;
        return true;
    }

    bool can_continue(MobContext& context) override {
        return ticks_away_ <= patience_ticks && context.mob.target == CreatureId::nobody &&
               egg_counts(context.reader(), egg_);
    }

    void start(MobContext& context) override {
        ticks_away_ = 0;
        ticks_stamping_ = 0;
        context.report("egg_found", base_of(egg_));
        context.walk_to(egg_.above());
    }

    void update(MobContext& context) override {
        const Vec3 offset = centre_of(egg_.above()) - context.mob.body.position;
        if (offset.length_squared() >= stamping_distance * stamping_distance) {
            if (++ticks_away_ % ticks_between_paths == 0) {
                context.walk_to(egg_.above());
            }
        } else if (++ticks_stamping_ == ticks_to_break && egg_counts(context.reader(), egg_)) {
            context.set_block(egg_, StateId::air);
            context.report("egg_broken", base_of(egg_));
        }
    }

    void stop(MobContext& context) override { next_search_ = context.game_time() + 20; }

private:
    std::int64_t next_search_ = 0;
    Cell egg_;
    int ticks_away_ = 0;
    int ticks_stamping_ = 0;
};

} // namespace

/// Reports "egg_found" and "egg_broken".
void give_turtle_egg(Mob& mob, Difficulty /*difficulty*/) {
    if (mob.habits->drawn_by_eggs) {
        mob.goals.add(stroll_priority(mob) - 1, std::make_unique<TurtleEgg>());
    }
}

} // namespace mobwise
