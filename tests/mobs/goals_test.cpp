#include "mobwise/mobs/crowd.hpp"
#include "mobwise/mobs/goals/brain_walk.hpp"
#include "mobwise/mobs/goals/goals.hpp"
#include "support/worlds.hpp"

#include <gtest/gtest.h>

namespace mobwise {
namespace {

using testing::block;
using testing::flat_world;

constexpr Vec3 start{0.5, 64, 0.5};

class Goals : public ::testing::Test {
protected:
    Mob& add(std::string_view name, Vec3 position = start) {
        Mob& mob = crowd->add(find_mob(name), position);
        give_habits(mob);
        return mob;
    }

    void fill(const CellBox& box, std::string_view name) { crowd->stage().apply(FilledBox{box, block(name)}); }

    /// The ticks until it holds, or -1 if it does not within `most`.
    template <typename Condition>
    int run_until(int most, Condition&& holds) {
        for (int tick = 1; tick <= most; ++tick) {
            crowd->step();
            if (holds()) {
                return tick;
            }
        }
        return -1;
    }
    void run(int ticks) {
        run_until(ticks, [] { return false; });
    }

    static bool runs(const Mob& mob, std::string_view goal) {
        return std::ranges::count(mob.goals.running(), goal) > 0;
    }

    std::optional<Crowd> crowd{std::in_place, flat_world("grass_block")};
};

/// The example of docs/movement.md.
class GoHome final : public MobGoal {
public:
    std::string_view name() const override { return "go_home"; }
    GoalTraits traits() const override { return {GoalFlags::move}; }
    bool can_start(MobContext& it) override { return !is_day(it.darkening()); }
    void update(MobContext& it) override {
        if (it.mob.navigator.is_done()) {
            it.walk_to({8, 64, 8}, 1.2, 0);
        }
    }
};

TEST_F(Goals, AUsersOwnGoalCompetesWithTheGames) {
    Mob& cow = add("cow");
    cow.goals.add(2, std::make_unique<GoHome>());
    ASSERT_GT(run_until(2000, [&] { return runs(cow, "stroll"); }), 0);
    crowd->stage().apply(DayTime{18'000});
    run(600);
    EXPECT_EQ(cow.goals.running(), std::vector<std::string_view>{"go_home"});
    EXPECT_LT((cow.body.position - base_of({8, 64, 8})).length(), 1);
}

TEST_F(Goals, MobsStopStrollingFarFromPlayers) {
    crowd.emplace(flat_world("grass_block"), CrowdOptions{.player_always_near = false});
    const Mob& cow = add("cow");
    run(400);
    EXPECT_EQ(run_until(2000, [&] { return runs(cow, "stroll"); }), -1);
    crowd->stage().add_player(start);
    EXPECT_GT(run_until(2000, [&] { return runs(cow, "stroll"); }), 0);
}

TEST_F(Goals, PreyBeatsAnEggAndAPlayerBeatsPrey) {
    fill({{-20, 64, 0}, {-20, 64, 0}}, "turtle_egg");
    const Mob& zombie = add("zombie");
    run(10);
    EXPECT_TRUE(runs(zombie, "turtle_egg"));
    crowd->add_still(find_mob("villager"), {20.5, 64, 0.5});
    const CreatureId nearer = crowd->add_still(find_mob("villager"), {0.5, 64, 15.5});
    ASSERT_GT(run_until(100, [&] { return runs(zombie, "chase"); }), 0);
    EXPECT_EQ(zombie.target, nearer);
    EXPECT_FALSE(runs(zombie, "turtle_egg"));
    EXPECT_EQ(zombie.navigator.traveller.max_fall, 12);

    const CreatureId player = crowd->stage().add_player({0.5, 64, -20.5});
    EXPECT_GT(run_until(100, [&] { return zombie.target == player; }), 0);
}

TEST_F(Goals, OnlyStarredPreyIsKeptWithoutSight) {
    const Mob& zombie = add("zombie");
    const Mob& vindicator = add("vindicator", {2.5, 64, 0.5});
    const CreatureId villager = crowd->add_still(find_mob("villager"), {10.5, 64, 0.5});
    ASSERT_GT(run_until(60, [&] { return zombie.target == villager && vindicator.target == villager; }), 0);
    fill({{9, 64, -1}, {11, 66, 1}}, "glass");
    EXPECT_NEAR(run_until(200, [&] { return vindicator.target != villager; }), 61, 1);
    EXPECT_EQ(vindicator.navigator.traveller.max_fall, 3);
    EXPECT_EQ(zombie.target, villager);
    crowd->remove(villager);
    run(2);
    EXPECT_EQ(zombie.target, CreatureId::nobody);
}

TEST_F(Goals, SneakingShortensTheRangeAtWhichAPlayerIsNoticed) {
    Mob& zombie = crowd->add(find_mob("zombie"), start);
    zombie.target_goals.add(1, target_goal(3));
    const Vec3 far{30.5, 64, 0.5};
    const CreatureId player = crowd->stage().add_player(far, true);
    EXPECT_EQ(run_until(200, [&] { return zombie.target == player; }), -1);
    crowd->stage().apply(Player{player, far});
    EXPECT_GT(run_until(200, [&] { return zombie.target == player; }), 0);
}

TEST_F(Goals, AnEggOutOfReachIsGivenUpAfterAMinute) {
    fill({{4, 64, -2}, {8, 66, 2}}, "stone");
    fill({{6, 66, 0}, {6, 66, 0}}, "turtle_egg");
    const Mob& husk = add("husk");
    run(1);
    EXPECT_NEAR(run_until(2000, [&] { return !runs(husk, "turtle_egg"); }), 1201, 2);
    EXPECT_NEAR(run_until(100, [&] { return runs(husk, "turtle_egg"); }), 20, 2);
}

TEST_F(Goals, ASkeletonKeepsToTheShadeByDayOnly) {
    const Mob& skeleton = add("skeleton");
    run(2);
    EXPECT_TRUE(skeleton.navigator.avoids_sun);
    crowd->stage().apply(DayTime{18'000});
    run(2);
    EXPECT_FALSE(skeleton.navigator.avoids_sun);
}

TEST_F(Goals, ABrainWalksToItsTargetFollowsItAndGivesUpInTime) {
    Mob& villager = crowd->add(find_mob("villager"), start);
    auto owned = std::make_unique<BrainWalk>();
    BrainWalk& walk = *owned;
    villager.brain.push_back(std::move(owned));
    run(2);
    const auto has_ended = [&] { return !walk.target; };

    walk.target = WalkTarget{{8, 64, 0}, 0.6};
    run(5);
    walk.target = WalkTarget{{0, 64, 8}, 0.6, 2};
    ASSERT_GT(run_until(79, has_ended), 0);
    EXPECT_NEAR(manhattan_distance(cell_of(villager.body.position), {0, 64, 8}), 1.5, 0.5);

    walk.target = WalkTarget{{40, 64, 8}, 0.5};
    EXPECT_NEAR(run_until(300, has_ended), 102, 21);
    EXPECT_TRUE(villager.navigator.is_done());
}

TEST_F(Goals, BrainsStrollAndFloatIfTheirKindDoes) {
    fill({{20, 56, -12}, {44, 63, 12}}, "water");
    const Mob& goat = add("goat");
    const Mob& villager = add("villager", {30.5, 59, 0.5});
    const Mob& piglin = add("piglin", {34.5, 59, 0.5});
    run(100);
    EXPECT_GT(villager.body.position.y, 62);
    EXPECT_LT(piglin.body.position.y, 59);
    EXPECT_GT(run_until(1000, [&] { return (goat.body.position - start).length() > 3; }), 0);
}

TEST_F(Goals, EveryMobThatCanMoveLivesWithItsHabits) {
    fill({{-4, 60, -4}, {4, 63, 4}}, "water");
    std::vector<CreatureId> ids;
    for (const MobKind& kind : mob_kinds()) {
        if (try_find_gait(kind) != nullptr) {
            Mob& mob = crowd->add(
                kind, start + Vec3{static_cast<double>(ids.size() % 9) - 4, 0, 0.1 * static_cast<double>(ids.size())});
            give_habits(mob);
            ids.push_back(mob.id);
        }
    }
    run(600);
    for (const CreatureId id : ids) {
        ASSERT_NE(crowd->mob(id), nullptr);
        EXPECT_GE(crowd->mob(id)->body.position.y, 60);
    }
}

} // namespace
} // namespace mobwise
