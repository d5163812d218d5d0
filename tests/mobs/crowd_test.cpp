#include "mobwise/mobs/crowd.hpp"
#include "mobwise/mobs/doors.hpp"
#include "mobwise/mobs/goals/goals.hpp"
#include "mobwise/mobs/walk.hpp"
#include "support/worlds.hpp"

#include <gtest/gtest.h>

namespace mobwise {
namespace {

using testing::block;
using testing::flat_world;
using Names = std::vector<std::string_view>;

constexpr Vec3 start{0.5, 64, 0.5};
constexpr Cell doorway{5, 64, 0};

void run(Crowd& crowd, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        crowd.step();
    }
}

void send(Crowd& crowd, Mob& mob, Cell to) {
    crowd.command(mob, [&](MobContext& it) { it.walk_to(to, 0.5, 0); });
}

Names names_of(const std::vector<Event>& events) {
    Names names;
    std::ranges::transform(events, std::back_inserter(names), &Event::what);
    return names;
}

/// A long wall at x = 5 with a closed door in it.
std::shared_ptr<World> world_with_door(const std::string& door = "oak_door") {
    const auto world = flat_world();
    world->fill({{5, 64, -60}, {5, 66, 60}}, block("stone"));
    world->set(doorway, block(door + "[facing=east,half=lower]"));
    world->set(doorway.above(), block(door + "[facing=east,half=upper]"));
    return world;
}

/// Ground strewn with all that acts on a body.
std::shared_ptr<World> cluttered_world(std::int64_t seed) {
    const auto world = flat_world("grass_block");
    const Names clutter{"stone",       "oak_slab", "oak_fence",   "water",       "water[level=3]", "cobweb",
                        "honey_block", "ice",      "slime_block", "scaffolding", "oak_stairs",     "oak_door",
                        "powder_snow", "red_bed",  "ladder",      "bamboo",      "bubble_column",  "soul_sand"};
    JavaRandom random(seed);
    for (int placed = 0; placed < 500; ++placed) {
        world->set({random.next_int(48) - 24, 63 + random.next_int(2), random.next_int(48) - 24},
                   block(clutter[static_cast<std::size_t>(placed) % clutter.size()]));
    }
    return world;
}

std::vector<Mob*> populate(Crowd& crowd, int count) {
    const Names kinds{"cow", "zombie", "villager", "spider", "chicken", "parrot", "iron_golem", "frog"};
    JavaRandom random(7);
    std::vector<Mob*> mobs;
    for (int added = 0; added < count; ++added) {
        const Vec3 at{random.next_double() * 40 - 20, 66, random.next_double() * 40 - 20};
        give_habits(*mobs.emplace_back(&crowd.add(find_mob(kinds[mobs.size() % kinds.size()]), at)));
    }
    return mobs;
}

TEST(Crowd, GivesOneResultWhateverTheNumberOfThreads) {
    const auto outcome = [](std::size_t threads, std::int64_t seed) {
        Crowd crowd(cluttered_world(1), {.seed = seed, .threads = threads, .logs_goals = true});
        const std::vector<Mob*> mobs = populate(crowd, 200);
        crowd.stage().schedule(100, FilledBox{{{-9, 64, 0}, {9, 65, 0}}, block("stone")});
        run(crowd, 300);
        std::vector<Vec3> positions;
        std::ranges::transform(mobs, std::back_inserter(positions), [](const Mob* mob) { return mob->body.position; });
        return std::pair(positions, crowd.stage().take_events());
    };
    const auto alone = outcome(1, 5);
    EXPECT_GT(std::ranges::count(alone.second, "door_opened", &Event::what), 0);
    EXPECT_TRUE(alone == outcome(2, 5));
    EXPECT_TRUE(alone == outcome(5, 5));
    EXPECT_FALSE(alone == outcome(1, 6));
}

TEST(Crowd, WhatPhysicsRemembersNeverChangesAResult) {
    for (std::int64_t seed = 1; seed <= 3; ++seed) {
        Crowd usual(cluttered_world(seed), {.seed = seed});
        Crowd forgetful(cluttered_world(seed), {.seed = seed});
        const std::vector<Mob*> mobs = populate(usual, 80);
        const std::vector<Mob*> twins = populate(forgetful, 80);
        for (int tick = 0; tick < 400; ++tick) {
            usual.step();
            forgetful.step();
            for (std::size_t index = 0; index < mobs.size(); ++index) {
                ASSERT_TRUE(mobs[index]->body == twins[index]->body) << mobs[index]->kind().name << ", tick " << tick;
                twins[index]->physics = {};
            }
        }
    }
}

TEST(Pushing, OverlappingMobsPartByTheGamesAmount) {
    Crowd crowd(flat_world());
    const Mob& west = crowd.add(find_mob("cow"), start);
    const Mob& east = crowd.add(find_mob("cow"), start + Vec3{0.25, 0, 0});
    const Mob& apart = crowd.add(find_mob("cow"), start + Vec3{0, 0, 0.91});
    run(crowd, 2);
    // 0.25 / sqrt(0.25) * 0.05, from the tick of each.
    EXPECT_NEAR(west.body.position.x, 0.5 - 0.05, 1e-8);
    EXPECT_NEAR(east.body.position.x, 0.75 + 0.05, 1e-8);
    EXPECT_EQ(apart.body.position.x, 0.5);
    run(crowd, 40);
    EXPECT_FALSE(west.body.box().overlaps(east.body.box()));
}

TEST(Pushing, SparesAMobOnALadderAndOneThatStaysPut) {
    const auto world = flat_world();
    world->set({0, 64, 0}, block("ladder[facing=south]"));
    Crowd crowd(world);
    const Mob& climber = crowd.add(find_mob("zombie"), {0.8, 64, 0.6});
    const Mob& other = crowd.add(find_mob("zombie"), {1.1, 64, 0.6});
    const CreatureId bait = crowd.add_still(find_mob("rabbit"), {1.2, 64, 0.6});
    run(crowd, 20);
    EXPECT_EQ(climber.body.position.x, 0.8);
    EXPECT_GT(other.body.position.x, 1.4);
    EXPECT_EQ(crowd.neighbours().find(bait)->position.x, 1.2);
}

TEST(Crowd, RemovesAMobThatFallsOutOfTheWorld) {
    Crowd crowd(std::make_shared<World>());
    const CreatureId id = crowd.add(find_mob("pig"), start).id;
    run(crowd, 200);
    EXPECT_EQ(crowd.mob(id), nullptr);
    EXPECT_EQ(crowd.neighbours().find(id), nullptr);
    EXPECT_EQ(names_of(crowd.stage().take_events()), Names{"left_world"});
}

TEST(Crowd, MobsIdleUnlessAPlayerIsWithin32Blocks) {
    Crowd crowd(flat_world(), {.player_always_near = false});
    const Mob& near = crowd.add(find_mob("cow"), start);
    const Mob& far = crowd.add(find_mob("cow"), start + Vec3{64, 0, 0});
    const Mob& sunlit_monster = crowd.add(find_mob("creeper"), start + Vec3{70, 0, 0});
    const CreatureId player = crowd.stage().add_player(start + Vec3{31, 0, 0});
    run(crowd, 10);
    EXPECT_EQ(std::tuple(near.idle, far.idle, sunlit_monster.idle), std::tuple(1, 10, 30));
    crowd.stage().apply(Player{player, start + Vec3{33, 0, 0}});
    crowd.step();
    EXPECT_EQ(std::pair(near.idle, far.idle), std::pair(2, 1));
}

TEST(Crowd, TellsOnlyTheMobsNearAnEditToSearchAgain) {
    Crowd crowd(flat_world());
    Mob& near = crowd.add(find_mob("zombie"), start);
    Mob& far = crowd.add(find_mob("zombie"), start + Vec3{0, 0, 40});
    run(crowd, 2);
    send(crowd, near, {30, 64, 0});
    send(crowd, far, {30, 64, 40});
    crowd.step();
    crowd.stage().apply(FilledBox{{{20, 64, 5}, {20, 64, 5}}, block("torch")});
    EXPECT_EQ(crowd.searches(), 2) << "no collision shape changed";
    crowd.stage().apply(FilledBox{{{40, 64, 5}, {40, 64, 5}}, block("stone")});
    EXPECT_EQ(crowd.searches(), 3);
}

/// As a user would write one.
class GoHome final : public MobGoal {
public:
    std::string_view name() const override { return "go_home"; }
    GoalTraits traits() const override { return {GoalFlags::move}; }
    bool can_start(MobContext& it) override { return cell_of(it.mob.body.position) != home && it.walk_to(home, 1, 0); }
    bool can_continue(MobContext& it) override { return !it.mob.navigator.is_done(); }

