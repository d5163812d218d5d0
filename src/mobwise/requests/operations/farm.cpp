#include "mobwise/analysis/farm/diagnosis.hpp"
#include "mobwise/requests/build_keys.hpp"
#include "mobwise/requests/mob_keys.hpp"
#include "mobwise/requests/operation.hpp"

namespace mobwise {
namespace {

/// A list of objects, whose fields `write(item, out)` writes.
template <typename Items, typename Write>
void write_objects(std::string_view key, const Items& items, JsonWriter& out, Write&& write) {
    out.key(key).list(items, [&](const auto& item) { out.object([&] { write(item, out); }); });
}

void write_villager(const farm::VillagerFinding& villager, JsonWriter& out) {
    out.field("at", villager.at);
    out.field("baby", villager.baby);
    out.field("riding", villager.riding);
    out.field("profession", villager.profession);
    out.field("cells", villager.cells);
    out.field("roams", villager.roams);
    out.field("bed", villager.bed);
    out.field("job_site", villager.job_site);
    out.field("bell", villager.bell);
    out.field("sleeps", villager.sleeps);
    out.field("works", villager.works);
    out.field("sees_scare", villager.sees_scare);
    out.field("calms_down", villager.calms_down);
    if (const auto& line = villager.sight) {
        out.key("sight").object([&] {
            out.field("mob", line->mob->name);
            out.field("from", line->from);
            out.field("to", line->to);
            out.field("distance", line->distance);
            out.field("in_range", line->is_in_range);
            out.field("blocked_at", line->blocked_at);
        });
    }
}

void write_iron(const farm::IronFinding& iron, JsonWriter& answer) {
    answer.field("ceiling", iron.ceiling);
    write_objects("groups", iron.groups, answer, [](const farm::GolemGroup& group, JsonWriter& out) {
        out.field("villagers", group.villagers);
        out.field("route", group.route);
        out.field("spawn_cells", group.spawn_cells);
        out.field("lingering", group.lingering);
        out.field("chance", group.chance);
        out.field("stay_ticks", group.stay_ticks);
        out.field("golems_an_hour", group.golems_an_hour);
    });
}

void write_breeder(const farm::BreederFinding& breeder, JsonWriter& answer) {
    answer.field("pairs", breeder.pairs);
    answer.field("ceiling", breeder.ceiling);
    write_objects("beds", breeder.beds, answer, [](const farm::BedVerdict& bed, JsonWriter& out) {
        out.field("at", bed.at);
        out.field("verdict", bed.verdict);
        out.field("blocked_at", bed.blocked_at);
    });
}

void write_trial(const farm::LureTrial& trial, JsonWriter& out) {
    out.field("from", trial.from);
    out.field("ending", name_of(trial.ending));
    out.field("ticks", trial.ticks);
    out.field("end", trial.end);
    out.field("egg", trial.egg);
}

void write_lure(const farm::LureFinding& lure, JsonWriter& out) {
    out.field("mob", lure.mob->name);
    out.field("eggs", lure.eggs);
    out.field("covered_eggs", lure.covered_eggs);
    out.field("prey", lure.prey);
    out.field("cells", lure.cells);
    out.field("deaf_cells", lure.deaf_cells);
    write_objects("trials", lure.trials, out, write_trial);
    write_objects("own", lure.own, out, write_trial);
}

void run(Value request, Context& context, JsonWriter& answer) {
    const RequestedWorld place = read_world(request, context);
    const farm::Diagnosis diagnosis = farm::diagnose(read_build(request, place, context));
    answer.field("kind", farm::kind_names[static_cast<std::size_t>(diagnosis.kind)]);
    answer.field("kind_reason", diagnosis.kind_reason);
    write_objects("faults", diagnosis.faults, answer, [](const farm::Fault& fault, JsonWriter& out) {
        out.field("code", fault.code);
        out.field("message", fault.message);
        out.field("at", fault.at);
    });
    answer.field("findings", diagnosis.findings);
    answer.field("assumptions", diagnosis.assumptions);
    write_objects("mobs", diagnosis.mobs, answer, [](const farm::Occupant& mob, JsonWriter& out) {
        out.field("mob", mob.kind->name);
        out.field("at", mob.position);
    });
    write_objects("villagers", diagnosis.villagers, answer, write_villager);
    if (diagnosis.iron) {
        answer.key("iron").object([&] { write_iron(*diagnosis.iron, answer); });
    }
    if (diagnosis.breeder) {
        answer.key("breeder").object([&] { write_breeder(*diagnosis.breeder, answer); });
    }
    if (diagnosis.lure) {
        answer.key("lure").object([&] { write_lure(*diagnosis.lure, answer); });
    }
    write_objects("lag", diagnosis.lag, answer, [](const farm::SearchLoad& load, JsonWriter& out) {
        out.field("mob", load.mob->name);
        out.field("at", load.at);
        out.field("searches", load.searches);
        out.field("nodes", load.nodes);
        out.field("cause", load.cause);
    });
    write_warnings(place, answer);
}

} // namespace

Operation farm_operation() {
    return {"farm", keys_of({world_keys, mob_keys, build_keys}), run};
}

} // namespace mobwise
