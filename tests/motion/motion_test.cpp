// What the recorded follow cases leave out. The figures come from docs/rules/movement.md.
#include "mobwise/core/error.hpp"
#include "mobwise/mobs/walk.hpp"
#include "mobwise/motion/liquids.hpp"
#include "support/worlds.hpp"

#include <gtest/gtest.h>

namespace mobwise {
namespace {

using testing::block;
using testing::flat_world;

constexpr Vec3 start{0.5, 64, 0.5};

void step(LoneMob& lone, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        lone.step();
    }
}

TEST(Strafing, GoesSidewaysAtAQuarterOfTheSpeedWithoutTurning) {
    LoneMob lone(flat_world(), find_mob("skeleton"), start);
    Mob& mob = lone.mob();
    mob.move_control.strafe(0, 0.5f);
    lone.step();
    EXPECT_EQ(mob.body.speed, 0.0625f);
    EXPECT_EQ(mob.body.yaw, 0);
    EXPECT_NEAR(mob.body.position.x, 0.5 + 0.5 * 0.0625, 1e-7);
    EXPECT_EQ(mob.body.position.z, 0.5);
    EXPECT_EQ(mob.move_control.state(), MoveControl::State::wait);

    lone.step();
    EXPECT_EQ(mob.body.side, 0.5f * 0.98f) << "only the forward input is zeroed while it waits";
}

TEST(Strafing, BecomesAStepForwardWhereTheProbeFindsNoFloor) {
    const auto world = flat_world();
    // At yaw 0 the probe for a sideways order points along z.
    world->set({0, 63, 1}, StateId::air);
    LoneMob lone(world, find_mob("skeleton"), {0.5, 64, 0.99});
    lone.mob().move_control.strafe(0, 0.5f);
    lone.step();
    EXPECT_EQ(lone.mob().body.forward, 1);
    EXPECT_EQ(lone.mob().body.side, 0);
}

TEST(Looking, TurnsTheHeadForTwoTicksAndThenBack) {
    LoneMob lone(flat_world(), find_mob("cow"), start);
    const Body& body = lone.mob().body;
    lone.mob().look_control.look_at(body.eye() + Vec3{-5, 50, 0});
    lone.step();
    EXPECT_EQ(body.head_yaw, 10);
    EXPECT_EQ(body.pitch, -40);
    lone.step();
    EXPECT_EQ(body.head_yaw, 20);
    EXPECT_EQ(body.pitch, -40) << "the pitch starts from 0 in every tick";
    lone.step();
    EXPECT_EQ(body.head_yaw, 10);
    EXPECT_EQ(body.pitch, 0);
    EXPECT_EQ(body.yaw, 0);
    EXPECT_EQ(body.position, start);
}

TEST(Looking, KeepsAWalkersHeadWithin75DegreesOfItsBody) {
    LoneMob lone(flat_world(), find_mob("cow"), start);
    lone.send_to({0, 64, 10});
    for (int tick = 0; tick < 20; ++tick) {
        lone.mob().look_control.look_at({-1, 65, -20}, 30, 30);
        lone.step();
    }
    EXPECT_NEAR(wrap(lone.mob().body.head_yaw - lone.mob().body.torso_yaw), 75, 1e-3);
}

TEST(Navigator, CutsAPathWhereItComesOutIntoTheSun) {
    const auto world = flat_world();
    world->fill({{-20, 67, -20}, {4, 67, 20}}, block("stone"));
    const auto last_x = [&](Vec3 from, Cell to, bool avoids_sun) {
        LoneMob lone(world, find_mob("skeleton"), from);
        lone.mob().navigator.avoids_sun = avoids_sun;
        lone.send_to(to, 0);
        return lone.mob().navigator.path().nodes.back().cell.x;
    };
    EXPECT_EQ(last_x(start, {10, 64, 0}, false), 10);
    EXPECT_EQ(last_x(start, {10, 64, 0}, true), 4);
    EXPECT_EQ(last_x({6.5, 64, 0.5}, {10, 64, 0}, true), 10) << "one that is in the sun already goes on";
}

TEST(Navigator, SearchesAgainAtMostOnceIn21Ticks) {
    LoneMob lone(flat_world(), find_mob("zombie"), start);
    lone.send_to({20, 64, 0}, 0);
    lone.edit_at(1, {{{8, 64, 0}, {8, 65, 0}}, block("stone")});
    lone.edit_at(2, {{{12, 64, -2}, {12, 65, 2}}, block("stone")});
    const auto passes_wall = [&] {
        return std::ranges::any_of(lone.mob().navigator.path().nodes, [](const PathNode& node) {
            return node.cell.x == 12 && std::abs(node.cell.z) <= 2;
        });
    };
    step(lone, 20);
    EXPECT_TRUE(passes_wall());
    lone.step();
    EXPECT_FALSE(passes_wall());
}

double pace_of(std::string_view name, double factor) {
    LoneMob lone(flat_world(), find_mob(name), start);
    lone.send_to({0, 64, 14}, 0, factor);
    step(lone, 3);
    return lone.mob().body.speed;
}

TEST(Kinds, ACatSprintsAtOneSpeedFactorOnly) {
    EXPECT_NEAR(pace_of("cat", 1.33), 0.3 * 1.33 * 1.3, 1e-6);
    EXPECT_NEAR(pace_of("cat", 1.34), 0.3 * 1.34, 1e-6);
    EXPECT_NEAR(pace_of("wolf", 1.33), 0.3 * 1.33, 1e-6);
}

TEST(Kinds, PowderSnowChillsAllButTheHardy) {
    const auto world = flat_world();
    world->set({0, 64, 0}, block("powder_snow"));
    const auto speed_lost = [&](std::string_view name) {
        LoneMob lone(world, find_mob(name), start);
        step(lone, 200);
        return find_mob(name).movement_speed - lone.mob().body.movement_speed();
    };
    EXPECT_NEAR(speed_lost("zombie"), 0.05, 1e-8);
    EXPECT_EQ(speed_lost("stray"), 0);
}

TEST(Kinds, AFishFlopsOnLand) {
    LoneMob lone(flat_world(), find_mob("cod"), start);
    lone.step();
    EXPECT_NEAR(lone.position().y, 64 + 0.4 - 0.0784, 1e-6);
}

TEST(Kinds, ARavagerBreaksTheLeavesThatBlockIt) {
    const auto world = flat_world();
    world->set({0, 65, 2}, block("oak_leaves"));
    LoneMob lone(world, find_mob("ravager"), start);
    for (int tick = 0; tick < 20; ++tick) {
        lone.mob().move_control.go_to({0.5, 64, 9}, 1);
        lone.step();
    }
    EXPECT_EQ(lone.world().block({0, 65, 2}), StateId::air);
    EXPECT_EQ(world->block({0, 65, 2}), block("oak_leaves")) << "the given world is left as it is";
}

TEST(Kinds, OneWithRulesOfItsOwnIsRefused) {
    for (const std::string_view name : {"rabbit", "slime", "ghast", "bat", "squid", "drowned", "wither", "camel"}) {
        EXPECT_THROW(Mob(find_mob(name), start), Error) << name;
    }
    for (const NamedGait& special : special_gaits()) {
        EXPECT_NE(try_find_mob(special.mob), nullptr) << special.mob;
    }
}

TEST(Falling, ALongMoveThroughAVineClearsTheFallDistance) {
    const auto fall_after_one_tick = [](std::string_view between) {
        const auto world = flat_world();
        world->set({0, 97, 0}, block(between));
        LoneMob lone(world, find_mob("chicken"), {0.5, 100, 0.5});
        Body& body = lone.mob().body;
        body.position.y = 100;
        body.velocity.y = -5;
        body.fall_distance = 30;
        lone.step();
        return body.fall_distance;
    };
    EXPECT_EQ(fall_after_one_tick("air"), 35);
    EXPECT_EQ(fall_after_one_tick("vine[north=true]"), 5);
}

TEST(Liquids, LavaPushesThreeTimesAsHardInTheNether) {
    const auto push_in = [](Dimension dimension) {
        const auto world = flat_world("stone", dimension);
        world->set({0, 64, 0}, block("lava"));
        world->set({1, 64, 0}, block("lava[level=2]"));
        Body body(find_mob("zombie"), find_gait(find_mob("zombie")), start);
        body.velocity.z = 0.1;
        Reader reader(*world);
        sample_lava(body, reader);
        return body.velocity.x;
    };
    EXPECT_DOUBLE_EQ(push_in(Dimension::overworld()), 0.007 / 3);
    EXPECT_DOUBLE_EQ(push_in(Dimension::nether()), 0.007);
}

TEST(Resting, AMobAtRestFallsAsSoonAsItsFloorGoes) {
    LoneMob lone(flat_world(), find_mob("cow"), start);
    lone.edit_at(50, {{{0, 63, 0}, {0, 63, 0}}, StateId::air});
    step(lone, 49);
    EXPECT_EQ(lone.position(), start);
    lone.step();
    EXPECT_DOUBLE_EQ(lone.position().y, 64 - 0.08 * 0.98f);
}

} // namespace
} // namespace mobwise
