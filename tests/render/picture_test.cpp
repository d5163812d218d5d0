#include "mobwise/core/random.hpp"
#include "mobwise/render/picture.hpp"
#include "render/scenery.hpp"

#include <gtest/gtest.h>
#include <spng.h>

namespace mobwise::testing {
namespace {

/// A picture, decoded.
struct Image {
    Image(const World& world, const Drawing& drawing) {
        const std::string png = png_picture(world, drawing);
        spng_ctx* decoder = spng_ctx_new(0);
        spng_set_png_buffer(decoder, png.data(), png.size());
        EXPECT_EQ(spng_get_ihdr(decoder, &header), 0);
        pixels.resize(std::size_t{header.width} * header.height);
        EXPECT_EQ(spng_decode_image(decoder, pixels.data(), pixels.size() * sizeof(Color), SPNG_FMT_RGB8, 0), 0);
        spng_ctx_free(decoder);
    }

    std::ptrdiff_t count(Color color) const { return std::ranges::count(pixels, color); }
    /// Where blocks hide a trail, it is drawn pale.
    std::ptrdiff_t hidden_trail() const { return count(palette::blue.mixed(palette::white, 0.5)); }
    std::ptrdiff_t gold() const {
        return std::ranges::count_if(pixels, [](Color c) { return c.red > 200 && c.green > 200 && c.blue < 130; });
    }

    spng_ihdr header{};
    std::vector<Color> pixels;
};

/// So that no sample in the legend passes for the thing itself.
Drawing unlabelled(Drawing drawing) {
    drawing.trails[0].label.clear();
    drawing.markers[0].label.clear();
    drawing.markers[1].label.clear();
    return drawing;
}

void expect_in_plain_view(const Image& image) {
    EXPECT_GT(image.count(palette::blue), 200);
    EXPECT_EQ(image.hidden_trail(), 0);
    EXPECT_GT(image.count(palette::purple), 50);
    EXPECT_GT(image.count(palette::vermilion), 50);
}

TEST(Picture, LiftsTheRoofOffAnIndoorPath) {
    const Image image(*world_with_hut(), unlabelled(walk({1, 64, 5}, {7, 64, 5})));
    expect_in_plain_view(image);
    EXPECT_EQ(image.gold(), 0);
}

TEST(Picture, LeavesAloneAHouseThatHidesNothing) {
    const Image image(*world_with_hut(), unlabelled(walk({0, 64, 8}, {8, 64, 8})));
    expect_in_plain_view(image);
    EXPECT_GT(image.gold(), 10'000);
}

TEST(Picture, OpensATunnelFromEndToEnd) {
    const auto world = flat_world();
    world->fill({{0, 64, -20}, {40, 90, 20}}, block("stone"));
    world->fill({{5, 57, 0}, {30, 58, 0}}, block("air"));
    expect_in_plain_view(Image(*world, unlabelled(walk({5, 57, 0}, {30, 57, 0}))));
}

TEST(Picture, DrawsATrailPaleBehindWhatItKeeps) {
    const auto world = flat_world();
    world->fill({{0, 64, 1}, {9, 64, 1}}, block("stone"));
    EXPECT_GT(Image(*world, walk({0, 64, 0}, {9, 64, 0})).hidden_trail(), 200);
}

TEST(Picture, ShowsBlocksThatHaveNoShapeOrNoMapColour) {
    const auto world = flat_world();
    const Drawing drawing{.region = {{0, 63, 0}, {2, 65, 2}}};
    std::vector<std::string> pictures{png_picture(*world, drawing)};
    for (const char* name : {"rail", "torch", "glass", "water", "lava", "poppy", "wheat", "ladder", "redstone_wire"}) {
        world->set({1, 64, 1}, block(name));
        const std::string picture = png_picture(*world, drawing);
        EXPECT_EQ(std::ranges::count(pictures, picture), 0) << name;
        pictures.push_back(picture);
    }
}

TEST(Picture, ATintShowsUnderARoof) {
    const Image image(*world_with_hut(), {.tints = {{{{3, 64, 3}}, "", Color::of(0xff00ff)}}});
    EXPECT_GT(std::ranges::count_if(image.pixels, [](Color c) { return c.blue > 200 && c.green < 60; }), 300);
}

TEST(Picture, StaysBoundedForAnyWorld) {
    const World tower(
        std::make_shared<BoxSource>(std::vector{FilledBox{{{0, -2000, 0}, {3, 2000, 3}}, block("stone")}}),
        {.min_y = -2032, .max_y = 2031});
    const auto endless = flat_world();
    for (const Image& image : {Image(World(), {}), Image(tower, {}), Image(*endless, {}),
                               Image(*endless, walk({-29'000'000, 64, 0}, {29'000'000, 64, 5}))}) {
        EXPECT_GT(image.header.width, 0U);
        EXPECT_LE(image.header.width, 2200U);
        EXPECT_LE(image.header.height, 2800U);
    }
}

TEST(Picture, DrawsEveryBlockStateACrowdAndAnyText) {
    World world;
    std::size_t next = 0;
    CellBox{{0, 0, 0}, {179, 0, 179}}.for_each(
        [&](Cell cell) { world.set(cell, static_cast<StateId>(next++ % world.registry().states().size())); });
    Drawing drawing{.title = "关羽\x1b\xff" + std::string(5000, 'W'), .caption = "\n\n" + std::string(5000, ' ')};
    JavaRandom random(7);
    const auto anywhere = [&] { return Vec3{random.next_double() * 180, 1, random.next_double() * 180}; };
    for (int mob = 0; mob < 1000; ++mob) {
        const Vec3 at = anywhere();
        drawing.trails.push_back({{at, at + Vec3{3, 0, 1}}, std::to_string(mob), palette::blue, Stroke::thin});
        drawing.markers.push_back({at, Mark::mob, "cow", palette::purple});
    }
    const Image image(world, drawing);
    EXPECT_GT(image.count(palette::purple), 10'000);
    EXPECT_LE(image.header.height, 1600U);
}

} // namespace
} // namespace mobwise::testing
