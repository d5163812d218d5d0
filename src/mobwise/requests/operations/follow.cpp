// `follow` gives a lone mob's positions for a number of ticks; `walk` goes on until its walk ends, and says how.
#include "mobwise/mobs/goals/goals.hpp"
#include "mobwise/mobs/walk.hpp"
#include "mobwise/requests/named_places.hpp"
#include "mobwise/requests/operation.hpp"
#include "mobwise/requests/places.hpp"
#include "mobwise/requests/wander_keys.hpp"
#include "mobwise/requests/world_keys.hpp"

namespace mobwise {
namespace {

/// Nearly an hour and a half of game time.
constexpr int most_ticks = 100'000;
/// The game's goals use at most 3.
constexpr double greatest_speed_factor = 100;

constexpr std::array<std::string_view, 7> order_keys{"yaw", "to", "reach", "speed", "ticks", "sky_darken", "avoid_sun"};

std::unique_ptr<LoneMob> read_lone_mob(Value request, const RequestedWorld& place, const RequestedMob& asked) {
    for (const std::string_view flag : {"on_ground", "in_water", "in_lava"}) {
        if (const Value given = request["state"][flag]) {
            given.refuse("is worked out by the mob's own ticks here; leave it out.");
        }
    }
    MobKind kind = *asked.kind;
    kind.traveller = asked.traveller;
    const float yaw = read_yaw(request["yaw"]);
    auto lone = std::make_unique<LoneMob>(place.world, kind, asked.situation.position, yaw,
                                          request["sky_darken"].integer_or(0, 0, 11));
    Mob& mob = lone->mob();
    mob.random = asked.random;
    mob.body.on_fire = asked.situation.on_fire;
    mob.navigator.visit_multiplier = asked.visit_multiplier;
    mob.navigator.avoids_sun = request["avoid_sun"].flag_or(false);
    for (const TimedEdit& edit : place.timed_edits) {
        lone->edit_at(edit.tick, edit.fill);
    }
    return lone;
}

WalkOrder read_order(Value request, Cell target) {
    const WalkOrder usual;
    return {target, request["reach"].integer_or(usual.reach, 0, static_cast<int>(limits::path_length)),
            request["speed"].number_or(usual.speed_factor, 0, greatest_speed_factor),
            request["ticks"].integer_or(usual.most_ticks, 0, most_ticks)};
}

void add_goals(Value names, Mob& mob) {
    std::array<bool, 2> wanted{};
    for (const Value name : names.items_or_none()) {
        wanted[name.choice({"float", "stroll"})] = true;
    }
    add_wander_goals(mob, wanted[0], wanted[1]);
}

void run_follow(Value request, Context& context, JsonWriter& answer) {
    const RequestedWorld place = read_world(request, context, Timing::timed);
    const int ticks = request["ticks"].integer(0, most_ticks);
    const std::unique_ptr<LoneMob> lone = read_lone_mob(request, place, read_mob(request, *place.world, context));
    add_goals(request["goals"], lone->mob());
    if (request["to"]) {
        const WalkOrder order = read_order(request, read_cell(request["to"]));
        lone->send_to(order.target, order.reach, order.speed_factor);
    }

    std::optional<int> done_tick;
    const auto note_if_done = [&](int tick) {
        if (!done_tick && (lone->has_left() || lone->mob().navigator.is_done())) {
            done_tick = tick;
        }
    };
    note_if_done(0);
    answer.key("positions").list([&] {
        for (int tick = 1; tick <= ticks; ++tick) {
            lone->step();
            answer.value(lone->position());
            note_if_done(tick);
        }
    });
    answer.field("done_tick", done_tick);
    write_warnings(place, answer);
}

void write_walk(const Walk& walk, JsonWriter& answer) {
    answer.field("ending", name_of(walk.ending));
    answer.field("ticks", walk.positions.size());
    answer.field("from", walk.start);
    answer.field("end", walk.positions.empty() ? walk.start : walk.positions.back());
    answer.field("heading_for", walk.heading_for);
    if (walk.fall) {
        answer.key("fall").object([&] {
            answer.field("tick", walk.fall->tick);
            answer.field("from", walk.fall->from);
            answer.field("to", walk.fall->to);
        });
    }
    answer.key("plan").object([&] {
        answer.field("outcome", name_of(walk.plan.outcome));
        if (walk.plan.found()) {
            answer.field("target", walk.plan.target);
            answer.key("nodes").list(walk.plan.nodes, [&](const PathNode& node) { answer.value(node.cell); });
        }
    });
    answer.key("events").list(walk.events, [&](const Event& event) {
        answer.object([&] {
            answer.field("tick", event.tick);
            answer.field("event", event.what);
            answer.field("at", event.at);
            if (event.amount != 0) {
                answer.field("amount", event.amount);
            }
        });
    });
    answer.field("positions", walk.positions);
}

void run_walk(Value request, Context& context, JsonWriter& answer) {
    const RequestedWorld place = read_world(request, context, Timing::timed);
    const Journey journey = read_journey(request, place, context, 1);
    if (journey.targets.empty()) {
        request["to"].expected("one cell, or a name such as bed");
    }
    const WalkOrder order = read_order(request, journey.targets[0]);
    const std::unique_ptr<LoneMob> lone = read_lone_mob(request, place, journey.mob);
    give_reflexes(lone->mob());
    write_walk(walk(*lone, order), answer);
    if (!journey.notes.empty()) {
        answer.field("notes", journey.notes);
    }
    write_warnings(place, answer);
}

} // namespace

Operation follow_operation() {
    return {"follow", keys_of({world_keys, mob_keys, order_keys}, {"goals"}), run_follow};
}

Operation walk_operation() {
    return {"walk", keys_of({world_keys, mob_keys, order_keys}), run_walk};
}

} // namespace mobwise
