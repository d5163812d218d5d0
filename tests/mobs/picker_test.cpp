#include "mobwise/mobs/lures/eggs.hpp"
#include "mobwise/mobs/lures/prey.hpp"
#include "mobwise/mobs/wander/picker.hpp"
#include "support/worlds.hpp"

#include <gtest/gtest.h>

namespace mobwise {
namespace {

using testing::block;
using testing::flat_world;

Wanderer wanderer(std::string_view name) {
    const MobKind& kind = find_mob(name);
    return {kind, kind.traveller.costs, habits_of(kind).walk_value, {.position = {0.5, 64, 0.5}}};
}

float value_on(std::string_view ground, const Wanderer& mob, Dimension dimension = {}) {
    const auto world = flat_world(ground, dimension);
    Reader reader(*world);
    return walk_value(reader, mob, {0, 64, 0});
}

TEST(WalkValue, FollowsEachDimensionsLight) {
    EXPECT_EQ(value_on("stone", wanderer("zombie")), -0.5f);
    EXPECT_FLOAT_EQ(value_on("stone", wanderer("zombie"), Dimension::nether()), 0.4f);
    EXPECT_FLOAT_EQ(value_on("stone", wanderer("cow"), Dimension::nether()), -0.4f);
    Wanderer shaded = wanderer("cow");
    shaded.darkening = 15;
    EXPECT_EQ(value_on("stone", shaded, Dimension::end()), -0.25f);
    EXPECT_EQ(value_on("grass_block", shaded), 10);
}

TEST(WalkValue, AHoglinShunsARepellentEvenOnNylium) {
    Wanderer hoglin = wanderer("hoglin");
    hoglin.repellent = Cell{8, 64, 0};
    EXPECT_EQ(value_on("crimson_nylium", hoglin), 10);
    hoglin.repellent = Cell{7, 64, 0};
    EXPECT_EQ(value_on("crimson_nylium", hoglin), -1);
}

TEST(Picker, StaysWithinTheDimensionsHeights) {
    const auto world = flat_world("stone", Dimension::nether());
    Reader reader(*world);
    Wanderer allay = wanderer("allay");
    allay.situation.position.y = 255;
    JavaRandom random(1);
    for (int pick = 0; pick < 100; ++pick) {
        EXPECT_LE(Picker(reader, allay, random).air_and_water({10, 7}).value_or(Vec3{}).y, 255);
    }
}

TEST(Picker, ABeeFarFromItsHiveHeadsForIt) {
    const auto world = flat_world();
    Reader reader(*world);
    Wanderer bee = wanderer("bee");
    JavaRandom random(2);
    Picker picker(reader, bee, random);
    for (int pick = 0; pick < 50; ++pick) {
        bee.hive = Cell{0, 64, -20};
        EXPECT_GE(picker.stroll({PickKind::fly}).value().z, 0);
        bee.hive = Cell{0, 64, -30};
        EXPECT_LE(picker.stroll({PickKind::fly}).value().z, 0.5);
    }
}

TEST(Picker, AGolemMostlyHeadsForAVillager) {
    const auto world = flat_world();
    Reader reader(*world);
    Wanderer golem = wanderer("iron_golem");
    golem.villager = Vec3{20, 64, 0.5};
    JavaRandom random(3);
    int eastward = 0;
    for (int pick = 0; pick < 1000; ++pick) {
        eastward += Picker(reader, golem, random).stroll({PickKind::golem}).value_or(Vec3{}).x > 0 ? 1 : 0;
    }
    EXPECT_NEAR(eastward, 850, 50);
}

TEST(Eggs, AFarEggOnAnEarlyLayerBeatsANearOneUntilItIsCovered) {
    const auto world = flat_world();
    world->set({1, 64, 0}, block("turtle_egg"));
    world->set({-23, 63, 23}, block("turtle_egg"));
    world->set({24, 63, 0}, block("turtle_egg"));
    Reader reader(*world);
    EXPECT_EQ(find_egg(reader, {0, 64, 0}), (Cell{-23, 63, 23}));
    world->set({-23, 65, 23}, block("tripwire"));
    reader.open(*world);
    EXPECT_EQ(find_egg(reader, {0, 64, 0}), (Cell{1, 64, 0}));
}

TEST(Prey, ConditionsAndRanksFollowTheTable) {
    const auto entry = [](std::string_view hunter, const Quarry& quarry, int darkening = 0) {
        return prey_entry(habits_of(find_mob(hunter)).prey, quarry, darkening);
    };
    EXPECT_LT(entry("zombie", {"player"})->rank, entry("zombie", {"villager"})->rank);
    EXPECT_TRUE(entry("zombie", {"villager"})->kept_unseen);
    EXPECT_FALSE(entry("vindicator", {"villager"})->kept_unseen);
    EXPECT_TRUE(entry("zombie", {.name = "turtle", .baby = true}));
    EXPECT_FALSE(entry("zombie", {.name = "turtle", .baby = true, .in_water = true}));
    EXPECT_FALSE(entry("ravager", {.name = "villager", .baby = true}));
    EXPECT_FALSE(entry("drowned", {"player"}));
    EXPECT_TRUE(entry("drowned", {"player"}, 11));
}

} // namespace
} // namespace mobwise
