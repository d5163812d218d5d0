#include "mobwise/analysis/why/why.hpp"
#include "mobwise/navigation/step_map.hpp"
#include "yard.hpp"

#include <gmock/gmock.h>

namespace mobwise::testing {
namespace {

using ::testing::HasSubstr;
using Cause = Finding::Cause;
using Kind = Culprit::Kind;

constexpr std::array<std::string_view, 8> obstacles{"stone", "oak_fence", "rail",     "lava",
                                                    "water", "cactus",    "oak_slab", "oak_leaves"};

class Why : public ::testing::Test {
protected:
    Finding ask(const Yard& yard, std::string_view name = "zombie", Cell from = Yard::west, Cell to = Yard::east) {
        world = yard.world();
        mob = standing(*world, name, from);
        target = to;
        return ask_again();
    }

    Finding ask_again() { return explain_path(searcher, world, mob, request()); }

    PathRequest request() const {
        return {.targets = {&target, 1}, .reach = 0, .visit_multiplier = mob.visit_multiplier};
    }

    bool arrives_with(std::span<const BlockEdit> edits) {
        const auto view = World::view(world);
        for (const BlockEdit& edit : edits) {
            view->set(edit.at, edit.block);
        }
        return searcher.find(*view, mob.kind.traveller, mob.situation, request()).reached();
    }

    bool arrives_with(Finding::Allowance allowance) {
        Traveller traveller = mob.kind.traveller;
        traveller.path_length = allowance.range;
        traveller.node_allowance = allowance.nodes;
        return searcher.find(*world, traveller, mob.situation, {.targets = {&target, 1}, .reach = 0}).reached();
    }

    void expect_blame(const Finding& finding, Kind kind, Cell at, std::string_view words, std::size_t edits = 1) {
        SCOPED_TRACE(finding.message);
        ASSERT_FALSE(finding.blocks.empty());
        EXPECT_EQ(finding.blocks[0].kind, kind);
        EXPECT_EQ(finding.blocks[0].at, at);
        EXPECT_THAT(finding.blocks[0].rule, HasSubstr(std::string(words)));
        EXPECT_THAT(finding.message, HasSubstr(to_string(at)));
        ASSERT_TRUE(finding.fix);
        EXPECT_EQ(finding.fix->edits.size(), edits);
        EXPECT_TRUE(arrives_with(finding.fix->edits));
    }

    void expect_blocked(const Finding& finding, Kind kind, Cell at, std::string_view words, std::size_t edits = 1) {
        EXPECT_EQ(finding.cause, Cause::blocked) << finding.message;
        expect_blame(finding, kind, at, words, edits);
    }

