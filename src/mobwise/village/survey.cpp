#include "mobwise/village/survey.hpp"

#include "mobwise/core/thread_pool.hpp"
#include "mobwise/village/door_findings.hpp"
#include "mobwise/village/spawn_spots.hpp"

#include <numeric>

namespace mobwise {
namespace {

/// Twice the life of a door that nobody refreshes.
constexpr int settling_ticks = 2400;

std::int64_t draw_seed(JavaRandom& seeds) {
    return static_cast<std::int64_t>(seeds.next_double() * 0x1p53);
}

VillageScript script_for(const SurveyQuery& query, const VillageData& start, std::int64_t seed) {
    JavaRandom seeds(seed);
    VillageScript script{.seed = draw_seed(seeds), .golem_ticks = query.golem_ticks, .start = start};
    for (ScriptedVillager villager : query.villagers) {
        villager.breed_seed.reset();
        if (!villager.first_report) {
            villager.first_report = std::max(villager.arrives, 1);
            villager.timer_seed = draw_seed(seeds);
        }
        script.villagers.push_back(villager);
    }
    return script;
}

/// A golem that leaves at once is counted until the next recount, so each span between two recounts gives
/// min(cap, Binomial(span, chance)) golems.
double expect_golems_an_hour(double spawn_chance, int cap) {
    constexpr int span = ticks_a_golem_count;
    const double chance = spawn_chance / golem_odds;
    double of_exactly = std::pow(1 - chance, span);
    double mean = 0;
    for (int golems = 1; golems <= span; ++golems) {
        of_exactly *= chance / (1 - chance) * (span - golems + 1) / golems;
        mean += of_exactly * std::min(golems, cap);
    }
    return mean * ticks_an_hour / span;
}

/// Of evenly spread draws, those that give a rally point with a zombie spot round it.
int count_rally_points(VillageSite& site, const Village& village, const VillageData& all) {
    constexpr int draws = 256;
    int good = 0;
    for (int draw = 0; draw < draws; ++draw) {
        bool has_spot = false;
        if (const auto point = rally_point(village, all, static_cast<float>(draw) / draws)) {
            spawn_offsets.moved(*point).for_each(
                [&](Cell spot) { has_spot = has_spot || (village.contains(spot) && suits_siege_zombie(site, spot)); });
        }
        good += has_spot ? 1 : 0;
    }
    return good;
}

std::vector<Lack> unmet(std::vector<Lack> needs) {
    std::erase_if(needs, [](const Lack& need) { return need.has >= need.needs; });
    return needs;
}

VillageFinding examine(VillageSite& site, const Village& village, const VillageData& all, const SurveyQuery& query) {
    VillageFinding finding;
    finding.golems = static_cast<int>(
        std::ranges::count_if(query.golems, [&](Vec3 at) { return golem_box(at).overlaps(village.count_box()); }));
    spawn_offsets.moved(village.centre).for_each([&](Cell spot) {
        if (village.contains(spot) && suits_golem(site, spot)) {
            finding.spawn_cells.push_back(spot);
        }
    });
    const auto cells = static_cast<int>(finding.spawn_cells.size());
    finding.spawn_chance = 1 - std::pow(1 - cells / spawn_offsets.volume(), spawn_tries);
    finding.lacks_for_golems = unmet({{"doors", village.door_count(), Village::doors_for_golems},
                                      {"villagers", village.villagers, Village::villagers_a_golem},
                                      {"spawn_cells", cells, 1}});
    if (finding.lacks_for_golems.empty()) {
        finding.expected_golems_an_hour = expect_golems_an_hour(finding.spawn_chance, village.golem_cap());
    }
    if (finding.golems > 0 && finding.golems >= village.golem_cap()) {
        finding.lacks_for_golems.push_back({"golem_room", village.golem_cap(), finding.golems + 1});
    }
    finding.lacks_for_sieges = unmet({{"doors", village.door_count(), Siege::least_doors},
                                      {"villagers", village.villagers, Siege::least_villagers},
                                      {"rally_points", count_rally_points(site, village, all), 1}});
    return finding;
}

Estimate estimate(std::span<const double> samples) {
    const auto count = static_cast<double>(samples.size());
    const double mean = std::accumulate(samples.begin(), samples.end(), 0.0) / count;
    double squares = 0;
    for (const double sample : samples) {
        squares += (sample - mean) * (sample - mean);
    }
    // Student's t at 97.5%, within 1% from four degrees of freedom on.
    const double freedom = count - 1;
    const double student = 1.96 + 2.37 / freedom + 3.3 / (freedom * freedom);
    return {mean, student * std::sqrt(squares / freedom / count)};
}

void measure_golems(const std::shared_ptr<const World>& world, const SurveyQuery& query, Survey& survey) {
    const auto runs = static_cast<std::size_t>(query.runs);
    const std::size_t villages = survey.villages.size();
    JavaRandom seeds(query.seed);
    std::vector<std::int64_t> run_seeds(runs);
    std::ranges::generate(run_seeds, [&] { return draw_seed(seeds); });
    // A row for each village, and a last for all together.
    std::vector<std::vector<double>> rates(villages + 1, std::vector<double>(runs));
    std::atomic<int> finished = 0;
    const auto measure = [&](std::size_t run) {
        ScriptedVillages farm(world, script_for(query, survey.settled, run_seeds[run]));
        farm.run_to(query.hours * ticks_an_hour);
        for (const GolemSpawn& golem : farm.golem_spawns()) {
            if (const auto village = static_cast<std::size_t>(golem.village); village < villages) {
                rates[village][run] += 1.0 / query.hours;
            }
        }
        rates[villages][run] = static_cast<double>(farm.golem_spawns().size()) / query.hours;
    };
    ThreadPool(query.threads).run(runs, 1, [&](std::size_t worker, std::size_t first, std::size_t end) {
        for (std::size_t run = first; run < end; ++run) {
            measure(run);
            if (const int done = ++finished; worker == 0) {
                query.progress(done, query.runs);
            }
        }
    });
    for (std::size_t village = 0; village < villages; ++village) {
        survey.villages[village].golems_an_hour = estimate(rates[village]);
    }
    survey.golems_an_hour = estimate(rates[villages]);
    survey.runs = query.runs;
}

std::vector<ReportTally> tally_an_hour(ScriptedVillages& farm, std::size_t villagers) {
    std::vector<ReportTally> tallies;
    tallies.reserve(villagers);
    for (std::size_t villager = 0; villager < villagers; ++villager) {
        tallies.push_back(farm.reports(villager));
    }
    farm.run_to(settling_ticks + ticks_an_hour);
    for (std::size_t villager = 0; villager < villagers; ++villager) {
        const ReportTally all = farm.reports(villager);
        tallies[villager] = {all.made - tallies[villager].made, all.lost - tallies[villager].lost};
    }
    return tallies;
}

} // namespace

Survey survey_villages(const std::shared_ptr<const World>& world, const SurveyQuery& query) {
    ScriptedVillages farm(world, script_for(query, query.start, query.seed));
    VillageSite& site = farm.manager().site();
    Survey survey;
    farm.run_to(1);
    survey.lost_on_loading = farm.manager().queue().dropped();
    farm.run_to(settling_ticks);
    survey.settled = farm.manager().data();
    survey.doors = judge_doors(site, survey.settled, query);
    for (const Village& village : survey.settled.villages) {
        survey.villages.push_back(examine(site, village, survey.settled, query));
    }
    survey.reports = tally_an_hour(farm, query.villagers.size());
    survey.newer_blocks = site.flags().newer_blocks();
    if (std::ranges::any_of(survey.villages, [](const auto& village) { return village.expected_golems_an_hour > 0; })) {
        measure_golems(world, query, survey);
    }
    return survey;
}

} // namespace mobwise
