#include "mobwise/core/packed_cell.hpp"
#include "mobwise/core/random.hpp"
#include "support/property.hpp"
#include "support/worlds.hpp"

namespace mobwise::testing {
namespace {

TEST(Geometry, FloorsTowardsMinusInfinity) {
    EXPECT_EQ(cell_of({-0.5, 64.0, 3.999}), (Cell{-1, 64, 3}));
    EXPECT_EQ(cell_of({-3.0, -0.0, -1e-12}), (Cell{-3, 0, -1}));
}

TEST(Geometry, BoxesThatTouchDoNotOverlap) {
    const Box cube{{0, 0, 0}, {1, 1, 1}};
    EXPECT_FALSE(cube.overlaps(cube.moved({1, 0, 0})));
    EXPECT_TRUE(cube.overlaps(cube.moved({0.999, 0, 0})));
}

TEST(Geometry, AnEmptyBoxAddsNothingToAnother) {
    const CellBox box = CellBox::between({5, 9, 5}, {7, 3, 6});
    EXPECT_EQ(box.joined({}), box);
    EXPECT_EQ(box.volume(), 42);
    EXPECT_TRUE(box.intersection(box.moved({3, 0, 0})).empty());
}

TEST(PackedCell, AddsLikeACellAnywhereInTheWorld) {
    expect_property(300, [] {
        const auto within = [](int limit) {
            return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(-limit, limit));
        };
        const Cell cell{within(limits::world.max.x), within(limits::world.max.y), within(limits::world.max.z)};
        const Cell offset{within(16), within(16), within(16)};
        RC_ASSERT((PackedCell(cell) + offset).cell() == cell + offset);
    });
}

TEST(JavaRandom, DrawsWhatJavaDraws) {
    JavaRandom random(42);
    EXPECT_EQ(random.next_int(10), 0);
    EXPECT_EQ(random.next_int(10), 3);
    EXPECT_EQ(random.next_int(10), 8);
    EXPECT_EQ(JavaRandom(42).next_double(), 0.7275636800328681);
    EXPECT_EQ(JavaRandom(42).next_float(), 0.7275637f);
    EXPECT_EQ(JavaRandom(42).next_int(16), 11);
}

TEST(Text, SuggestsOnlyWhatIsClose) {
    constexpr std::array<std::string_view, 4> mobs{"cow", "iron_golem", "zombie", "zombie_horse"};
    EXPECT_EQ(nearest_name("Zombei", mobs), "zombie");
    EXPECT_EQ(nearest_name("golem", mobs), "iron_golem");
    EXPECT_EQ(nearest_name("dragonfly", mobs), "");
}

TEST(Text, QuotingKeepsControlCharactersOutOfTheTerminal) {
    EXPECT_EQ(in_quotes("a\x1b[2J\n"), R"("a\x1b[2J\n")");
    EXPECT_EQ(in_quotes("村庄"), "\"村庄\"");
}

} // namespace
} // namespace mobwise::testing
