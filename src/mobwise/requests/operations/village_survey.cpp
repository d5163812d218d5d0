#include "mobwise/requests/mob_keys.hpp"
#include "mobwise/requests/operation.hpp"
#include "mobwise/requests/places.hpp"
#include "mobwise/requests/simulation/crowd_keys.hpp"
#include "mobwise/requests/village_keys.hpp"
#include "mobwise/village/survey.hpp"

namespace mobwise {
namespace {

/// The box `within`, cut to what a player at `near` keeps loaded.
CellBox read_area(Value request) {
    constexpr Cell view{160, limits::world.size().y, 160};
    const Value near = request["near"];
    return read_within(request).intersection(near ? CellBox{Cell{} - view, view}.moved(read_cell(near))
                                                  : limits::world);
}

SurveyQuery read_query(Value request, const RequestedWorld& place, const Context& context) {
    constexpr int most_hours = limits::village_ticks / ticks_an_hour;
    SurveyQuery query{.start = read_village_data(request, place),
                      .area = read_area(request),
                      .seed = read_seed(request["seed"]),
                      .golem_ticks = request["golem_ticks"].integer_or(0, 0, INT_MAX),
                      .threads = context.threads,
                      .progress = context.progress};
    query.runs = request["runs"].integer_or(query.runs, 5, most_hours);
    query.hours = request["hours"].integer_or(query.hours, 1, most_hours);
    if (query.runs * query.hours > most_hours) {
        fail("{} runs of {} hours are more than {} hours in all; ask for fewer.", query.runs, query.hours, most_hours);
    }
    std::erase_if(query.start.villages, [&](const Village& village) { return !query.area.contains(village.centre); });
    query.villagers = read_villagers(request["villagers"]);
    const auto add = [&](const Entity& mob) {
        if (mob.id == "iron_golem") {
            query.golems.push_back(mob.position);
        } else if (mob.id == "villager") {
            query.villagers.push_back({mob.position, life_of(mob)});
        }
    };
    for (const Value creature : request["creatures"].items_or_none()) {
        const MobKind& kind = read_mob_kind(creature["mob"], creature["state"]);
        add({std::string(kind.name), read_position(creature["at"]), kind.form.baby});
    }
    if (request["file_mobs"].flag_or(!request["creatures"])) {
        std::ranges::for_each(file_mobs_in(place, query.area), add);
    }
    if (query.villagers.size() > limits::villagers) {
        fail("There are more than {} villagers; look at a part, with near or within.", limits::villagers);
    }
    return query;
}

void write_estimate(const Survey& survey, Estimate estimate, double expected, JsonWriter& out) {
    out.key("golems_an_hour").object([&] {
        out.field("expected", expected);
        if (survey.runs > 0) {
            out.field("measured", estimate.mean);
            out.field("margin", estimate.margin);
        }
    });
}

void write_lacks(std::string_view key, const std::vector<Lack>& lacks, JsonWriter& out) {
    out.key(key).list(lacks, [&](const Lack& lack) {
        out.object([&] {
            out.field("what", lack.what);
            out.field("has", lack.has);
            out.field("needs", lack.needs);
        });
    });
}

void write_village(const Survey& survey, std::size_t index, JsonWriter& out) {
    Village village = survey.settled.villages[index];
    const VillageFinding& finding = survey.villages[index];
    village.golems = finding.golems;
    write_village_fields(village, out);
    out.field("population_cap", village.population_cap());
    out.field("golem_cap", village.golem_cap());
    out.field("breeding_paused", village.is_breeding_paused(survey.settled.now));
    write_lacks("missing_for_golems", finding.lacks_for_golems, out);
    write_lacks("missing_for_sieges", finding.lacks_for_sieges, out);
    out.field("spawn_cells", finding.spawn_cells);
    out.field("spawn_chance", finding.spawn_chance);
    write_estimate(survey, finding.golems_an_hour, finding.expected_golems_an_hour, out);
}

void write_door(const DoorFinding& door, JsonWriter& out) {
    out.field("at", door.cell);
    out.field("verdict", name_of(door.verdict));
    out.field("village", door.village);
    if (door.verdict != DoorVerdict::iron) {
        out.key("sky").object([&] {
            out.field(door.sky.axis.x != 0 ? "west" : "north", door.sky.behind);
            out.field(door.sky.axis.x != 0 ? "east" : "south", door.sky.ahead);
        });
    }
    if (door.nearest_villager) {
        out.field("nearest_villager", door.nearest_villager);
    }
}

void run(Value request, Context& context, JsonWriter& answer) {
    const RequestedWorld place = read_world(request, context);
    const SurveyQuery query = read_query(request, place, context);
    const Survey survey = survey_villages(place.world, query);

    double expected = 0;
    answer.key("villages").list([&] {
        for (std::size_t index = 0; index < survey.villages.size(); ++index) {
            answer.object([&] { write_village(survey, index, answer); });
            expected += survey.villages[index].expected_golems_an_hour;
        }
    });
    answer.key("doors").list(survey.doors, [&](const auto& door) { answer.object([&] { write_door(door, answer); }); });
    answer.key("villagers").list([&] {
        for (std::size_t index = 0; index < query.villagers.size(); ++index) {
            answer.object([&] {
                answer.field("at", query.villagers[index].at);
                answer.field("reports", survey.reports[index].made);
                answer.field("lost", survey.reports[index].lost);
            });
        }
    });
    answer.field("lost_on_loading", survey.lost_on_loading);
    write_estimate(survey, survey.golems_an_hour, expected, answer);
    answer.field("runs", survey.runs);
    answer.field("hours", query.hours);
    answer.field("loaded_villages", query.start.villages.size());
    write_village_data(survey.settled, answer.key("saved"));
    write_newer_blocks(survey.newer_blocks, answer);
    write_warnings(place, answer);
}

} // namespace

Operation village_survey_operation() {
    return {"village_survey",
            keys_of({world_keys}, {"seed", "villagers", "creatures", "file_mobs", "load", "near", "within", "runs",
                                   "hours", "golem_ticks"}),
            run};
}

} // namespace mobwise
