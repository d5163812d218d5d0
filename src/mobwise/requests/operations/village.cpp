#include "mobwise/requests/mob_keys.hpp"
#include "mobwise/requests/operation.hpp"
#include "mobwise/requests/places.hpp"
#include "mobwise/requests/village_keys.hpp"
#include "mobwise/requests/wander_keys.hpp"

#include <utility>

namespace mobwise {
namespace {

VillageScript::SiegeSetting read_siege(Value siege) {
    siege.allow_keys({"time", "players"});
    const std::int64_t time = read_day_time(siege["time"]) % ticks_a_day;
    VillageScript::SiegeSetting setting{static_cast<int>(time < 0 ? time + ticks_a_day : time)};
    for (const Value player : siege["players"].items_or_none()) {
        player.allow_keys({"at", "spectator"});
        const Cell cell = cell_of(read_position(player["at"]));
        if (!player["spectator"].flag_or(false)) {
            setting.players.push_back(cell);
        }
    }
    return setting;
}

VillageScript read_script(Value request, const RequestedWorld& place) {
    const bool keeps_golems = request["golems"] && request["golems"].choice({"remove", "keep"}) == 1;
    const int golem_ticks = request["golem_ticks"].integer_or(0, 0, INT_MAX);
    return {.seed = read_seed(request["seed"]),
            .villagers = read_villagers(request["villagers"]),
            .golem_ticks = keeps_golems ? std::nullopt : std::optional(golem_ticks),
            .start = read_village_data(request, place),
            .siege = request["siege"] ? std::optional(read_siege(request["siege"])) : std::nullopt,
            .nursery = request["nursery"] ? std::optional(read_position(request["nursery"])) : std::nullopt};
}

/// Runs a script with its timed edits.
class Run {
public:
    Run(const RequestedWorld& place, const VillageScript& script, int ticks, Context& context)
        : villages(place.world, script), edits_(place.timed_edits), ticks_(ticks), context_(context) {}

    void to(int tick) {
        for (; !edits_.empty() && edits_.front().tick <= tick; edits_ = edits_.subspan(1)) {
            advance(edits_.front().tick - 1);
            villages.edit(edits_.front().fill);
        }
        advance(tick);
    }

    ScriptedVillages villages;

private:
    void advance(int tick) {
        constexpr int ticks_between_reports = 100'000;
        while (done_ < tick) {
            done_ = std::min(tick, done_ + ticks_between_reports);
            villages.run_to(done_);
            context_.progress(done_, ticks_);
        }
    }

    std::span<const TimedEdit> edits_;
    int ticks_;
    int done_ = 0;
    Context& context_;
};

void write_snapshots(Value list, int ticks, Run& run, JsonWriter& answer) {
    int last = 0;
    answer.key("snapshots").list(list.items_or_none(), [&](Value snapshot) {
        const int tick = snapshot.integer(1, ticks);
        if (tick < std::exchange(last, tick)) {
            snapshot.refuse("is earlier than the one before it; list the ticks in rising order.");
        }
        run.to(tick);
        answer.object([&] {
            answer.field("tick", tick);
            answer.field("queue", run.villages.manager().queue().size());
            answer.key("villages").list(run.villages.manager().data().villages, [&](const Village& village) {
                answer.object([&] { write_village_fields(village, answer); });
            });
        });
    });
}

void write_breeding(const ScriptedVillages& villages, std::size_t listed, JsonWriter& answer) {
    answer.key("births").list(villages.births(), [&](const Birth& birth) {
        answer.tuple(birth.tick, birth.parent, static_cast<int>(birth.profession));
    });
    answer.key("villagers").list([&] {
        for (std::size_t index = 0; index < listed; ++index) {
            const VillagerLife& life = villages.life(index);
            answer.object([&] {
                answer.field("age", life.age);
                answer.field("willing", life.willing);
                answer.field("items", life.items());
            });
        }
    });
}

void run(Value request, Context& context, JsonWriter& answer) {
    const RequestedWorld place = read_world(request, context, Timing::timed);
    const int ticks = request["ticks"].integer(0, limits::village_ticks);
    const VillageScript script = read_script(request, place);
    Run run(place, script, ticks, context);
    write_snapshots(request["snapshots"], ticks, run, answer);
    run.to(ticks);

    VillageManager& manager = run.villages.manager();
    answer.key("golem_spawns").list(run.villages.golem_spawns(), [&](const GolemSpawn& golem) {
        answer.tuple(golem.tick, golem.spot.x, golem.spot.y, golem.spot.z);
    });
    answer.field("dropped_reports", manager.queue().dropped());
    if (script.siege) {
        answer.key("zombie_spawns").list(run.villages.zombie_spawns(), [&](const ZombieSpawn& spawn) {
            const Cell spot = spawn.zombie.spot;
            answer.tuple(spawn.tick, spot.x, spot.y, spot.z, spawn.zombie.baby);
        });
    }
    if (std::ranges::any_of(script.villagers, [](const auto& villager) { return villager.breed_seed.has_value(); })) {
        write_breeding(run.villages, script.villagers.size(), answer);
    }
    write_village_data(manager.data(), answer.key("saved"));
    write_newer_blocks(manager.site().flags().newer_blocks(), answer);
    write_warnings(place, answer);
}

} // namespace

Operation village_operation() {
    return {"village",
            keys_of({world_keys},
                    {"seed", "ticks", "villagers", "snapshots", "golems", "golem_ticks", "load", "siege", "nursery"}),
            run};
}

} // namespace mobwise
