#include "mobwise/analysis/reach/reach.hpp"
#include "mobwise/core/error.hpp"
#include "mobwise/mobs/goals/goals.hpp"
#include "yard.hpp"

#include <gmock/gmock.h>

namespace mobwise::testing {
namespace {

using Verdict = Reach::Verdict;
using Kind = BodyMove::Kind;

constexpr CellBox west_side{{-5, 64, -5}, {6, 67, 12}};

Reach cross(const Yard& yard, std::string_view mob = "zombie", const MobForm& form = {}) {
    const auto world = yard.world();
    return find_reach(world, standing(*world, mob, Yard::west, form), {.to = Yard::east});
}

bool holds(const Reach& reach, const CellBox& cells) {
    const auto meets = [&](const CellBox& row) { return !row.intersection(cells).empty(); };
    return std::ranges::any_of(reach.planned, meets) || std::ranges::any_of(reach.unplanned, meets);
}

void expect_exit(const Reach& reach, Kind kind, std::string_view name) {
    SCOPED_TRACE(reach.message);
    EXPECT_EQ(reach.verdict, Verdict::open);
    EXPECT_FALSE(reach.is_way_planned);
    ASSERT_EQ(reach.exits.size(), 1U);
    EXPECT_EQ(reach.exits[0].move.kind, kind);
    EXPECT_EQ(BlockRegistry::minecraft().block(reach.exits[0].block).name, name);
}

TEST(Reach, TakesAnyNumberOfWalksAndOneWayDrops) {
    const auto world = Yard().fill({0, 63, 0}, {199, 63, 6}, "stone").fill({0, 64, 0}, {3, 66, 6}, "stone").world();
    EXPECT_EQ(find_reach(world, standing(*world, "cow", {2, 67, 3})).planned_cells, 200U * 7);
    EXPECT_EQ(find_reach(world, standing(*world, "cow", Yard::east)).planned_cells, 196U * 7);
}

TEST(Reach, TellsAWallFromWhatOnlyCautionKeeps) {
    const Reach fence = cross(Yard().line("oak_fence"));
    EXPECT_EQ(fence.verdict, Verdict::sealed);
    EXPECT_EQ(fence.planned_cells, 42U);
    EXPECT_TRUE(fence.exits_if_pushed.empty());

    const Reach rails = cross(Yard().line("rail"));
    EXPECT_EQ(rails.verdict, Verdict::sealed);
    ASSERT_EQ(rails.exits_if_pushed.size(), 1U);
    EXPECT_EQ(rails.exits_if_pushed[0].block, block("rail"));
}

TEST(Reach, ShowsTheWayAndItsNarrowestPlace) {
    EXPECT_EQ(cross(Yard().doorway(1)).verdict, Verdict::sealed);
    const Reach baby = cross(Yard().doorway(1), "zombie", {.baby = true});
    ASSERT_TRUE(baby.narrowest);
    EXPECT_EQ(baby.way.back(), Yard::east);
    EXPECT_EQ(baby.narrowest->at, (Cell{6, 64, 3}));
    EXPECT_EQ(baby.narrowest->width, 1);
    EXPECT_EQ(baby.narrowest->headroom, 1);
    EXPECT_TRUE(baby.is_way_planned && !baby.snag);
    EXPECT_TRUE(cross(Yard().doorway(2).set({6, 64, 3}, "white_carpet")).snag);
}

TEST(Reach, ListsWhatTheBodyClimbs) {
    Yard wall;
    wall.line("stone", 64, 66);
    expect_exit(cross(wall, "spider"), Kind::wall, "stone");
    expect_exit(cross(Yard().line("oak_fence"), "spider"), Kind::wall, "oak_fence");
    const Yard ladder = Yard(wall).fill({5, 64, 1}, {5, 66, 1}, "ladder[facing=west]");
    expect_exit(cross(ladder), Kind::climb, "ladder");
    expect_exit(cross(ladder, "cow"), Kind::climb, "ladder");
    expect_exit(cross(Yard(wall).fill({5, 64, 1}, {5, 66, 1}, "scaffolding[distance=0]")), Kind::climb, "scaffolding");
    EXPECT_EQ(cross(ladder, "llama").verdict, Verdict::sealed);
    EXPECT_EQ(cross(Yard(ladder).set({5, 67, 1}, "stone")).verdict, Verdict::sealed);
    EXPECT_EQ(cross(Yard(wall).fill({5, 66, -3}, {6, 66, 9}, "stone").fill({6, 63, -3}, {6, 66, 9}, "stone"), "spider")
                  .verdict,
              Verdict::sealed);
}

TEST(Reach, ListsEachExitFromABox) {
    Yard pen;
    pen.fill({0, 64, 0}, {6, 66, 6}, "stone").fill({1, 64, 1}, {5, 66, 5}, "air").fill({0, 57, 0}, {6, 57, 6}, "stone");
    const auto leave = [](const Yard& yard) {
        const auto world = yard.world();
        return find_reach(world, standing(*world, "zombie"), {.box = west_side});
    };
    EXPECT_EQ(leave(pen).verdict, Verdict::sealed);
    EXPECT_EQ(leave(Yard(pen).set({4, 63, 4}, "oak_trapdoor[half=top]")).verdict, Verdict::sealed);
    expect_exit(leave(pen.set({4, 63, 4}, "oak_trapdoor[half=top,open=true]")), Kind::fall, "oak_trapdoor");
    EXPECT_EQ(leave(pen.fill({5, 64, 1}, {5, 66, 1}, "ladder[facing=west]")).exits.size(), 2U);
    expect_exit(leave(Yard().line("oak_fence")), Kind::edge, "stone");
}

TEST(Reach, KeepsAFlyerToTheBuild) {
    const Reach over = cross(Yard().line("glass", 64, 70), "bee");
    EXPECT_EQ(over.verdict, Verdict::open);
    EXPECT_TRUE(over.is_complete);
    EXPECT_EQ(cross(Yard().fill({8, 64, 1}, {12, 67, 5}, "glass").fill({9, 64, 2}, {11, 66, 4}, "air"), "bee").verdict,
              Verdict::sealed);
}

TEST(Reach, WarnsOfAStartInsideABlock) {
    EXPECT_THAT(cross(Yard().fill({0, 64, 0}, {5, 70, 6}, "dirt")).message,
                ::testing::HasSubstr("inside a block (dirt"));
}

TEST(Reach, DoesNotSaySealedAtItsLimit) {
    const auto world = Yard().line("oak_fence").world();
    const Reach reach = find_reach(world, standing(*world, "cow"), {.to = Yard::east, .most_cells = 20});
    EXPECT_EQ(reach.verdict, Verdict::unknown);
    EXPECT_THAT(reach.message, ::testing::HasSubstr("limit of 20 cells"));
    EXPECT_THROW(find_reach(world, standing(*world, "cow"), {.most_cells = 0}), Error);
}

TEST(Reach, HoldsEveryPlaceThatTheRealBodyWalksTo) {
    constexpr std::array<std::string_view, 8> blocks{
        "stone", "oak_fence", "ladder", "scaffolding[distance=0]", "oak_slab", "glass_pane", "oak_trapdoor[open=true]",
        "stone"};
    for (unsigned seed = 0; seed < 30; ++seed) {
        Yard yard;
        yard.fill({-1, 63, -1}, {13, 72, 7}, "stone").fill({0, 64, 0}, {12, 71, 6}, "air").clutter(seed, blocks, 28);
        const auto world = yard.world();
        const Subject mob = standing(*world, std::array{"zombie", "cow", "spider"}[seed % 3]);
        const Reach reach = find_reach(world, mob);
        LoneMob walker(world, mob.kind, mob.situation.position);
        give_reflexes(walker.mob());
        for (int order = 0; order < 7; ++order) {
            walk(walker, {.target = {order % 2 == 0 ? 10 : 6, 64, order}, .most_ticks = 300});
            const Cell end = cell_of(walker.position());
            EXPECT_TRUE(holds(reach, CellBox{end, end}.grown(1))) << "seed " << seed << ": " << walker.position();
        }
    }
}

} // namespace
} // namespace mobwise::testing
