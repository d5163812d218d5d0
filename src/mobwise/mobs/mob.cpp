#include "mobwise/mobs/mob.hpp"

#include "mobwise/world/light.hpp"

namespace mobwise {
namespace {

class GoalLog final : public GoalObserver {
public:
    explicit GoalLog(const MobContext& context) : context_(context) {}

    void on_goal(std::string_view goal, GoalEvent event) override {
        context_.report(name_of(event), context_.mob.body.position, goal, context_.mob.target);
    }

private:
    const MobContext& context_;
};

/// The game pushes a pair apart in the tick of each, so twice a tick. Each mob here takes its own side of both.
void take_pushes(const MobContext& context) {
    Body& body = context.mob.body;
    Vec3 pushes;
    context.neighbours.for_each_overlapping(context.mob.id, body.box(), [&](const Neighbour& other) {
        if (other.moves) {
            pushes = pushes + push_between(other.position, body.position) * 2;
        }
    });
    if (pushes != Vec3{} && !body.is_climbing(context.reader())) {
        body.velocity = body.velocity + pushes;
    }
}

void count_idleness(const MobContext& context) {
    Mob& mob = context.mob;
    if (mob.persistent || context.conditions.player_always_near) {
        // What light would add cannot reach any threshold before the next reset.
        mob.idle = 1;
        return;
    }
    constexpr double company = 32;
    context.neighbours.for_each_near(player_kind().name, mob.body.position, company, [&](const Neighbour& player) {
        if ((player.position - mob.body.position).length_squared() < company * company) {
            mob.idle = 0;
        }
    });
    const auto is_in_light = [&] {
        const int level = brightness(context.reader(), cell_of(mob.body.eye()), context.darkening());
        return light_value(level, context.reader().world().dimension()) > 0;
    };
    const IdleExtra extra = mob.habits->idle_extra;
    const bool is_restless = extra == IdleExtra::always || (extra == IdleExtra::in_light && is_in_light());
    constexpr int ceiling = 1 << 30;
    mob.idle = std::min(mob.idle + (is_restless ? 3 : 1), ceiling);
}

void run_goals(MobContext& context) {
    Mob& mob = context.mob;
    const bool full_pass = ((mob.age & 1) != 0) == mob.odd_numbered || mob.age == 1;
    GoalLog log(context);
    GoalObserver* observer = context.conditions.logs_goals ? &log : nullptr;
    mob.target_goals.tick(context, full_pass, observer);
    mob.goals.tick(context, full_pass, observer);
    mob.body.hunting = mob.target != CreatureId::nobody;
}

void navigate(const MobContext& context) {
    Mob& mob = context.mob;
    const bool was_following = !mob.navigator.is_done();
    mob.navigator.tick(mob.body, mob.move_control, mob.random, context.work);
    const Navigator::Status status = mob.navigator.status();
    if (was_following && (status == Navigator::Status::stuck || status == Navigator::Status::timed_out)) {
        context.report(name_of(status), mob.body.position);
    }
}

void trample_leaves(const MobContext& context) {
    Body& body = context.mob.body;
    bool has_broken = false;
    cells_of(body.box().grown(0.2)).for_each([&](Cell cell) {
        if (context.reader().at(cell).is(Trait::leaves)) {
            context.set_block(cell, StateId::air);
            has_broken = true;
        }
    });
    if (has_broken) {
        context.report("leaves_broken", body.position);
    } else if (body.on_ground) {
        jump_from_ground(body, context.reader());
    }
}

} // namespace

Mob::Mob(const MobKind& mob_kind, const Gait& gait, Vec3 position, float yaw, std::int64_t seed)
    : random(seed), habits(&habits_of(mob_kind)), body(mob_kind, gait, position, yaw), navigator(mob_kind.traveller),
      follow_range(mob_kind.follow_range) {
    mob_kind.traveller.validate();
}

StateId MobContext::block(Cell at) const {
    const std::vector<BlockChange>& changes = outbox.changes;
    for (auto change = changes.rbegin(); change != changes.rend() && change->by == mob.id; ++change) {
        if (change->at == at) {
            return change->state;
        }
    }
    return work.reader.id(at);
}

void tick_mob(MobContext& context) {
    Mob& mob = context.mob;
    Body& body = mob.body;
    if (mob.age++ > 0) {
        take_pushes(context);
    }
    mob.physics.begin_tick(body, context.work, mob.random);

    count_idleness(context);
    run_goals(context);
    navigate(context);
    for (const auto& behaviour : mob.brain) {
        behaviour->tick(context);
    }
    const bool following = !mob.navigator.is_done();
    mob.move_control.tick(body, mob.jump_control, context.work, following);
    mob.look_control.tick(body, following);
    mob.jump_control.tick(body);

    mob.physics.finish_tick(body, context.work);
    if (body.blocked && body.gait->tramples_leaves) {
        trample_leaves(context);
    }
    if (body.landed_from > 0 && body.landed_from > body.kind->safe_fall_distance) {
        context.report("fell", body.position, {}, CreatureId::nobody, body.landed_from);
    }
}

Neighbour as_neighbour(const Mob& mob) {
    const Body& body = mob.body;
    Neighbour seen{.kind = body.kind,
                   .position = body.position,
                   .id = mob.id,
                   .eye_height = body.kind->eye_height,
                   .in_water = body.in_water,
                   .on_ground = body.on_ground,
                   .moves = true};
    if (body.gait->minds_doors && !mob.navigator.is_done() && mob.navigator.next_index() > 0) {
        const PathNode* next = &mob.navigator.path().nodes[mob.navigator.next_index()];
        seen.passing = {PackedCell(next[-1].cell), PackedCell(next->cell)};
    }
    return seen;
}

} // namespace mobwise
