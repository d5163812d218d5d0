#include "mobwise/formats/world_file.hpp"
#include "mobwise/wildlife/behaviours/chase.hpp"
#include "mobwise/world/collision.hpp"
#include "support/files.hpp"
#include "trial.hpp"

namespace mobwise::wildlife::testing {
namespace {

std::shared_ptr<World> recorded(const std::string& name) {
    return World::view(
        open_world_file(mobwise::testing::project_file("tests/recorded/worlds/" + name + ".schem"))->world);
}

Vec3 anywhere(Dice& dice, const CellBox& box) {
    return {dice.uniform(box.min.x, box.max.x), dice.uniform(box.min.y, box.max.y), dice.uniform(box.min.z, box.max.z)};
}

/// Every species, anywhere at all, among players, food, bangs and blocks that come and go.
class Uproar {
public:
    Uproar(const std::string& world, int seed, std::size_t threads, std::size_t creatures)
        : trial(recorded(world), {.seed = seed, .threads = threads}), dice_(seed),
          box_(trial.habitat.stage().world().bounds()) {
        trial.habitat.set_sky(seed % 2);
        const auto species = trial.bestiary->all_species();
        for (std::size_t count = 0; count < creatures; ++count) {
            trial.spawn(species[count % species.size()]->name, anywhere(dice_, box_));
        }
        player_ = trial.player(anywhere(dice_, box_));
    }

    void step() {
        Habitat& habitat = trial.habitat;
        const auto everyone = habitat.everyone();
        const Sighting someone =
            everyone[static_cast<std::size_t>(dice_.uniform(0, 1) * static_cast<double>(everyone.size()))];
        if (dice_.happens(2) && is_within_limits(someone.position)) {
            habitat.injure(someone.id, {0.2, player_});
            habitat.make_noise({someone.position, 1, 20});
            habitat.drop({someone.position + up(1), dice_.chance(0.5) ? Food::meat : Food::grass});
        } else if (dice_.happens(1)) {
            const Cell cell = cell_of(someone.position);
            const auto block = BlockRegistry::minecraft().parse(dice_.chance(0.5) ? "stone" : "oak_fence");
            habitat.stage().apply(FilledBox{{cell, cell.above()}, block});
        } else if (dice_.happens(0.5)) {
            habitat.move_player(player_, anywhere(dice_, box_));
        }
        trial.step();
    }

    Trial trial;

private:
    Dice dice_;
    CellBox box_;
    CreatureId player_ = CreatureId::nobody;
};

TEST(Habitat, NoBodyEndsInsideABlockOrNowhere) {
    int seed = 0;
    for (const char* world : {"course-clutter", "course-jumble", "course-nooks", "course-tank", "course-lava",
                              "village-plains", "jungle-bamboo", "caves-lush"}) {
        Uproar uproar(world, ++seed, 1, 100);
        Reader reader;
        for (int step = 0; step < 400; ++step) {
            uproar.step();
            reader.open(uproar.trial.habitat.stage().world());
            for (const Sighting& seen : uproar.trial.habitat.everyone()) {
                ASSERT_TRUE(std::isfinite(seen.position.length() + seen.velocity.length())) << world;
                const bool is_put = seen.is_player || uproar.trial[seen.id].body.is_frozen;
                ASSERT_TRUE(is_put || !test_collision(reader, seen.box().grown(-1e-5), {}).collides)
                    << world << ", step " << step << ": " << seen.species->name << " at " << seen.position.x << ","
                    << seen.position.y << "," << seen.position.z;
            }
        }
    }
}

TEST(Habitat, OneSeedGivesOneResultOnAnyNumberOfThreads) {
    const auto history = [](int seed, std::size_t threads) {
        Uproar uproar("village-plains", seed, threads, 600);
        for (int step = 0; step < 200; ++step) {
            uproar.step();
        }
        EXPECT_GT(uproar.trial.count("searched"), 0);
        std::vector<Event> all = uproar.trial.events;
        for (const Sighting& seen : uproar.trial.habitat.everyone()) {
            all.push_back({.who = seen.id, .at = seen.position});
        }
        return all;
    };
    const auto alone = history(2, 1);
    EXPECT_TRUE(alone == history(2, 2));
    EXPECT_TRUE(alone == history(2, 5));
    EXPECT_FALSE(alone == history(4, 1));
}

/// As in docs/wildlife.md.
class Sunbathe final : public Behaviour {
public:
    explicit Sunbathe(const Settings& settings) : seconds_(settings.number("seconds")) {}

private:
    void sense(Self& me) override {
        if (awaits_chance(me, 0.1) && me.senses.sky > 0.8) {
            bid(4);
        }
    }

