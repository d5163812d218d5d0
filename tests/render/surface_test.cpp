#include "mobwise/core/error.hpp"
#include "mobwise/core/random.hpp"
#include "mobwise/render/surface.hpp"
#include "support/worlds.hpp"

#include <gtest/gtest.h>

namespace mobwise::testing {
namespace {

constexpr CellBox room{{-3, 0, -3}, {4, 7, 4}};

/// In square blocks.
double area_of(const std::vector<Face>& faces) {
    double area = 0;
    for (const Face& face : faces) {
        area += (face.max[face.across()] - face.min[face.across()]) * (face.max[face.along()] - face.min[face.along()]);
    }
    return area / (face_units * face_units);
}

std::vector<Face> faces_in(const World& world, const CellBox& box = room) {
    Reader reader(world);
    return visible_faces(reader, box);
}

double area_of_row(std::string_view state, int length) {
    World world;
    world.fill({{0, 1, 0}, {length - 1, 1, 0}}, block(state));
    return area_of(faces_in(world));
}

TEST(Surface, OfCubesIsExactlyTheirSidesThatMeetAir) {
    JavaRandom random(1);
    for (int round = 0; round < 20; ++round) {
        World world;
        room.for_each(
            [&](Cell cell) { world.set(cell, block(std::array{"air", "stone", "dirt"}[random.next_int(3)])); });
        int bare = 0;
        room.grown(1).for_each([&](Cell cell) {
            for (const Cell step : {Cell{1, 0, 0}, Cell{0, 1, 0}, Cell{0, 0, 1}}) {
                bare += (world.block(cell) == StateId::air) != (world.block(cell + step) == StateId::air) ? 1 : 0;
            }
        });
        const std::vector<Face> faces = faces_in(world);
        EXPECT_EQ(area_of(faces), bare);
        EXPECT_TRUE(std::ranges::is_sorted(faces, {}, &Face::layer));
    }
}

TEST(Surface, HasNoFaceInsideABlockOrBetweenLikeOnes) {
    EXPECT_EQ(area_of_row("oak_stairs[facing=north]", 1), 5.5);
    EXPECT_EQ(area_of_row("oak_stairs[facing=north]", 2), 9.5);
    EXPECT_EQ(area_of_row("stone_slab", 2), 7);
    EXPECT_EQ(area_of_row("grass_block", 2), 10);
    EXPECT_EQ(area_of_row("glass", 2), 10);
}

TEST(Surface, OfALakeIsOneFace) {
    for (const std::string_view liquid : {"water", "lava"}) {
        const auto world = flat_world();
        const CellBox lake{{0, 60, 0}, {5, 63, 5}};
        world->fill(lake, block(liquid));
        const std::vector<Face> faces = faces_in(*world, lake);
        EXPECT_EQ(area_of(faces), 36) << liquid;
        EXPECT_EQ(faces.at(0).layer, 63);
    }
}

TEST(Surface, OfACutIsItsTopAndSides) {
    const auto world = flat_world();
    Reader reader(*world);
    const CellBox box{{0, 58, 0}, {9, 60, 4}};
    EXPECT_TRUE(visible_faces(reader, box).empty());
    EXPECT_EQ(area_of(cut_faces(reader, box)), 50 + 30 * 3);
    EXPECT_EQ(visible_faces(reader, {{0, 63, 0}, {31, 70, 31}}).size(), 1U);
    EXPECT_THROW(visible_faces(reader, limits::world), Error);
    EXPECT_THROW(cut_faces(reader, limits::world), Error);
}

} // namespace
} // namespace mobwise::testing
