// The stage, and the index and threads that crowds run on.
#include "mobwise/core/body_index.hpp"
#include "mobwise/core/error.hpp"
#include "mobwise/core/random.hpp"
#include "mobwise/core/thread_pool.hpp"
#include "mobwise/simulation/stage.hpp"
#include "support/worlds.hpp"

#include <gtest/gtest.h>

namespace mobwise {
namespace {

using testing::block;
using testing::flat_world;

TEST(Stage, AppliesCuesInOrderJustBeforeTheirTick) {
    std::vector<CellBox> reshaped;
    Stage stage(flat_world(), {}, [&](const CellBox& cells) { reshaped.push_back(cells); });
    stage.schedule(2, FilledBox{{{0, 60, 0}, {1, 65, 0}}, block("dirt")});
    stage.schedule(2, FilledBox{{{0, 65, 0}, {0, 65, 0}}, block("glass")});
    stage.begin_tick();
    EXPECT_EQ(stage.world().block({0, 65, 0}), StateId::air);
    stage.begin_tick();
    EXPECT_EQ(stage.world().block({0, 65, 0}), block("glass"));
    EXPECT_EQ(reshaped, (std::vector<CellBox>{{{0, 64, 0}, {1, 65, 0}}})) << "one cube for another changes no shape";
}

TEST(Stage, LogsTheComingOfNight) {
    Stage stage(flat_world(), {.day_time = 12'998});
    stage.begin_tick();
    stage.begin_tick();
    EXPECT_EQ(stage.take_events(), (std::vector<Event>{{.tick = 2, .what = "night"}}));
    stage.apply(DayTime{18'000});
    EXPECT_EQ(stage.darkening(), 11);
}

TEST(Stage, RefusesAnUnknownPlayerAndAPlaceOutsideTheWorld) {
    Stage stage(flat_world());
    EXPECT_THROW(stage.schedule(5, Player{CreatureId{3}}), Error);
    EXPECT_THROW(stage.add_player({4e7, 64, 0}), Error);
    EXPECT_THROW(stage.add_player({0, std::nan(""), 0}), Error);
}

TEST(BodyIndex, FindsEachBodyInABoxExactlyOnce) {
    JavaRandom random(3);
    for (const int count : {0, 1, 7, 300, 3000}) {
        for (const double spread : {10.0, 700.0, 5e7}) {
            // On sixteenths, where the index is exact.
            const auto number = [&] { return std::floor((random.next_double() - 0.5) * spread * 16) / 16; };
            std::vector<Vec3> bodies;
            BodyIndex index;
            for (int body = 0; body < count; ++body) {
                index.add(static_cast<std::uint32_t>(body), bodies.emplace_back(Vec3{number(), 0, number()}));
            }
            index.build();
            for (int query = 0; query < 20; ++query) {
                const Vec3 centre{number(), 0, number()};
                const Box box = Box{centre, centre}.grown(std::abs(number()));
                std::vector<int> visits(bodies.size());
                index.for_each_in(box, [&](std::uint32_t body) { ++visits[body]; });
                for (std::size_t body = 0; body < bodies.size(); ++body) {
                    ASSERT_EQ(visits[body], box.grown(0.01).overlaps({bodies[body], bodies[body]}) ? 1 : 0);
                }
            }
        }
    }
}

TEST(ThreadPool, HandlesEachIndexOnceAndPassesErrorsOn) {
    ThreadPool pool(3);
    for (const std::size_t count : {0U, 5U, 1000U, 1001U}) {
        std::vector<int> visits(count);
        pool.run(count, 8, [&](std::size_t, std::size_t first, std::size_t end) {
            std::ranges::for_each(std::span(visits).subspan(first, end - first), [](int& visit) { ++visit; });
        });
        EXPECT_EQ(visits, std::vector<int>(count, 1));
        EXPECT_THROW(pool.run(100, 1, [](std::size_t, std::size_t, std::size_t) { fail("No."); }), Error);
    }
}

TEST(ThreadPool, KeepsToItsBatchOnOneThread) {
    std::vector<std::size_t> ends;
    ThreadPool(1).run(7, 3, [&](std::size_t, std::size_t, std::size_t end) { ends.push_back(end); });
    EXPECT_EQ(ends, (std::vector<std::size_t>{3, 6, 7}));
}

} // namespace
} // namespace mobwise
