#include "mobwise/analysis/wander/wander.hpp"
#include "mobwise/core/error.hpp"
#include "support/worlds.hpp"

#include <gmock/gmock.h>

#include <map>

namespace mobwise::wander {
namespace {

using testing::block;
using testing::flat_world;

constexpr Vec3 start{0.5, 64, 0.5};

/// Grass, a lamp, a roof, a hill, glass and a pool, all within a pick's range.
std::shared_ptr<World> mixed_ground() {
    auto world = flat_world();
    world->fill({{3, 63, -9}, {8, 63, -4}}, block("grass_block"));
    world->set({-4, 64, -4}, block("torch"));
    world->fill({{-9, 67, 2}, {-3, 67, 8}}, block("stone"));
    world->fill({{5, 64, 5}, {9, 66, 9}}, block("dirt"));
    world->fill({{-9, 63, -9}, {-6, 63, -6}}, block("glass"));
    world->fill({{2, 59, -2}, {8, 63, 3}}, block("water"));
    return world;
}

Question question_for(const std::shared_ptr<World>& world, std::string_view mob, int runs = 0) {
    return {.world = world,
            .kind = find_mob(mob),
            .situation = {.position = start, .on_ground = true},
            .box = cells_of({start, start}).grown(8),
            .runs = runs,
            .ticks = 6000};
}

double sum_of(std::span<const CellShare> cells) {
    double sum = 0;
    for (const CellShare& cell : cells) {
        sum += cell.share;
    }
    return sum;
}

/// Pearson's statistic, in standard deviations above its mean. Cells too rare to judge alone are pooled with "nothing".
double misfit(const Odds& exact, const Odds& sampled) {
    std::map<Cell, double> seen;
    for (const auto& [cell, share] : sampled.cells) {
        EXPECT_TRUE(std::ranges::binary_search(exact.cells, cell, {}, &CellShare::at)) << cell;
        seen[cell] = share;
    }
    double statistic = 0;
    int classes = 0;
    double rest_expected = 1;
    double rest_seen = 1;
    for (const auto& [cell, chance] : exact.cells) {
        if (chance * sampled.samples >= 10) {
            statistic += std::pow(seen[cell] - chance, 2) / chance * sampled.samples;
            ++classes;
            rest_expected -= chance;
            rest_seen -= seen[cell];
        }
    }
    statistic +=
        std::pow(rest_seen - rest_expected, 2) / std::max(rest_expected, 1.0 / sampled.samples) * sampled.samples;
    return (statistic - classes) / std::sqrt(2.0 * classes);
}

TEST(WanderOdds, ExactChancesAgreeWithSampling) {
    struct Case {
        std::string_view mob;
        Vec3 at = start;
        int darkening = 0;
        std::optional<Home> home;
    };
    const Vec3 pool{4.5, 61, 0.5};
    const auto world = mixed_ground();
    world->fill({{3, 60, -1}, {3, 62, 2}}, block("glass"));
    Reader reader(*world);
    for (const auto& [name, at, darkening, home] : {Case{"cow"},
                                                    {"cow", pool},
                                                    {"zombie"},
                                                    {"zombie", start, 11},
                                                    {"pillager"},
                                                    {"villager"},
                                                    {"iron_golem"},
                                                    {"cod", pool},
                                                    {"cow", start, 0, Home{{-3, 64, 4}, 7}}}) {
        SCOPED_TRACE(fmt::format("{} at {}", name, to_string(at)));
        const MobKind& kind = find_mob(name);
        const Wanderer mob{.kind = kind,
                           .costs = kind.traveller.costs,
                           .walk_value = habits_of(kind).walk_value,
                           .situation = situation_at(reader, kind.traveller, at),
                           .darkening = darkening,
                           .home = home};
        const StrollPick& pick = *stroll_pick_of(kind, mob.situation);
        const Odds exact = exact_odds(reader, mob, pick).value();
        EXPECT_NEAR(sum_of(exact.cells) + exact.nothing, 1, 1e-9);
        EXPECT_LT(misfit(exact, sampled_odds(reader, mob, pick, 40'000, 7)), 4);
    }
}

TEST(WanderOdds, EvenGroundPullsNowhere) {
    const Forecast result = forecast(question_for(flat_world("grass_block"), "cow"));
    EXPECT_EQ(result.next.cells.size(), 21 * 21);
    EXPECT_NEAR(result.drift.length(), 0, 1e-9);
    EXPECT_TRUE(result.pulls.empty());
    EXPECT_FALSE(result.long_run);
}

TEST(WanderOdds, NamesTheBlockThatPulls) {
    struct Case {
        std::string_view mob;
        CellBox box;
        std::string_view block;
        std::string_view reason;
        std::string_view way;
        int darkening = 0;
    };
    for (const Case& one : {Case{"cow", {{4, 63, -3}, {9, 63, 3}}, "grass_block", "liked", "east"},
                            {"cow", {{0, 64, -7}, {0, 64, -7}}, "torch", "light", "north", 11},
                            {"zombie", {{0, 64, -7}, {0, 64, -7}}, "glowstone", "light", "south", 11},
                            {"zombie", {{-10, 67, -4}, {-4, 67, 4}}, "oak_planks", "dark", "west"},
                            {"villager", {{-10, 64, 4}, {10, 69, 10}}, "dirt", "depth", "south"},
                            {"villager", {{4, 54, -10}, {10, 63, 10}}, "glass", "no_target", "west"}}) {
        SCOPED_TRACE(one.block);
        const auto world = flat_world();
        world->fill(one.box, block(one.block));
        Question question = question_for(world, one.mob);
        question.darkening = one.darkening;
        const Forecast result = forecast(question);
        ASSERT_FALSE(result.pulls.empty());
        const Pull& pull = result.pulls.front();
        EXPECT_EQ(std::tuple(pull.block, pull.reason, compass_name(pull.shift)),
                  std::tuple(one.block, one.reason, one.way));
        EXPECT_TRUE(one.box.contains(pull.at)) << pull.at;
        EXPECT_NEAR((pull.shift - result.drift).length(), 0, 0.3);
    }
}

TEST(WanderOdds, FlyersAreSampledAndGoWhereTheyFace) {
    const Forecast result = forecast(question_for(flat_world(), "bee"));
    EXPECT_GT(result.next.samples, 0);
    EXPECT_EQ(compass_name(result.drift), "south");
}

TEST(WanderLongRun, APennedCowKeepsToTheSideOfTheGrass) {
    const auto world = flat_world();
    world->fill({{-4, 64, -4}, {4, 65, 4}}, block("glass"));
    world->fill({{-3, 64, -3}, {3, 65, 3}}, StateId::air);
    world->fill({{5, 63, -9}, {14, 63, 9}}, block("grass_block"));
    const LongRun run = simulate_long_run(question_for(world, "cow", 4));
    EXPECT_NEAR(sum_of(run.heat), 1, 1e-9);
    EXPECT_GT(mean_offset(run.heat, start).x, 1.5);
    EXPECT_EQ(run.departure.left, 0);
    EXPECT_EQ(run.departure.mean, 6000);
}

TEST(WanderLongRun, ALargerBoxTakesLongerToLeaveOnAnyNumberOfThreads) {
    Question question = question_for(flat_world(), "zombie", 6);
    question.box = cells_of({start, start}).grown(2);
    const Departure small = simulate_long_run(question).departure;
    question.box = question.box.grown(8);
    const LongRun large = simulate_long_run(question);
    EXPECT_EQ(small.left, small.runs);
    EXPECT_GT(small.runs, question.runs);
    // It sets out once in 120 ticks, and nearly any stroll leaves the small box.
    EXPECT_THAT(small.mean, ::testing::AllOf(::testing::Gt(100), ::testing::Lt(300)));
    EXPECT_GT(large.departure.mean, small.mean + small.margin);

    question.threads = 3;
    const LongRun shared = simulate_long_run(question);
    EXPECT_EQ(shared.departure.mean, large.departure.mean);
    EXPECT_EQ(mean_offset(shared.heat, start), mean_offset(large.heat, start));
}

TEST(Wander, SaysWhatItCannotDo) {
    const auto world = flat_world();
    EXPECT_THROW(forecast(question_for(world, "bat")), Error);
    Question endless = question_for(world, "cow", limits::wander_runs);
    endless.ticks = limits::simulated_ticks;
    EXPECT_THROW(forecast(endless), Error);

    const Forecast rabbit = forecast(question_for(world, "rabbit", 4));
    EXPECT_FALSE(rabbit.next.cells.empty());
    EXPECT_FALSE(rabbit.long_run);
    EXPECT_EQ(forecast(question_for(flat_world("glass"), "cow")).next.nothing, 1);
}

} // namespace
} // namespace mobwise::wander
