#include "mobwise/requests/mob_keys.hpp"
#include "mobwise/requests/operation.hpp"
#include "mobwise/requests/places.hpp"
#include "mobwise/requests/village_keys.hpp"
#include "mobwise/village/survey.hpp"

namespace mobwise {
namespace {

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
    const StoredVillageFolk stored = stored_village_folk(place, query.area);
    for (const Entity& villager : stored.villagers) {
        query.villagers.push_back({.at = villager.position, .life = life_of(villager)});
    }
    std::ranges::copy(read_villagers(request["villagers"]), std::back_inserter(query.villagers));
    std::ranges::transform(stored.golems, std::back_inserter(query.golems), &Entity::position);
    for (const Value creature : request["creatures"].items_or_none()) {
        const MobKind& kind = read_mob_kind(creature["mob"], creature["state"]);
        if (kind.name == "iron_golem") {
            query.golems.push_back(read_position(creature["at"]));
        } else if (kind.name == "villager") {
            query.villagers.push_back({read_position(creature["at"]), life_of({.baby = kind.form.baby})});
        }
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
            keys_of({world_keys},
                    {"seed", "villagers", "creatures", "load", "near", "within", "runs", "hours", "golem_ticks"}),
            run};
}

} // namespace mobwise
