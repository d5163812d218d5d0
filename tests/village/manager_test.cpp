#include "builds.hpp"
#include "mobwise/core/error.hpp"
#include "mobwise/village/spawn_spots.hpp"
#include "mobwise/village/survey.hpp"
#include "mobwise/village/villages_file.hpp"
#include "support/files.hpp"

#include <gtest/gtest.h>

namespace mobwise::testing {
namespace {

/// 24 doors round 0,64,0, and a floor for golems at each of these heights.
std::shared_ptr<World> farm(std::initializer_list<int> floors, bool is_walled = false) {
    auto world = std::make_shared<World>();
    add_doors(*world, {-15, 64, -6}, 12);
    add_doors(*world, {14, 64, -6}, 12);
    for (const int y : floors) {
        if (is_walled) {
            world->fill({{-9, y, -9}, {8, y + 1, 8}}, block("stone"));
            world->fill({{-8, y, -8}, {7, y + 1, 7}}, StateId::air);
        }
        world->fill({{-8, y - 1, -8}, {7, y - 1, 7}}, block("stone"));
    }
    return world;
}

SurveyQuery with_villagers(std::size_t count, Vec3 at = {0.5, 64, 0.5}) {
    return {.villagers = std::vector<ScriptedVillager>(count, {.at = at}), .runs = 5, .hours = 1};
}

double share_of_picks_that_succeed(const World& world) {
    constexpr int picks = 40'000;
    VillageSite site(world);
    const Village village{.centre = {0, 64, 0}, .radius = 32};
    JavaRandom random(1);
    int found = 0;
    for (int pick = 0; pick < picks; ++pick) {
        found += pick_spawn_spot(site, village.centre, &village, suits_golem, random) ? 1 : 0;
    }
    return static_cast<double>(found) / picks;
}

TEST(Figures, AnAttemptFindsOneFloor84TimesIn100AndTwoFloors98) {
    EXPECT_NEAR(share_of_picks_that_succeed(*farm({61})), 0.8385, 0.006);
    EXPECT_NEAR(share_of_picks_that_succeed(*farm({61, 66})), 0.9827, 0.002);
    EXPECT_NEAR(share_of_picks_that_succeed(*farm({61}, true)), 0.795, 0.006);
    EXPECT_NEAR(share_of_picks_that_succeed(*farm({61, 66}, true)), 0.969, 0.003);
}

TEST(Figures, AttemptsComeEvery5Minutes50Seconds) {
    SurveyQuery query = with_villagers(10);
    query.runs = 20;
    query.hours = 5;
    const Survey survey = survey_villages(farm({61, 66}), query);
    const VillageFinding& village = survey.villages.at(0);
    EXPECT_EQ(village.spawn_cells.size(), 512);
    EXPECT_NEAR(village.spawn_chance, 0.9827, 0.0001);
    // 10.11 less the ticks in which a golem that has gone is still counted.
    EXPECT_NEAR(village.expected_golems_an_hour, 10.087, 0.001);
    const double seconds_an_attempt = 3600 / survey.golems_an_hour.mean * village.spawn_chance;
    EXPECT_NEAR(seconds_an_attempt, 350, 30);
    // A hundred hours of a Poisson process.
    EXPECT_NEAR(survey.golems_an_hour.margin, 2.09 * std::sqrt(10.087 / 100), 0.25);
}

std::vector<ReportTally> reports_from_cells(int cells) {
    SurveyQuery query;
    for (int cell = 0; cell < cells; ++cell) {
        query.villagers.push_back({.at = base_of({cell, 64, 0})});
    }
    return survey_villages(std::make_shared<World>(), query).reports;
}

double share_lost(std::span<const ReportTally> tallies) {
    ReportTally all;
    for (const ReportTally& tally : tallies) {
        all = {all.made + tally.made, all.lost + tally.lost};
    }
    return static_cast<double>(all.lost) / static_cast<double>(all.made);
}

TEST(Figures, TheQueueOverflowsFrom95Places) {
    EXPECT_LT(share_lost(reports_from_cells(94)), 0.0002);
    EXPECT_NEAR(share_lost(reports_from_cells(95)), 0.005, 0.002);
    EXPECT_NEAR(share_lost(reports_from_cells(100)), 0.055, 0.003);
    EXPECT_NEAR(share_lost(reports_from_cells(120)), 0.21, 0.005);
    const std::vector<ReportTally> crowded = reports_from_cells(200);
    EXPECT_NEAR(share_lost(crowded), 0.53, 0.005);
    EXPECT_EQ(crowded.front().lost, 0);
    EXPECT_NEAR(share_lost(std::span(crowded).last(1)), 0.83, 0.04);
}

TEST(Survey, SaysWhyEachDoorCountsOrNot) {
    auto world = std::make_shared<World>();
    add_doors(*world, {0, 64, 0}, 1);
    add_doors(*world, {0, 64, 2}, 1, "iron");
    add_doors(*world, {0, 64, 4}, 1);
    world->set({-5, 70, 4}, block("oak_leaves"));
    add_doors(*world, {0, 64, 6}, 1, "cherry");
    world->set({-1, 70, 6}, block("glass"));
    add_doors(*world, {0, 64, 16}, 1);
    const Survey survey = survey_villages(world, with_villagers(1));

    std::vector<std::string_view> verdicts;
    std::ranges::transform(survey.doors, std::back_inserter(verdicts),
                           [](auto& door) { return name_of(door.verdict); });
    EXPECT_EQ(verdicts, (std::vector<std::string_view>{"counts", "iron", "even_sky", "counts", "out_of_reach"}));
    EXPECT_EQ(survey.doors[0].sky.inside(), (Cell{1, 0, 0}));
    EXPECT_EQ(survey.doors[4].nearest_villager, (Cell{0, 64, 0}));
    EXPECT_EQ(survey.newer_blocks, std::vector<std::string_view>{"cherry_door"});
    EXPECT_EQ(survey.runs, 0);
}

TEST(Survey, KnowsADoorThatCountsOnlyFromMemory) {
    auto world = farm({});
    SurveyQuery query = with_villagers(1);
    query.start = survey_villages(world, query).settled;
    world->fill({{-30, 80, -30}, {30, 80, 30}}, block("stone"));
    EXPECT_EQ(survey_villages(world, query).doors.at(0).verdict, DoorVerdict::remembered);
    EXPECT_EQ(survey_villages(world, with_villagers(1)).doors.at(0).verdict, DoorVerdict::even_sky);
}

TEST(Survey, NamesWhatIsMissing) {
    const auto lacks = [](const std::vector<Lack>& all) {
        std::string text;
        for (const Lack& lack : all) {
            text += std::string(lack.what) + " " + std::to_string(lack.has) + "/" + std::to_string(lack.needs) + ";";
        }
        return text;
    };
    const VillageFinding bare = survey_villages(farm({}), with_villagers(9)).villages.at(0);
    EXPECT_EQ(lacks(bare.lacks_for_golems), "villagers 9/10;spawn_cells 0/1;");
    EXPECT_EQ(lacks(bare.lacks_for_sieges), "villagers 9/20;rally_points 0/1;");

    auto world = farm({61});
    world->fill({{-40, 63, 20}, {40, 63, 40}}, block("stone"));
    SurveyQuery query = with_villagers(20);
    query.golems = {{0, 61, 0}, {2, 61, 0}, {2, 40, 0}};
    const VillageFinding full = survey_villages(world, query).villages.at(0);
    EXPECT_EQ(lacks(full.lacks_for_golems), "golem_room 2/3;");
    EXPECT_EQ(lacks(full.lacks_for_sieges), "");
}

TEST(Survey, GivesOneResultOnAnyNumberOfThreads) {
    SurveyQuery query = with_villagers(10);
    const Estimate alone = survey_villages(farm({61}), query).golems_an_hour;
    query.threads = 3;
    EXPECT_EQ(survey_villages(farm({61}), query).golems_an_hour.margin, alone.margin);
    EXPECT_GT(alone.margin, 0);
}

TEST(BlockFlags, EveryRowNamesABlockAndTraitsGuessMostOfThem) {
    const BlockRegistry& registry = BlockRegistry::minecraft();
    int right = 0;
    for (const VillageBlockRow& row : village_block_rows()) {
        const Block* found = registry.find_block(row.block);
        ASSERT_NE(found, nullptr) << row.block;
        StateId state = found->default_state;
        for (const auto& test : row.when) {
            state = test.property.empty() ? state : registry.with_property(state, test.property, test.value).value();
        }
        right += village_flags_from_traits(registry.state(state)) == row.flags ? 1 : 0;
    }
    EXPECT_GT(right, std::ssize(village_block_rows()) * 3 / 4);
}

TEST(BlockFlags, NewerBlocksAreLikeTheirOlderKin) {
    VillageFlags flags(BlockRegistry::minecraft());
    for (const auto& [newer, older] : {std::pair{"deepslate", "stone"},
                                       {"cherry_slab[type=top]", "oak_slab[type=top]"},
                                       {"mud_brick_slab", "oak_slab"},
                                       {"cherry_stairs[half=top]", "oak_stairs[half=top]"},
                                       {"azalea_leaves", "oak_leaves"},
                                       {"bamboo_fence", "oak_fence"},
                                       {"cornflower", "poppy"}}) {
        for (int bit = 1; bit <= static_cast<int>(VillageFlag::ground); bit *= 2) {
            const auto flag = static_cast<VillageFlag>(bit);
            EXPECT_EQ(flags.has(block(newer), flag), flags.has(block(older), flag)) << newer << " " << bit;
        }
    }
    EXPECT_EQ(flags.newer_blocks().size(), 7);
}

TEST(Reputation, IsClampedAndGoesWithTheLastVillager) {
    VillageScript script{.villagers = {{.at = {0.5, 64, 0.5}, .first_report = 1, .leaves = 100}}};
    ScriptedVillages run(farm({}), script);
    run.run_to(50);
    Village& village = *run.manager().find(0);
    village.change_reputation("friend", 25);
    village.change_reputation("foe", -99);
    village.note_aggressor(7, run.manager().now());
    run.run_to(99);
    EXPECT_EQ(village.reputation("friend"), 10);
    EXPECT_EQ(village.reputation("foe"), -30);
    run.run_to(350);
    EXPECT_EQ(village.reputation("foe"), 0);
    EXPECT_EQ(village.aggressors.size(), 1);
    run.run_to(351);
    EXPECT_TRUE(village.aggressors.empty());
}

TEST(VillagesFile, ReadsWhatItWritesAndIsFoundInAWorld) {
    VillageData data = survey_villages(farm({}), with_villagers(3)).settled;
    data.villages.at(0).reputations = {{.uuid = "0-1-2", .score = -7}, {.name = "old", .score = 3}};
    const ScratchFolder world;
    const auto path = world.write("data/villages.dat", villages_file_bytes(data));
    const VillageData read = read_villages_file(path);
    EXPECT_EQ(villages_file_bytes(read), villages_file_bytes(data));
    EXPECT_EQ(read.villages.at(0).doors.at(0).cell, (Cell{-15, 64, -6}));
    EXPECT_EQ(read.villages[0].reputation("0-1-2"), -7);

    EXPECT_EQ(find_villages_file(world.write("region/r.0.0.mca", ""), Dimension::overworld()), canonical(path));
    EXPECT_EQ(find_villages_file(world.path(), Dimension::nether()), std::nullopt);
}

TEST(VillagesFile, RefusesDamage) {
    const ScratchFolder folder;
    const std::string bytes = villages_file_bytes({.villages = {{.centre = {0, 9999, 0}}}});
    EXPECT_THROW(read_villages_file(folder.write("far.dat", bytes)), Error);
    EXPECT_THROW(read_villages_file(folder.write("cut.dat", bytes.substr(0, bytes.size() / 2))), Error);
    EXPECT_THROW(read_villages_file(folder.write("text.dat", "villages")), Error);
}

TEST(VillagesFile, ReadsTheGamesOwn) {
    const auto path = shared_file("samples/villages.dat");
    if (!exists(path)) {
        GTEST_SKIP() << path;
    }
    const VillageData data = read_villages_file(path);
    EXPECT_EQ(data.now, 3000);
    EXPECT_EQ(data.villages.at(0).centre, (Cell{-93, 63, 18}));
    EXPECT_EQ(data.villages[0].doors.at(7).inside_spot(), (Cell{-76, 70, -5}));
}

} // namespace
} // namespace mobwise::testing