    Searcher searcher;
    std::shared_ptr<const World> world;
    Subject mob{find_mob("zombie")};
    Cell target;
};

TEST_F(Why, BlamesABlockThatIsForbiddenByItsSort) {
    expect_blocked(ask(Yard().line("rail")), Kind::rail, {6, 64, 3}, "A zombie will not cross this rail.");
    expect_blocked(ask(Yard().line("oak_fence")), Kind::fence, {6, 64, 3}, "oak fence is 1.5 high");
    expect_blocked(ask(Yard().line("lava", 63)), Kind::hazard, {6, 63, 3}, "will not cross this lava");
    expect_blocked(ask(Yard().line("magma_block", 63), "cow"), Kind::hazard, {6, 63, 3}, "magma block");
}

TEST_F(Why, BlamesTheDoorOrGateRatherThanTheNearerWall) {
    Yard house;
    house.line("stone", 64, 67)
        .set({6, 64, 6}, "oak_door[facing=east]")
        .set({6, 65, 6}, "oak_door[facing=east,half=upper]");
    const Finding finding = ask(house);
    expect_blocked(finding, Kind::door, {6, 64, 6}, "is shut", 2);
    EXPECT_EQ(finding.fix->edits[0].block, block("oak_door[facing=east,open=true]"));
    EXPECT_EQ(ask(house, "villager").cause, Cause::none);
    expect_blocked(ask(Yard().line("oak_fence").set({6, 64, 0}, "oak_fence_gate"), "cow"), Kind::gate, {6, 64, 0},
                   "no mob opens gates");
}

TEST_F(Why, MeasuresWallsDropsCeilingsAndGaps) {
    expect_blocked(ask(Yard().line("stone", 64, 65)), Kind::wall, {6, 65, 3}, "is 2 blocks high");
    expect_blocked(ask(Yard().fill({0, 64, 0}, {5, 67, 6}, "dirt"), "zombie", {2, 68, 3}), Kind::drop, {5, 67, 3},
                   "is 4 blocks; a zombie drops at most 3");
    expect_blocked(ask(Yard().doorway(1)), Kind::headroom, {6, 65, 3}, "leaves 1 of headroom; a zombie needs 1.95");
    expect_blocked(ask(Yard().fill({5, 65, 0}, {6, 65, 6}, "glass")), Kind::headroom, {5, 65, 3}, "1 of headroom");
    expect_blocked(ask(Yard().doorway(3), "iron_golem"), Kind::narrow, {6, 64, 4}, "a gap 1 block wide", 3);
    expect_blocked(ask(Yard().line("air", 63)), Kind::gap, {5, 63, 3}, "does not jump gaps");
}

TEST_F(Why, BlamesTheBarrierItselfThoughAStepOverItWouldDo) {
    expect_blocked(ask(Yard().fill({5, 64, 0}, {7, 64, 6}, "rail")), Kind::rail, {5, 64, 3}, "will not cross", 3);
    for (const std::string_view wide : {"spider", "iron_golem"}) {
        EXPECT_EQ(ask(Yard().line("oak_fence"), wide).blocks.at(0).kind, Kind::fence);
        EXPECT_EQ(ask(Yard().line("rail"), wide).blocks.at(0).kind, Kind::rail);
        EXPECT_EQ(ask(Yard().fill({5, 64, 0}, {7, 64, 6}, "rail"), wide).blocks.at(0).kind, Kind::rail);
    }
}

TEST_F(Why, FitsADoorwayToTheBody) {
    Yard house;
    house.line("stone", 64, 69).set({6, 64, 3}, "oak_door[facing=east]");
    house.set({6, 65, 3}, "oak_door[facing=east,half=upper]");
    EXPECT_THAT(ask(house, "spider").message, HasSubstr("a gap 1 block wide"));
    EXPECT_THAT(ask(Yard().fill({6, 64, -2}, {6, 69, 8}, "stone").doorway(2), "iron_golem").message,
                HasSubstr("a gap 1 block wide"));
    EXPECT_THAT(ask(house, "enderman").message, HasSubstr("leaves 2 of headroom"));
    EXPECT_THAT(ask(house, "cow").fix.value_or(Finding::Fix{}).message,
                HasSubstr("Remove the oak door at 6,64,3, and"));
}

TEST_F(Why, SaysThatALadderIsNoWayUp) {
    Yard tower;
    tower.fill({6, 64, 0}, {12, 68, 6}, "bricks").fill({5, 64, 3}, {5, 68, 3}, "ladder[facing=west]");
    EXPECT_THAT(ask(tower, "zombie", Yard::west, {10, 69, 3}).message, HasSubstr("climb the ladder at 5,64,3"));
}

TEST_F(Why, BlamesAWallThatIsTooThickToFix) {
    const Finding finding = ask(Yard().fill({5, 64, 0}, {8, 80, 6}, "obsidian"));
    EXPECT_EQ(finding.cause, Cause::blocked);
    EXPECT_FALSE(finding.fix);
    ASSERT_FALSE(finding.blocks.empty());
    EXPECT_EQ(finding.blocks[0].block, block("obsidian"));
}

TEST_F(Why, ServesFlyersAndSwimmers) {
    expect_blocked(ask(Yard().fill({0, 64, 0}, {12, 66, 6}, "water").line("glass", 64, 66), "cod"), Kind::wall,
                   {6, 64, 3}, "glass");
    expect_blocked(ask(Yard().fill({8, 64, 1}, {12, 67, 5}, "glass").fill({9, 64, 2}, {11, 66, 4}, "air"), "bee"),
                   Kind::wall, {8, 64, 3}, "glass");
}

TEST_F(Why, WalksAPathThatArrivesAndBlamesWhatStopsTheBody) {
    const Finding doorway = ask(Yard().doorway(2).set({6, 64, 3}, "white_carpet"));
    EXPECT_TRUE(doorway.path.reached() && doorway.snag);
    expect_blame(doorway, Kind::headroom, {6, 64, 3}, "carpet leaves 1.94 of headroom; a zombie needs 1.95");
    expect_blame(ask(Yard().line("white_carpet", 64, 65)), Kind::headroom, {6, 65, 3}, "0.94 of headroom");
    expect_blame(ask(Yard().line("oak_trapdoor[open=true,half=top]", 63)), Kind::pit, {6, 63, 3}, "drops through");
    EXPECT_FALSE(ask(Yard().doorway(3).set({6, 64, 3}, "white_carpet")).snag);
}

TEST_F(Why, SaysByHowMuchALongWayRoundIsTooLong) {
    const Finding finding = ask(Yard().fill({0, 63, 0}, {12, 63, 30}, "stone").fill({6, 64, 0}, {6, 67, 28}, "stone"));
    ASSERT_EQ(finding.cause, Cause::range);
    EXPECT_TRUE(arrives_with(*finding.needs));
    EXPECT_FALSE(arrives_with({finding.needs->range - 1, 100'000}));
    EXPECT_THAT(finding.message, HasSubstr("plans no farther than 35"));
}

TEST_F(Why, SaysByHowManyNodesTheBudgetFallsShort) {
    ask(Yard().fill({0, 63, 0}, {12, 63, 12}, "stone").fill({6, 64, 0}, {6, 67, 10}, "stone"));
    mob.visit_multiplier = 0.05f;
    const Finding finding = ask_again();
    ASSERT_EQ(finding.cause, Cause::budget);
    EXPECT_EQ(finding.has.nodes, 28);
    EXPECT_TRUE(arrives_with(*finding.needs));
    EXPECT_FALSE(arrives_with({finding.needs->range, finding.needs->nodes - 1}));
}

TEST_F(Why, BlamesTheMoveOnlyIfItLostTheTarget) {
    const Finding pillar = ask(Yard().fill(Yard::east, Yard::east.above(4), "stone"));
    EXPECT_EQ(pillar.cause, Cause::target_moved);
    EXPECT_THAT(pillar.message, HasSubstr("from 10,64,3 to 10,69,3"));
    EXPECT_EQ(ask(Yard(), "zombie", Yard::west, {20, 64, 3}).cause, Cause::target_moved);
    EXPECT_EQ(ask(Yard().line("oak_fence"), "zombie", Yard::west, Yard::east.above(2)).cause, Cause::blocked);
}

TEST_F(Why, SaysWhenThereIsNoSearch) {
    EXPECT_EQ(ask(Yard(), "cod").cause, Cause::cannot_search);
    EXPECT_THAT(ask(Yard(), "zombie", {2, 70, 3}).message, HasSubstr("start it at 2,64,3"));
}

TEST_F(Why, AnswersAtTheEdgeOfTheWorld) {
    constexpr Cell corner{limits::world.max.x, 64, limits::world.max.z};
    const Cell inside = corner - Cell{5, 0, 5};
    EXPECT_TRUE(ask(Yard().fill(inside.below(), corner.below(), "stone"), "zombie", corner, inside).path.reached());
}

TEST_F(Why, ExplainsADetour) {
    EXPECT_FALSE(ask(Yard()).detour);
    const Finding fence = ask(Yard().line("oak_fence").set({6, 64, 6}, "air"));
    ASSERT_TRUE(fence.detour && !fence.detour->blocks.empty());
    EXPECT_EQ(fence.detour->blocks[0].kind, Kind::fence);
    const Finding magma = ask(Yard().fill({5, 63, 2}, {7, 63, 6}, "magma_block"));
    ASSERT_TRUE(magma.detour && !magma.detour->blocks.empty());
    EXPECT_EQ(magma.detour->blocks[0].kind, Kind::cost);
    EXPECT_EQ(magma.detour->blocks[0].block, block("magma_block"));
}

TEST_F(Why, KnowsAPenInAnEndlessPlainButNotAnEndlessWall) {
    Yard plain;
    plain.fill({-5000, 63, -5000}, {5000, 63, 5000}, "stone");
    const Finding pen =
        ask(Yard(plain).fill({8, 64, 1}, {12, 64, 5}, "oak_fence").fill({9, 64, 2}, {11, 64, 4}, "air"));
    EXPECT_EQ(pen.cause, Cause::blocked);
    EXPECT_TRUE(pen.is_complete);

    const Finding wall = ask(plain.fill({6, 64, -5000}, {6, 64, 5000}, "oak_fence"));
    EXPECT_NE(wall.cause, Cause::blocked);
    EXPECT_FALSE(wall.is_complete);
    EXPECT_THAT(wall.message, HasSubstr("stopped at its limit"));
}

TEST_F(Why, AgreesWithTheSearchInClutter) {
    int fixes = 0;
    for (unsigned seed = 0; seed < 90; ++seed) {
        const Finding finding =
            ask(Yard().clutter(seed, obstacles, 30), std::array{"zombie", "cow", "spider"}[seed % 3]);
        SCOPED_TRACE(finding.message);
        const bool is_blocked = finding.cause == Cause::blocked;
        EXPECT_EQ(arrives_with({2048, 100'000}), !is_blocked);
        EXPECT_TRUE(!is_blocked || !finding.blocks.empty());
        if (finding.fix) {
            ++fixes;
            EXPECT_TRUE(finding.fix->edits.size() <= 4 && arrives_with(finding.fix->edits));
        }
    }
    EXPECT_GT(fixes, 45);
}

TEST_F(Why, StepMapListsWhatASearchDoes) {
    for (unsigned seed = 0; seed < 40; ++seed) {
        world = Yard().clutter(seed, obstacles, 25).world();
        mob = standing(*world, std::array{"zombie", "cow", "spider", "frog"}[seed % 4],
                       {4 + static_cast<int>(seed % 5), 65, 3});
        const FirstStep first = searcher.first_step(*world, mob.kind.traveller, mob.situation);
        StepMap map(*world, mob.kind.traveller, mob.situation);
        const auto steps = map.steps_from(PackedCell(first.start), map.cost(map.type(first.start)) < 0);
        EXPECT_TRUE(std::ranges::equal(
            steps, first.neighbours, {}, [](const StepMap::Step& step) { return step.to.cell(); }, &PathNode::cell))
            << seed;
    }
}

} // namespace
} // namespace mobwise::testing
