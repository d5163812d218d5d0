#include "mobwise/core/error.hpp"
#include "mobwise/world/collision.hpp"
#include "mobwise/world/layer_cursor.hpp"
#include "support/worlds.hpp"

#include <gtest/gtest.h>

#include <thread>

namespace mobwise::testing {
namespace {

/// Stone whose every section differs, and a count of the reads.
class CountingSource final : public SectionSource {
public:
    Result read(SectionPos section, SectionStates& out) const override {
        ++reads;
        if (section.x < 0) {
            return Result::unloaded;
        }
        out.fill(StateId{1});
        out[0] = marker(section);
        return Result::blocks;
    }
    CellBox bounds() const override { return limits::world; }

    static StateId marker(SectionPos section) { return static_cast<StateId>(2 + (section.x * 31 + section.z) % 5000); }

    mutable std::atomic<int> reads = 0;
};

TEST(World, IsAirUntilEditedAndHasNoEdge) {
    World world;
    const Cell far{-29'999'999, 300, 29'999'999};
    EXPECT_EQ(world.block(far), StateId::air);
    world.set(far, block("stone"));
    EXPECT_EQ(world.block(far), block("stone"));
    EXPECT_EQ(Reader(world).id(far), block("stone"));
    EXPECT_EQ(world.bounds(), (CellBox{far, far}));
}

TEST(World, IsAirOutsideItsHeights) {
    World world(std::make_shared<CountingSource>(), {.min_y = 3, .max_y = 20});
    world.set({1, 21, 1}, block("dirt"));
    Reader reader(world);
    EXPECT_EQ(reader.id(Cell{1, 2, 1}), StateId::air);
    EXPECT_EQ(reader.id(Cell{1, 3, 1}), block("stone"));
    EXPECT_EQ(reader.id(Cell{1, 20, 1}), block("stone"));
    EXPECT_EQ(reader.id(Cell{1, 21, 1}), StateId::air);
}

TEST(World, ReadsASectionOnceOnFirstUse) {
    const auto source = std::make_shared<CountingSource>();
    const World world(source);
    EXPECT_EQ(source->reads, 0);
    world.block({1, 1, 1});
    Reader(world).id(Cell{15, 15, 15});
    EXPECT_EQ(source->reads, 1);
}

TEST(World, KnowsWhichChunksAreLoaded) {
    const World world(std::make_shared<CountingSource>());
    Reader reader(world);
    EXPECT_TRUE(reader.is_loaded({0, 1000, 0}));
    EXPECT_FALSE(reader.is_loaded({-1, 1000, 0}));
}

TEST(World, StaysNearItsCapAndKeepsItsEdits) {
    constexpr std::size_t cap = 16 << 20;
    const auto budget = std::make_shared<MemoryBudget>(cap);
    World world(std::make_shared<CountingSource>(), {}, budget);
    world.set({5, 5, 5}, block("dirt"));
    std::atomic<int> wrong = 0;
    std::atomic<bool> exceeded = false;
    const auto scan = [&] {
        CellBox{{0, 0, 0}, {79, 0, 79}}.for_each([&](Cell at) {
            const SectionPos section{at.x, 0, at.z};
            wrong += world.block(section.corner()) == CountingSource::marker(section) ? 0 : 1;
            // A thread that is held up after shedding can find the cap met again, and allow an eighth more.
            exceeded = exceeded || budget->used() > cap + cap / 6;
        });
    };
    std::thread other(scan);
    scan();
    other.join();
    EXPECT_EQ(wrong, 0);
    EXPECT_FALSE(exceeded);
    EXPECT_EQ(world.block({5, 5, 5}), block("dirt"));
}

TEST(World, GivesAllItsMemoryBack) {
    const auto budget = std::make_shared<MemoryBudget>();
    {
        World world(std::make_shared<CountingSource>(), {}, budget);
        world.fill({{0, 0, 0}, {40, 40, 40}}, block("dirt"));
        EXPECT_GT(budget->used(), 27 * sizeof(SectionStates));
    }
    EXPECT_EQ(budget->used(), 0U);
}

TEST(World, RefusesEditsBeyondItsCapAndChangesNothing) {
    World world;
    EXPECT_THROW(world.fill(limits::world, block("stone")), Error);
    EXPECT_EQ(world.block({0, 0, 0}), StateId::air);
}

TEST(View, KeepsItsEditsToItself) {
    const auto base = flat_world();
    const auto view = World::view(base);
    view->set({0, 63, 0}, StateId::air);
    EXPECT_EQ(view->block({0, 63, 0}), StateId::air);
    EXPECT_EQ(view->block({1, 63, 0}), block("stone"));
    EXPECT_EQ(base->block({0, 63, 0}), block("stone"));
    EXPECT_THROW(base->set({0, 64, 0}, block("dirt")), Error);
}

TEST(View, MovesEveryBlockByItsOrigin) {
    const auto base = std::make_shared<World>();
    const CellBox build{{0, 0, 0}, {20, 18, 33}};
    const auto pattern = [](Cell at) { return static_cast<StateId>(1 + at.x + 21 * at.y + 400 * at.z); };
    build.for_each([&](Cell at) { base->set(at, pattern(at)); });
    for (const Cell origin : {Cell{-7, 61, 1003}, Cell{32, -3, -5}, Cell{16, 16, 16}}) {
        const auto view = World::view(base, origin, {});
        Reader reader(*view);
        int wrong = 0;
        build.grown(2).for_each([&](Cell at) {
            wrong += reader.id(at + origin) == (build.contains(at) ? pattern(at) : StateId::air) ? 0 : 1;
        });
        EXPECT_EQ(wrong, 0) << origin;
        EXPECT_EQ(view->bounds(), build.moved(origin));
    }
}

TEST(Layer, AnEditSpoilsJustTheCellsThatReadIt) {
    const auto world = flat_world();
    Reader reader;
    LayerCursor<std::uint8_t> cursor(reader);
    const auto refill = [&] {
        reader.open(*world);
        cursor.open({.id = 7, .reads = {{-1, -2, 0}, {1, 0, 0}}});
        CellBox worked_out;
        CellBox{{10, 60, 10}, {20, 70, 20}}.for_each([&](Cell at) {
            cursor.get(PackedCell(at), [&](PackedCell) {
                worked_out = worked_out.joined({at, at});
                return std::uint8_t{1};
            });
        });
        return worked_out;
    };
    refill();
    EXPECT_TRUE(refill().empty());
    world->set({15, 63, 12}, block("dirt"));
    EXPECT_EQ(refill(), (CellBox{{14, 63, 12}, {16, 65, 12}}));
}

TEST(Collision, AFenceReachesIntoTheCellAbove) {
    const auto world = flat_world();
    world->set({0, 64, 0}, block("oak_fence"));
    Reader reader(*world);
    EXPECT_TRUE(test_collision(reader, Box::of_body({0.5, 65.4, 0.5}, 0.6f, 1.8f), {}).collides);
    EXPECT_FALSE(test_collision(reader, Box::of_body({0.5, 65.5, 0.5}, 0.6f, 1.8f), {}).collides);
}

TEST(Collision, BambooAndDripstoneStandOffCentre) {
    const auto world = flat_world();
    Reader reader(*world);
    const auto shift = [&](std::string_view name, Cell cell) {
        return shape_at(reader, cell, world->registry().state(block(name)), {}).offset;
    };
    EXPECT_EQ(shift("bamboo", {3, 0, -7}), (Vec3{3 - 0.14999999850988388, 0, -7 - 0.18333332985639572}));
    EXPECT_EQ(shift("pointed_dripstone", {1000, 0, 2001}), (Vec3{1000 - 0.11666665971279144, 0, 2001.125}));
}

TEST(Collision, PowderSnowHoldsOnlySomeMobs) {
    const auto world = flat_world("powder_snow");
    Reader reader(*world);
    const Box sunk = Box::of_body({0.5, 63.95, 0.5}, 0.4f, 0.5f);
    EXPECT_FALSE(test_collision(reader, sunk, {.feet_y = 64}).collides);
    EXPECT_TRUE(test_collision(reader, sunk, {.feet_y = 64, .walks_on_powder_snow = true}).collides);
    EXPECT_TRUE(test_collision(reader, sunk.moved({0, -0.1, 0}), {.feet_y = 64, .fall_distance = 3}).collides);
}

} // namespace
} // namespace mobwise::testing
