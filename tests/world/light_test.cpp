#include "mobwise/core/random.hpp"
#include "mobwise/world/light.hpp"
#include "mobwise/world/ray.hpp"
#include "support/worlds.hpp"

#include <gtest/gtest.h>

#include <thread>

namespace mobwise {
namespace {

using testing::block;
using testing::flat_world;

LightLevels light(const World& world, Cell cell) {
    Reader reader(world);
    return light_at(reader, cell);
}

std::vector<LightLevels> light_of(Reader& reader, const CellBox& box) {
    std::vector<LightLevels> levels;
    box.for_each([&](Cell cell) { levels.push_back(light_at(reader, cell)); });
    return levels;
}

TEST(Light, LampsFadeByOneABlockAcrossSections) {
    const auto world = flat_world();
    world->set({0, 64, 0}, block("glowstone"));
    EXPECT_EQ(light(*world, {0, 64, 0}), (LightLevels{0, 15}));
    EXPECT_EQ(light(*world, {-3, 66, -4}), (LightLevels{15, 6}));
    EXPECT_EQ(light(*world, {-14, 64, 0}).block, 1);
    EXPECT_EQ(light(*world, {-15, 64, 0}).block, 0);
}

TEST(Light, SkyComesInUnderARoofAndDimsInWater) {
    const auto world = flat_world();
    world->fill({{0, 200, 0}, {40, 200, 40}}, block("stone"));
    world->fill({{100, 58, 0}, {140, 63, 40}}, block("water"));
    EXPECT_EQ(light(*world, {2, 64, 20}).sky, 12);
    EXPECT_EQ(light(*world, {20, 64, 20}).sky, 0);
    EXPECT_EQ(light(*world, {120, 60, 20}).sky, 11);
}

TEST(Light, TwoHalvesSealAFace) {
    const auto world = flat_world();
    world->set({0, 60, 0}, block("torch"));
    world->set({1, 60, 0}, block("stone_slab[type=bottom]"));
    world->set({2, 60, 0}, block("stone_slab[type=bottom]"));
    EXPECT_EQ(light(*world, {2, 60, 0}).block, 12);
    world->set({2, 60, 0}, block("stone_slab[type=top]"));
    EXPECT_EQ(light(*world, {2, 60, 0}).block, 0);
}

TEST(Light, DimensionsDifferInSkyNightAndValue) {
    EXPECT_EQ(light(*flat_world("stone", Dimension::nether()), {0, 64, 0}).sky, 0);
    EXPECT_EQ(light(*flat_world("stone", Dimension::end()), {0, 64, 0}).sky, 15);
    EXPECT_EQ(sky_darkening({}, 6000), 0);
    EXPECT_EQ(sky_darkening({}, 18000), 11);
    EXPECT_EQ(sky_darkening({}, 6000, 1), 3);
    EXPECT_EQ(sky_darkening({}, 6000, 1, 1), 5);
    EXPECT_EQ(sky_darkening(Dimension::end(), 18000), 0);
    EXPECT_NEAR(light_value(12, {}), 0, 1e-6);
    EXPECT_NEAR(light_value(0, Dimension::nether()), -0.4, 1e-6);
    EXPECT_NEAR(light_value(10, Dimension::end()), 0, 1e-6);
}

TEST(Light, ADoorOpeningKeepsWhatIsKnown) {
    const auto world = flat_world();
    world->set({0, 64, 0}, block("torch"));
    world->set({1, 64, 0}, block("oak_door"));
    EXPECT_EQ(light(*world, {2, 64, 0}).block, 12);
    world->set({1, 64, 0}, block("oak_door[open=true]"));
    EXPECT_NE(world->light_column({})->find(LightKind::block, 64), nullptr);
    world->set({1, 64, 0}, block("stone"));
    EXPECT_EQ(world->light_column({})->find(LightKind::block, 64), nullptr);
}

FilledBox random_edit(JavaRandom& random) {
    constexpr std::array blocks{"air",   "air",        "stone",     "stone",      "water",
                                "torch", "oak_stairs", "glowstone", "stone_slab", "oak_door"};
    const Cell corner{random.next_int(24) - 12, 56 + random.next_int(random.next_int(3) == 0 ? 60 : 12),
                      random.next_int(24) - 12};
    const int most = random.next_int(2) == 0 ? 1 : 14;
    const Cell size{random.next_int(most), random.next_int(std::min(most, 3)), random.next_int(most)};
    return {{corner, corner + size}, block(blocks[static_cast<std::size_t>(random.next_int(blocks.size()))])};
}

TEST(Light, AfterAnyEditsItEqualsAFreshWorlds) {
    const CellBox watched{{-20, 50, -20}, {20, 84, 20}};
    for (int seed = 0; seed < 8; ++seed) {
        JavaRandom random(seed * 7919);
        std::vector<FilledBox> boxes{{{{-14, 58, -14}, {30, 63, 30}}, block("stone")}, random_edit(random)};
        const std::size_t cap = seed % 4 < 2 ? limits::default_memory : 600'000;
        const auto base = std::make_shared<World>(std::make_shared<BoxSource>(boxes), Dimension{},
                                                  std::make_shared<MemoryBudget>(cap));
        Reader base_reader(*base);
        const auto base_light = light_of(base_reader, watched);
        base_reader = Reader();
        const auto world = seed % 2 == 0 ? base : World::view(base);
        Reader reader;
        for (int edit = 0; edit < 12; ++edit) {
            boxes.push_back(random_edit(random));
            world->fill(boxes.back().box, boxes.back().state);
            reader.open(*world);
            const World fresh(std::make_shared<BoxSource>(boxes));
            Reader fresh_reader(fresh);
            ASSERT_TRUE(light_of(reader, watched) == light_of(fresh_reader, watched)) << seed << " " << edit;
        }
        base_reader.open(*base);
        EXPECT_TRUE(world == base || light_of(base_reader, watched) == base_light);
    }
}

TEST(Light, StaysUnderTheMemoryCapAndServesManyThreads) {
    const auto budget = std::make_shared<MemoryBudget>(std::size_t{2} << 20);
    const std::vector<FilledBox> boxes{{{{-100'000, 70, 0}, {100'000, 70, 9}}, block("stone")}};
    const World world(std::make_shared<BoxSource>(boxes), {}, budget);
    const auto read_strip = [&] {
        Reader reader;
        for (int x = 0; x < 16'000; x += 16) {
            reader.open(world);
            ASSERT_EQ(sky_light(reader, {x, 64, 3}), 11);
        }
    };
    {
        const std::jthread other(read_strip);
        read_strip();
    }
    EXPECT_LT(budget->used(), 2 * budget->cap());
}

TEST(Ray, MeetsShapesOnlyInCellsThatItCrosses) {
    const auto world = flat_world();
    world->set({2, 64, 0}, block("oak_fence"));
    world->set({2, 64, 4}, block("water"));
    Reader reader(*world);
    const auto hit = cast_ray(reader, {0.5, 64.5, 0.5}, {4.5, 64.5, 0.5}, {});
    ASSERT_TRUE(hit);
    EXPECT_EQ(hit->cell, (Cell{2, 64, 0}));
    EXPECT_EQ(hit->fraction, 1.875 / 4);
    EXPECT_FALSE(cast_ray(reader, {0.5, 65.25, 0.5}, {4.5, 65.25, 0.5}, {}));
    EXPECT_TRUE(cast_ray(reader, {0.5, 60.5, 0.5}, {0.6, 60.5, 0.5}, {}));

    EXPECT_FALSE(cast_ray(reader, {0.5, 64.5, 4.5}, {4.5, 64.5, 4.5}, {}));
    EXPECT_TRUE(cast_ray(reader, {0.5, 64.5, 4.5}, {4.5, 64.5, 4.5}, {}, Fluids::obstruct));
    EXPECT_FALSE(cast_ray(reader, {0.5, 64.95, 4.5}, {4.5, 64.95, 4.5}, {}, Fluids::obstruct));

    EXPECT_TRUE(has_line_of_sight(reader, {0, 70, 0}, {128, 70, 0}, {}));
    EXPECT_FALSE(has_line_of_sight(reader, {0, 70, 0}, {128.1, 70, 0}, {}));
}

} // namespace
} // namespace mobwise