    void start(Self& me) override {
        me.navigator.stop();
        until_ = me.now + seconds_;
    }

    void run(Self& me) override {
        if (awaits_time(me, until_)) {
            quit();
        }
    }

    double seconds_;
    double until_ = 0;
};

TEST(Habitat, RunsABehaviourOfTheUsersOwn) {
    Trial t(land(), {});
    t.bestiary->add(
        {"sunbathe", "sunbathes", "sunbathing", make_behaviour<Sunbathe>, {Parameter::seconds("seconds", 20)}});
    Species cat = *t.bestiary->species("leopard");
    cat.name = "cat";
    cat.remove_behaviour("look_about");
    cat.behaviour("sunbathe").put({"seconds", 30});
    t.bestiary->add(cat);
    t.spawn("cat");
    ASSERT_LT(t.until_active("sunbathe", 200), too_late);
    EXPECT_NEAR(t.until_inactive("sunbathe", 60), 30, 0.11);

    cat.behaviour("sunbathe").put({"seconds", -1});
    EXPECT_THROW(t.bestiary->add(cat), Error);
    cat.behaviour("sunbathe") = {"sunbathe", {{"secs", 1}}};
    EXPECT_THROW(t.bestiary->add(cat), Error);
}

TEST(Habitat, ChaseHooksSeeAndChangeAFight) {
    Trial t(land(), {});
    Hooks& hooks = t.habitat.hooks();
    std::string calls;
    hooks.on_chase_start.emplace_back([](Self& /*me*/, ChaseOrder& order) { order.seconds = 2; });
    hooks.on_chase_start.emplace_back(
        [&](Self& /*me*/, ChaseOrder& order) { calls += fmt::format("start{}", order.seconds); });
    hooks.on_swing.emplace_back([&](Self& /*me*/, const Sighting& /*target*/) { calls += " swing"; });
    hooks.on_blow.emplace_back([&](Self& /*me*/, Blow& blow) {
        calls += blow.time_left >= 8 ? " blow" : " short";
        blow.hits = false;
        blow.time_left = 0;
    });
    hooks.on_chase_stop.emplace_back([&](Self& /*me*/, const ChaseOrder& /*order*/) { calls += " stop"; });
    hooks.on_call_for_help.emplace_back([](Self& /*me*/, HelpCall& call) { call.is_suppressed = true; });
    t.spawn_only("gray_wolf", {"chase", "herd"});
    t.spawn("stripped", ahead(-8));
    t.hurt(0.1, t.player(ahead(1.4)));
    t.run(2);
    EXPECT_EQ(calls, "start2 swing blow stop");
    EXPECT_EQ(t.count("injured"), 1);
}

TEST(Habitat, HooksSupplyAHerdsCentreAndWatchMeals) {
    Trial t(land(), {});
    Hooks& hooks = t.habitat.hooks();
    hooks.find_herd_center.emplace_back([](Self& /*me*/, HerdCentre& answer) { answer = {true, ahead(30)}; });
    std::string calls;
    hooks.on_eat.emplace_back([&](Self& /*me*/, Meal& meal) {
        calls += food_names[static_cast<std::size_t>(meal.item.food)];
        meal.skips_later_handlers = true;
    });
    hooks.on_eat.emplace_back([&](Self& /*me*/, Meal& /*meal*/) { calls += " again"; });
    t.spawn_only("zebra", {"herd", "eat_item"});
    t.run(10);
    EXPECT_LT(distance(t.position(), ahead(30)), 7);
    t.habitat.drop({ahead(28), Food::grass});
    t.run(20);
    EXPECT_EQ(calls, "grass");
}

TEST(Habitat, FallsFireIceAndTheVoidDoHarm) {
    Trial t(land({{{{10, 64, 0}, {10, 64, 0}}, "fire"},
                  {{{20, 64, 0}, {20, 64, 0}}, "ice"},
                  {{{30, 0, 0}, {31, 63, 1}}, "air"}}),
            {});
    const CreatureId faller = t.spawn_only("gray_wolf", {}, ahead(0, 5));
    const CreatureId burner = t.spawn_only("gray_wolf", {}, ahead(10));
    const CreatureId frozen = t.spawn("bass", ahead(20));
    const CreatureId lost = t.spawn_only("gray_wolf", {}, ahead(30));
    t.run(4);
    EXPECT_TRUE(is_within(t[faller].health, 0.7, 0.9));
    EXPECT_NEAR(t[burner].health, 1 - 4.0 / 15, 0.01);
    EXPECT_EQ(t[frozen].active(), nullptr);
    EXPECT_TRUE(t[frozen].body.position == ahead(20));
    t.run(16);
    EXPECT_EQ(t.habitat.find(lost), nullptr);
    EXPECT_THROW(t.habitat.injure(lost, {1}), Error);
}

TEST(Habitat, AFenceHoldsAndASlabDoesNot) {
    for (const auto& [block, crosses] : {std::pair("oak_fence[north=true,south=true]", false), {"stone_slab", true}}) {
        Trial t(land({{{{5, 64, -99}, {5, 64, 99}}, block}}), {});
        t.spawn_only("gray_wolf", {});
        t.direct([](Self& me) { me.go(ahead(10), 1, 1); });
        t.run(10);
        EXPECT_EQ(t.position().x > 6, crosses) << block;
    }
}

TEST(Habitat, BodiesReboundByMass) {
    Trial t(land(), {});
    t.spawn_only("brown_cow", {});
    const CreatureId wolf = t.spawn_only("gray_wolf", {}, ahead(1.1));
    t.direct([](Self& me) { me.body.push({4, 0, 0}); });
    t.step();
    const double cow_speed = t.subject().body.velocity.x;
    const double before = cow_speed + t[wolf].body.velocity.x * 40 / 350;
    EXPECT_NEAR(t[wolf].body.velocity.x - cow_speed, 0.5 * before, 1e-9);
    EXPECT_GT(before, 2);
}

TEST(Habitat, ARiderKeepsItsSeatThroughSaddlingAndComesOffAtDeath) {
    Trial t(land(), {});
    const CreatureId horse = t.spawn("horse");
    const CreatureId rider = t.rider();
    t.habitat.saddle(horse);
    EXPECT_LT(t.until_active("carry_rider", 2), too_late);
    EXPECT_NEAR(t[rider].body.position.y - t.position().y, 1.35 - 0.71, 1e-9);
    EXPECT_THROW(t.habitat.saddle(horse), Error);
    EXPECT_THROW(t.habitat.mount(t.player(ahead(3)), horse), Error);
    t.hurt(1, {});
    t.run(1);
    EXPECT_EQ(t.count("dismounted"), 1);
    EXPECT_EQ(t.habitat.stage().players()[0].position.y, origin.y);
}

TEST(Habitat, ALargePopulationGetsMoreSearches) {
    const auto wall = land({{{{5, 64, -9999}, {5, 66, 9999}}, "stone"}});
    for (const auto& [wolves, searches] : {std::pair(60, 4), {640, 40}}) {
        Trial t(wall, {});
        for (int wolf = 0; wolf < wolves; ++wolf) {
            const Vec3 aside{0, 0, wolf * 5.0};
            t.spawn_only("gray_wolf", {}, ahead(4) + aside);
        }
        for (std::uint32_t number = 1; number <= t.habitat.everyone().size(); ++number) {
            t.habitat.direct(CreatureId{number},
                             [](Self& me) { me.go(me.position() + Vec3{6, 0, 0}, 1, 1, {.search_nodes = 20}); });
        }
        t.until_event("searched", 5);
        t.run(0.5);
        const int before = t.count("searched");
        t.run(1);
        EXPECT_EQ(t.count("searched") - before, searches);
    }
}

} // namespace
} // namespace mobwise::wildlife::testing