    static constexpr Cell home{6, 64, 3};
};

TEST(Crowd, RunsAGoalOfTheUsersOwn) {
    Crowd crowd(flat_world());
    Mob& mob = crowd.add(find_mob("pig"), start);
    mob.goals.add(1, std::make_unique<GoHome>());
    run(crowd, 200);
    EXPECT_EQ(cell_of(mob.body.position), GoHome::home);
}

Walk walk_through(const std::shared_ptr<World>& world, std::string_view name, Cell to = {10, 64, 0}) {
    LoneMob lone(world, find_mob(name), start);
    give_reflexes(lone.mob());
    return walk(lone, {.target = to, .reach = 0, .speed_factor = name == "villager" ? 0.5 : 1});
}

TEST(Doors, AVillagerOpensOneAndClosesItBehindItself) {
    const Walk walk = walk_through(world_with_door(), "villager");
    EXPECT_EQ(walk.ending, Walk::Ending::arrived);
    EXPECT_EQ(names_of(walk.events), (Names{"door_opened", "door_closed"}));
}

TEST(Doors, StayShutForAZombieAndIronOnesForAll) {
    EXPECT_EQ(walk_through(world_with_door(), "zombie").ending, Walk::Ending::fell_short);
    EXPECT_EQ(walk_through(world_with_door("iron_door"), "villager").ending, Walk::Ending::fell_short);
    EXPECT_EQ(walk_through(world_with_door("copper_door"), "villager").ending, Walk::Ending::arrived);
}

TEST(Doors, AreLeftOpenForAnotherOfTheSameKindWhoIsComingThrough) {
    const auto ends_open = [](std::string_view follower) {
        Crowd crowd(world_with_door());
        Mob& first = crowd.add(find_mob("villager"), start);
        Mob& second = crowd.add(find_mob(follower), {4.5, 64, -0.4});
        add_door_behaviour(first);
        run(crowd, 2);
        send(crowd, first, {12, 64, 0});
        // At no speed it waits beside the door for ever, with the door as its next node.
        Path through{.outcome = Outcome::reached, .nodes = {{{4, 64, -1}}, {doorway}}};
        crowd.command(second, [&](MobContext& it) { it.follow(&through, 0); });
        run(crowd, 150);
        return crowd.stage().world().registry().state(crowd.stage().world().block(doorway)).is(Trait::open);
    };
    EXPECT_TRUE(ends_open("villager"));
    EXPECT_FALSE(ends_open("piglin"));
}

TEST(Doors, TheGoalOpensOneOnBumpingAndClosesItTwoTicksLater) {
    LoneMob lone(world_with_door(), find_mob("vindicator"), start);
    add_door_goal(lone.mob());
    const Walk result = walk(lone, {.target = {10, 64, 0}});
    EXPECT_EQ(result.ending, Walk::Ending::arrived);
    ASSERT_GE(result.events.size(), 2U);
    EXPECT_EQ(result.events[0].what, "door_opened");
    EXPECT_EQ(result.events[1].what, "door_closed");
    EXPECT_EQ(result.events[1].tick, result.events[0].tick + 2);
}

TEST(Walk, EndsInAPitUnderOpenTrapdoors) {
    const auto world = flat_world();
    world->fill({{4, 60, -9}, {5, 63, 9}}, StateId::air);
    world->fill({{4, 63, -9}, {4, 63, 9}}, block("oak_trapdoor[open=true,facing=east]"));
    world->fill({{5, 63, -9}, {5, 63, 9}}, block("oak_trapdoor[open=true,facing=west]"));
    const Walk walk = walk_through(world, "zombie");
    EXPECT_TRUE(walk.plan.reached());
    ASSERT_EQ(walk.ending, Walk::Ending::fell);
    EXPECT_EQ(std::pair(walk.fall->from.y, walk.fall->to.y), std::pair(64.0, 60.0));
}

TEST(Walk, APlannedDropIsNoFall) {
    const auto world = flat_world();
    world->fill({{4, 61, -9}, {20, 63, 9}}, StateId::air);
    const Walk walk = walk_through(world, "zombie", {10, 61, 0});
    EXPECT_EQ(walk.ending, Walk::Ending::arrived);
    EXPECT_FALSE(walk.fall);
}

TEST(Walk, SaysWhereAMobIsStuck) {
    const auto world = flat_world();
    // The search takes an open trapdoor's cell for free space, whichever side its plate is on.
    world->fill({{4, 64, -9}, {4, 65, 9}}, block("oak_trapdoor[open=true,facing=east]"));
    const Walk walk = walk_through(world, "zombie");
    EXPECT_TRUE(walk.ending == Walk::Ending::stuck || walk.ending == Walk::Ending::timed_out) << name_of(walk.ending);
    EXPECT_EQ(walk.heading_for, (Cell{4, 64, 0}));
    EXPECT_NEAR(walk.positions.back().x, 3.7, 1e-6);
}

TEST(Walk, ASpiderClimbsToWhereItsPathDoesNotReach) {
    const auto world = flat_world();
    world->fill({{5, 64, -4}, {12, 68, 4}}, block("stone"));
    const Walk walk = walk_through(world, "spider", {8, 69, 0});
    EXPECT_FALSE(walk.plan.reached());
    EXPECT_EQ(walk.ending, Walk::Ending::arrived);
}

TEST(Walk, ReportsNoPathAndTheVoid) {
    EXPECT_EQ(walk_through(flat_world(), "cod").ending, Walk::Ending::no_path);
    EXPECT_EQ(walk_through(std::make_shared<World>(), "pig").ending, Walk::Ending::left_world);
}

} // namespace
} // namespace mobwise
