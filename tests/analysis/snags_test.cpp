#include "mobwise/analysis/snags/snags.hpp"
#include "mobwise/core/error.hpp"
#include "yard.hpp"

#include <gmock/gmock.h>

namespace mobwise::testing {
namespace {

using Kind = Culprit::Kind;

Snags scan(const Yard& yard, const SnagsQuery& query = {}, std::string_view mob = "zombie") {
    return find_snags(yard.world(), find_mob(mob), query);
}

void expect_one(const Snags& snags, Kind kind, Cell at) {
    ASSERT_EQ(snags.sites.size(), 1U) << snags.message;
    EXPECT_EQ(snags.sites[0].first.culprit.kind, kind) << snags.sites[0].first.culprit.rule;
    EXPECT_EQ(snags.sites[0].first.culprit.at, at);
}

TEST(Snags, FindsNoneInAnHonestBuild) {
    Yard yard;
    yard.doorway(2).fill({2, 64, 1}, {3, 64, 2}, "stone").set({4, 64, 5}, "oak_slab").set({9, 64, 3}, "white_carpet");
    yard.fill({9, 64, 5}, {11, 64, 5}, "oak_fence");
    for (const std::string_view mob : {"zombie", "villager", "cow", "spider"}) {
        const Snags snags = scan(yard, {}, mob);
        EXPECT_TRUE(snags.sites.empty()) << snags.sites[0].first.culprit.rule;
        EXPECT_GT(snags.walked, 0U);
    }
}

TEST(Snags, FindsWallsPitsAndLowPlaces) {
    constexpr Cell door{6, 64, 3};
    expect_one(scan(Yard().doorway(2).set(door, "oak_trapdoor[open=true,facing=east]")), Kind::obstacle, door);
    expect_one(scan(Yard().doorway(2).set(door, "white_carpet")), Kind::headroom, door);
    expect_one(scan(Yard().set(door.below(), "oak_trapdoor[open=true,half=top]")), Kind::pit, door.below());
    expect_one(scan(Yard().set(door.below(), "powder_snow")), Kind::pit, door.below());

    const Snags sideways =
        scan(Yard().doorway(2).set(door, "oak_door[open=true]").set(door.above(), "oak_door[open=true,half=upper]"));
    ASSERT_FALSE(sideways.sites.empty());
    EXPECT_THAT(sideways.sites[0].first.culprit.rule, ::testing::HasSubstr("open oak door"));
}

TEST(Snags, AreConfirmedByAnOrdinaryWalk) {
    const auto world = Yard().line("white_carpet", 64, 65).world();
    const Snags snags = find_snags(world, find_mob("zombie"));
    ASSERT_EQ(snags.sites.size(), 7U);
    for (const SnagSite& site : snags.sites) {
        LoneMob walker(world, find_mob("zombie"), base_of(site.first.from));
        EXPECT_NE(walk(walker, {.target = {10, 64, site.first.to.z}}).ending, Walk::Ending::arrived);
    }
}

TEST(Snags, KeepToABoxOrToWhatIsReachable) {
    Yard yard;
    yard.line("stone", 64, 67).set({3, 63, 1}, "powder_snow").set({9, 63, 3}, "powder_snow");
    EXPECT_EQ(scan(yard).sites.size(), 2U);
    expect_one(scan(yard, {.within = {{7, 60, 0}, {12, 70, 6}}}), Kind::pit, {9, 63, 3});
    expect_one(scan(yard, {.start = standing(*yard.world(), "zombie").situation}), Kind::pit, {3, 63, 1});
}

TEST(Snags, DoNotDependOnThreads) {
    constexpr std::array<std::string_view, 5> blocks{"oak_trapdoor[open=true]", "white_carpet", "oak_door", "stone",
                                                     "cobweb"};
    Yard yard;
    yard.clutter(1, blocks, 25);
    const auto found_by = [&](unsigned threads) {
        std::vector<std::tuple<Cell, int, std::string>> found;
        for (const SnagSite& site : scan(yard, {.threads = threads}, "villager").sites) {
            found.emplace_back(site.first.culprit.at, site.steps, site.first.culprit.rule);
        }
        return found;
    };
    EXPECT_FALSE(found_by(1).empty());
    EXPECT_EQ(found_by(1), found_by(3));
}

TEST(Snags, ReportProgressAndLimits) {
    double share = 0;
    const Snags snags = scan(Yard().line("white_carpet", 64, 65),
                             {.most_steps = 5, .progress = [&](double done, double total) { share = done / total; }});
    EXPECT_GT(share, 0.5);
    EXPECT_FALSE(snags.is_complete);
    EXPECT_THAT(snags.message, ::testing::HasSubstr("stopped at its limit"));
    EXPECT_THROW(find_snags(flat_world(), find_mob("zombie")), Error);
    EXPECT_THROW(scan(Yard(), {}, "slime"), Error);
}

} // namespace
} // namespace mobwise::testing
