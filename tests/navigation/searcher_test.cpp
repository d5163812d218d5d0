// The recorded cases pin the search itself. These cover what they do not: outcomes, limits, reuse, riding, trimming.
#include "mobwise/core/error.hpp"
#include "mobwise/navigation/planner.hpp"
#include "support/worlds.hpp"

#include <gtest/gtest.h>

namespace mobwise::testing {
namespace {

class Search : public ::testing::Test {
protected:
    Path find(const Traveller& traveller, Cell target, PathRequest request = {.reach = 0}) {
        request.targets = {&target, 1};
        return searcher.find(*world, traveller, standing, request);
    }

    Planner::Result plan(Traveller& traveller, Cell target, bool following, int reach = 0) {
        return planner.plan(searcher, *world, traveller, standing, {.targets = {&target, 1}, .reach = reach}, following,
                            planned);
    }

    /// A wall two high around the start, `radius` from it.
    void build_pen(int radius) {
        world->fill({{-radius, 64, -radius}, {radius, 65, radius}}, block("stone"));
        world->fill({{1 - radius, 64, 1 - radius}, {radius - 1, 65, radius - 1}}, StateId::air);
    }

    std::shared_ptr<World> world = flat_world();
    Searcher searcher;
    Situation standing{.position = {0.5, 64, 0.5}, .on_ground = true};
    Traveller zombie = find_mob("zombie").traveller;
    Planner planner;
    Path planned;
};

TEST_F(Search, WalksStraightOverOpenGround) {
    const Path path = find(zombie, {3, 64, 0});
    const std::vector<PathNode> expected{{{0, 64, 0}, NodeType::walkable, 0},
                                         {{1, 64, 0}, NodeType::walkable, 0},
                                         {{2, 64, 0}, NodeType::walkable, 0},
                                         {{3, 64, 0}, NodeType::walkable, 0}};
    EXPECT_TRUE(path.reached());
    EXPECT_EQ(path.nodes, expected);
    EXPECT_EQ(path.visited, 4);
}

TEST_F(Search, SaysWhyItStopped) {
    EXPECT_EQ(find(zombie, {100, 64, 0}, {.visit_multiplier = 0.1f}).outcome, Outcome::out_of_budget);
    EXPECT_EQ(find(zombie, {100, 64, 0}, {.range = 4.0f}).outcome, Outcome::out_of_range);
    EXPECT_EQ(searcher.find(*world, zombie, standing, {}).outcome, Outcome::no_targets);
    build_pen(3);
    const Path penned = find(zombie, {10, 64, 0});
    EXPECT_EQ(penned.outcome, Outcome::out_of_nodes);
    EXPECT_EQ(penned.visited, 25);
    EXPECT_EQ(penned.distance, 8);
    EXPECT_EQ(find(find_mob("cod").traveller, {1, 64, 0}).outcome, Outcome::not_able);
    standing.position.y = -65;
    EXPECT_EQ(find(zombie, {1, 64, 0}).outcome, Outcome::below_world);
}

TEST_F(Search, OnlyAVillagerOpensTheDoor) {
    build_pen(3);
    world->set({3, 64, 0}, block("oak_door[half=lower]"));
    world->set({3, 65, 0}, block("oak_door[half=upper]"));
    const Path path = find(find_mob("villager").traveller, {5, 64, 0});
    ASSERT_TRUE(path.reached());
    EXPECT_EQ(path.nodes[3].type, NodeType::walkable_door);
    EXPECT_FALSE(find(zombie, {5, 64, 0}).reached());
}

TEST_F(Search, MovesATargetToTheSurfaceUnlessToldNotTo) {
    EXPECT_EQ(find(zombie, {3, 90, 0}).target, (Cell{3, 64, 0}));
    EXPECT_EQ(find(zombie, {3, 56, 0}).target, (Cell{3, 64, 0}));
    EXPECT_EQ(find(zombie, {3, 10, 0}).target, (Cell{3, 64, 0}));
    EXPECT_EQ(find(zombie, {3, 90, 0}, {.aim = PathRequest::Aim::exact}).target, (Cell{3, 90, 0}));
    world->fill({{3, 0, 0}, {3, 64, 0}}, StateId::air);
    EXPECT_EQ(find(zombie, {3, 64, 0}).target, (Cell{3, 320, 0}));
}

TEST_F(Search, GoesOnPastItsWindow) {
    zombie.set_path_length(120);
    const Path path = find(zombie, {100, 64, 0});
    EXPECT_TRUE(path.reached());
    EXPECT_EQ(path.nodes.size(), 101U);
}

TEST_F(Search, GrowsItsPoolForALargeBudget) {
    zombie.set_path_length(2048);
    const Path path = find(zombie, {0, 200, 0}, {.aim = PathRequest::Aim::exact});
    EXPECT_EQ(path.outcome, Outcome::out_of_budget);
    EXPECT_EQ(path.visited, 16 * 2048 - 1);
}

TEST_F(Search, AFlyerPaysMoreForEachProbeOfTheGround) {
    const Path path = find(find_mob("bee").traveller, {1, 64, 0});
    ASSERT_EQ(path.nodes.size(), 2U);
    EXPECT_EQ(path.nodes[1], (PathNode{{1, 64, 0}, NodeType::walkable, 1}));
}

TEST_F(Search, AWideMobSeesOnlyItsRegion) {
    Traveller giant{.width = 14, .height = 2};
    // The region's radius is 24, so it ends at x = 31; a node at x = 15 has a footprint that reaches 29, at 18, 32.
    standing.position = {7.5, 64, 0.5};
    world->fill({{32, 64, -40}, {32, 66, 40}}, block("stone"));
    EXPECT_TRUE(find(giant, {20, 64, 0}).reached());
    standing.position.x = 8.5;
    EXPECT_FALSE(find(giant, {20, 64, 0}).reached());
}

TEST_F(Search, TellsAnObserverOfEveryVisit) {
    struct Trace final : SearchObserver {
        void on_start() override { cells.clear(); }
        void on_visit(const PathNode& node, float /*cost_so_far*/) override { cells.push_back(node.cell); }
        std::vector<Cell> cells;
    } trace;
    zombie.set_path_length(120);
    const Path path = find(zombie, {70, 64, 9}, {.reach = 0, .observer = &trace});
    EXPECT_EQ(trace.cells.size(), static_cast<std::size_t>(path.visited));
    EXPECT_EQ(trace.cells.back(), (Cell{70, 64, 9}));
}

TEST_F(Search, RefusesWhatIsPastItsLimits) {
    EXPECT_THROW(find(zombie, {40'000'000, 64, 0}), Error);
    EXPECT_THROW(find(zombie, {1, 64, 0}, {.range = 1e9f}), Error);
    EXPECT_THROW(find(zombie, {1, 64, 0}, {.visit_multiplier = 1e9f}), Error);
    EXPECT_THROW(find({.width = -1}, {1, 64, 0}), Error);
    Traveller priceless;
    priceless.costs[NodeType::water] = std::numeric_limits<float>::quiet_NaN();
    EXPECT_THROW(find(priceless, {1, 64, 0}), Error);
    standing.position.x = std::numeric_limits<double>::quiet_NaN();
    EXPECT_THROW(find(zombie, {1, 64, 0}), Error);
}

TEST_F(Search, RefusesTwoTargetsThatShareAKey) {
    const std::array twins{Cell{5, 64, 0}, Cell{5, 64, 256}};
    EXPECT_THROW(searcher.find(*world, zombie, standing, {.targets = twins}), Error);
    const std::array repeated{Cell{5, 64, 0}, Cell{5, 64, 0}};
    EXPECT_TRUE(searcher.find(*world, zombie, standing, {.targets = repeated}).reached());
}

TEST_F(Search, ReusesAnUnfinishedPathToTheSameTarget) {
    EXPECT_EQ(plan(zombie, {9, 64, 0}, false), Planner::Result::searched);
    EXPECT_EQ(plan(zombie, {9, 70, 0}, true, 5), Planner::Result::reused);
    EXPECT_EQ(planner.reach(), 0);
    EXPECT_EQ(plan(zombie, {9, 64, 0}, false), Planner::Result::searched);
    EXPECT_EQ(plan(zombie, {9, 64, 1}, true), Planner::Result::searched);
    EXPECT_EQ(plan(zombie, {9, 64, 0}, true), Planner::Result::searched);
    standing.on_ground = false;
    EXPECT_EQ(plan(zombie, {9, 64, 0}, true), Planner::Result::none);
}

TEST_F(Search, ASearchLeavesItsMarkOnTheCostOfWater) {
    Traveller frog = find_mob("frog").traveller;
    EXPECT_EQ(frog.costs[NodeType::water], 4);
    plan(frog, {3, 64, 0}, false);
    EXPECT_EQ(frog.costs[NodeType::water], 0);
    EXPECT_EQ(frog.costs[NodeType::walkable], 0);
    Traveller sniffer = find_mob("sniffer").traveller;
    sniffer.costs[NodeType::water] = 2;
    plan(sniffer, {3, 64, 0}, false);
    EXPECT_EQ(sniffer.costs[NodeType::water], -1);
}

TEST_F(Search, ARiderHandsItsRequestsToItsMount) {
    const Traveller& strider = find_mob("strider").traveller;
    EXPECT_TRUE(steers(find_mob("zombified_piglin"), true));
    EXPECT_FALSE(steers(find_mob("zombified_piglin"), false));
    EXPECT_FALSE(steers(find_mob("magma_cube"), true));
    EXPECT_EQ(costs_read_by(zombie, &strider)[NodeType::lava], 0);
    EXPECT_EQ(costs_read_by(zombie, &find_mob("chicken").traveller)[NodeType::water], 8);

    standing = {.position = {0.5, 65, 0.5}, .riding = true};
    EXPECT_TRUE(find(zombie, {3, 64, 0}).reached());
    EXPECT_EQ(find(find_mob("parrot").traveller, {3, 64, 0}).outcome, Outcome::not_able);
}

TEST_F(Search, LiftsAPathOutOfACauldron) {
    world->set({0, 64, 0}, block("water_cauldron"));
    Path path{.nodes = {{{0, 64, 0}, NodeType::blocked, -1},
                        {{1, 64, 0}, NodeType::walkable, 0},
                        {{2, 64, 0}, NodeType::walkable, 0}}};
    Reader reader(*world);
    trim_for_cauldrons(reader, path);
    const std::vector<PathNode> expected{
        {{0, 65, 0}, NodeType::blocked, -1}, {{1, 65, 0}, NodeType::blocked, -1}, {{2, 64, 0}, NodeType::walkable, 0}};
    EXPECT_EQ(path.nodes, expected);
}

TEST_F(Search, WorksOutASituationFromTheBlocks) {
    world->set({5, 64, 0}, block("water"));
    world->set({7, 64, 0}, block("lava[level=7]"));
    Reader reader(*world);
    EXPECT_TRUE(situation_at(reader, zombie, {0.5, 64, 0.5}).on_ground);
    EXPECT_FALSE(situation_at(reader, zombie, {0.5, 64.2, 0.5}).on_ground);
    EXPECT_TRUE(situation_at(reader, zombie, {5.5, 64.8, 0.5}).in_water);
    EXPECT_FALSE(situation_at(reader, zombie, {5.5, 64.9, 0.5}).in_water);
    EXPECT_TRUE(situation_at(reader, zombie, {7.5, 64, 0.5}).in_lava);
    EXPECT_FALSE(situation_at(reader, zombie, {7.5, 64.2, 0.5}).in_lava);
}

TEST(MobKind, HasForms) {
    EXPECT_EQ(find_mob(" Minecraft:Iron Golem").name, "iron_golem");
    EXPECT_EQ(find_mob("zombie", {.baby = true}).traveller.height, 0.975f);
    EXPECT_EQ(find_mob("happy_ghast", {.baby = true}).traveller.mode, TravelMode::flying);
    EXPECT_EQ(find_mob("slime", {.size = 4}).traveller.width, 2.08f);
    EXPECT_THROW(find_mob("slime", {.size = 3}), Error);
    EXPECT_THROW(find_mob("creeper", {.baby = true}), Error);
    EXPECT_THROW(find_mob("zombi"), Error);
}

TEST(MobKind, DropsFartherWithATarget) {
    EXPECT_EQ(find_mob("zombie").max_fall_with_target(20, Difficulty::hard), 16);
    EXPECT_EQ(find_mob("zombie").max_fall_with_target(20, Difficulty::normal), 12);
    EXPECT_EQ(find_mob("zombie").max_fall_with_target(5, Difficulty::hard), 3);
    EXPECT_EQ(find_mob("creeper").max_fall_with_target(20, Difficulty::easy), 22);
}

} // namespace
} // namespace mobwise::testing
