#include "builds.hpp"
#include "mobwise/village/living/living_village.hpp"

#include <gtest/gtest.h>

namespace mobwise::testing {
namespace {

constexpr int midnight = 18000;
constexpr CellBox house{{1, 64, -3}, {5, 66, 3}};

VillageOptions at_time(int day_time) {
    return {.clock{.day_time = day_time, .sun_moves = false}, .seed = 1, .logs_goals = true};
}

VillagerLife carrying(Produce item, int count, Profession profession = Profession::librarian) {
    return {.profession = profession, .slots{{{item, count}}}};
}

/// A plain with a village in it, and all that has happened there.
class Hamlet {
public:
    explicit Hamlet(VillageOptions options = at_time(6000)) : village(world, std::move(options)) {}

    /// With one door, at 0,64,0.
    void build_house() const {
        add_room(*world, house, "oak_planks");
        add_doors(*world, {0, 64, 0}, 1);
    }

    void build_pen(int reach) const { add_room(*world, {{-reach, 64, -reach}, {reach, 67, reach}}, "glass"); }

    /// A villager in a cell of its own, which keeps the doors near it alive.
    Resident& add_keeper(Cell cell, const VillagerLife& life = {}) {
        add_room(*world, {cell, cell.above()}, "glass");
        return village.add_villager(base_of(cell), life);
    }

    /// False if it has not come about after so many ticks.
    bool run_until(int ticks, const std::function<bool()>& is_done) {
        for (; ticks > 0 && !is_done(); --ticks) {
            village.step();
            std::ranges::copy(village.stage().take_events(), std::back_inserter(events));
        }
        return is_done();
    }

    void run(int ticks) {
        run_until(ticks, [] { return false; });
    }

    bool run_until(int ticks, std::string_view what, std::string_view detail = {}) {
        std::size_t seen = events.size();
        return run_until(ticks, [&] {
            while (seen < events.size() && !matches(events[seen], what, detail)) {
                ++seen;
            }
            return seen < events.size();
        });
    }

    /// The latest such event; it must exist.
    Event last(std::string_view what, std::string_view detail = {}) const {
        return *std::ranges::find_if(events.rbegin(), events.rend(),
                                     [&](auto& event) { return matches(event, what, detail); });
    }

    std::ptrdiff_t count(std::string_view what, std::string_view detail = {}) const {
        return std::ranges::count_if(events, [&](const Event& event) { return matches(event, what, detail); });
    }

    std::shared_ptr<World> world = flat_world("grass_block");
    LivingVillage village;
    std::vector<Event> events;

private:
    static bool matches(const Event& event, std::string_view what, std::string_view detail) {
        return event.what == what && (detail.empty() || event.detail == detail);
    }
};

double apart(const Resident& one, Vec3 other) {
    return std::sqrt(one.distance_squared_to(other));
}

bool faces(const Resident& one, Vec3 point) {
    return std::abs(wrap(one.mob->body.head_yaw - heading(point - one.position()))) < 5;
}

TEST(Villager, SwimsToTheSurface) {
    Hamlet hamlet;
    hamlet.world->fill({{-20, 56, -20}, {20, 63, 20}}, block("water"));
    const Resident& villager = hamlet.village.add_villager({0.5, 56, 0.5});
    EXPECT_TRUE(hamlet.run_until(200, [&] { return villager.position().y > 63; }));
}

TEST(Villager, FleesEachThreatButNotACreeperOrWhatItCannotSee) {
    const auto flight_from = [](std::string_view kind, bool is_hidden) {
        VillageOptions options = at_time(6000);
        options.player_always_near = false;
        Hamlet hamlet(options);
        const Resident& villager = hamlet.village.add_villager({4.5, 64, 0.5});
        villager.mob->idle = 100;
        if (is_hidden) {
            add_room(*hamlet.world, {{0, 64, 0}, {0, 65, 0}}, "stone");
        }
        hamlet.village.add(find_mob(kind), {0.5, 64, 0.5});
        hamlet.run(100);
        return apart(villager, {0.5, 64, 0.5});
    };
    for (const std::string_view kind : {"zombified_piglin", "vindicator", "vex"}) {
        EXPECT_GT(flight_from(kind, false), 8) << kind;
    }
    EXPECT_GT(flight_from("evoker", false), 12);
    EXPECT_EQ(flight_from("creeper", false), 4);
    EXPECT_EQ(flight_from("evoker", true), 4);
}

TEST(Villager, GoesIndoorsAtNightShutsTheDoorAndStaysUntilDay) {
    Hamlet hamlet(at_time(midnight));
    hamlet.build_house();
    const Resident& villager = hamlet.village.add_villager({-6.5, 64, 2.5});
    ASSERT_TRUE(hamlet.run_until(1500, "door_opened"));
    ASSERT_TRUE(hamlet.run_until(30, "door_closed"));
    EXPECT_EQ(hamlet.last("door_closed").tick - hamlet.last("door_opened").tick, 20);
    EXPECT_FALSE(hamlet.run_until(4000, [&] { return !house.contains(villager.cell()); }));
    EXPECT_GT(hamlet.count("started", "stay_indoors"), 0);

    hamlet.village.stage().apply(DayTime{1000});
    EXPECT_TRUE(hamlet.run_until(12000, [&] { return villager.position().x < 0; }));
}

TEST(Villager, SheltersFromRainOnlyWhereNoneFalls) {
    for (const bool is_rainless : {false, true}) {
        VillageOptions options = at_time(6000);
        options.weather = Weather::rain;
        options.is_rainless_biome = is_rainless;
        Hamlet hamlet(options);
        hamlet.build_house();
        hamlet.village.add_villager({-6.5, 64, 2.5});
        EXPECT_EQ(hamlet.run_until(1500, "started", "move_indoors"), is_rainless);
    }
}

TEST(Villager, ReturnsHomeFromBeyondTheRadius) {
    Hamlet hamlet;
    hamlet.build_house();
    hamlet.add_keeper({-4, 64, 4});
    hamlet.run(5);
    const Resident& villager = hamlet.village.add_villager({-55.5, 64, 0.5});
    EXPECT_TRUE(hamlet.run_until(900, [&] { return apart(villager, {0, 64, 0}) < 32; }));
    EXPECT_GT(hamlet.count("started", "return_home"), 0);
}

TEST(Villager, WandersOnlyNearAPlayer) {
    VillageOptions options = at_time(6000);
    options.player_always_near = false;
    Hamlet hamlet(options);
    const Resident& villager = hamlet.village.add_villager({0.5, 64, 0.5});
    hamlet.run(400);
    const Vec3 rest = villager.position();
    EXPECT_FALSE(hamlet.run_until(3000, [&] { return apart(villager, rest) > 0.1; }));
    hamlet.village.stage().add_player(rest + Vec3{20, 0, 0});
    EXPECT_TRUE(hamlet.run_until(3000, [&] { return apart(villager, rest) > 2; }));
}

TEST(Villager, StandsAndFacesANearPlayer) {
    Hamlet hamlet;
    const Resident& villager = hamlet.village.add_villager({0.5, 64, 0.5});
    hamlet.village.stage().add_player({2.5, 64, 0.5});
    hamlet.run(30);
    EXPECT_TRUE(faces(villager, {2.5, 64, 0.5}));
    EXPECT_EQ(villager.position(), (Vec3{0.5, 64, 0.5}));
}

TEST(Villager, WatchesAMob) {
    Hamlet hamlet;
    const Resident& villager = hamlet.add_keeper({0, 64, 0});
    hamlet.village.add(find_mob("cow"), {6.5, 64, 0.5});
    ASSERT_TRUE(hamlet.run_until(2000, "started", "watch_mob"));
    EXPECT_TRUE(hamlet.run_until(20, [&] { return faces(villager, {6.5, 64, 0.5}); }));
}

TEST(Villager, StandsStillToTradeAndRestocksAfterwards) {
    Hamlet hamlet;
    hamlet.build_house();
    hamlet.add_keeper({-4, 64, 4});
    hamlet.run(5);
    Resident& villager = hamlet.village.add_villager({-8.5, 64, 0.5});
    villager.health = 10;
    const CreatureId player = hamlet.village.stage().add_player({-12, 64, 0.5});
    hamlet.village.trade(villager, player, 0, 8);
    hamlet.run(2000);
    EXPECT_EQ(hamlet.count("traded"), 7);
    EXPECT_EQ(hamlet.count("trade_refused", "sold_out"), 1);
    EXPECT_EQ(villager.position(), (Vec3{-8.5, 64, 0.5}));
    EXPECT_TRUE(hamlet.run_until(20, [&] { return faces(villager, {-12, 64, 0.5}); }));
    EXPECT_TRUE(villager.life.willing);

    LivingVillage::end_trade(villager);
    EXPECT_FALSE(hamlet.run_until(39, "tier_unlocked"));
    EXPECT_TRUE(hamlet.run_until(1, "tier_unlocked"));
    EXPECT_GE(villager.stall.offers[0].stock, 9);
    EXPECT_EQ(villager.village()->reputation(LivingVillage::name_of_player(player)), 1);
    hamlet.run(300);
    EXPECT_EQ(villager.health, 14);

    hamlet.village.add_villager({-8.5, 64, 5.5}).is_newly_cured = true;
    hamlet.run(300);
    EXPECT_EQ(villager.village()->reputation(LivingVillage::name_of_player(player)), 6);
}

TEST(Villager, WalksToItsPartnerAndHasAChildUntilTheVillageIsFull) {
    Hamlet hamlet;
    hamlet.build_pen(2);
    add_doors(*hamlet.world, {8, 64, -4}, 9);
    const Resident& one = hamlet.village.add_villager({-1.5, 64, 0.5}, carrying(Produce::bread, 64));
    const Resident& other = hamlet.village.add_villager({2.5, 64, 0.5}, carrying(Produce::carrot, 64));
    ASSERT_TRUE(hamlet.run_until(60000, "born"));
    EXPECT_LE(apart(one, other.position()), 1.6);
    EXPECT_EQ(one.life.items(), 61);
    EXPECT_EQ(other.life.age, VillagerLife::parent_age - 1);
    const Resident& child = *hamlet.village.resident(hamlet.last("born").who);
    EXPECT_LT(child.box().size().y, 1);
    EXPECT_TRUE(hamlet.run_until(24000, "grew_up"));
    EXPECT_GT(child.box().size().y, 1.9);
    EXPECT_EQ(hamlet.count("born"), 1);
    EXPECT_EQ(hamlet.count("started", "play"), 0);
}

TEST(Figures, AFedPairInOneCellHasItsFirstChildAfterAbout5800Ticks) {
    constexpr int pairs = 60;
    VillageOptions options = at_time(6000);
    options.logs_goals = options.player_always_near = false;
    double total = 0;
    for (int pair = 0; pair < pairs; ++pair) {
        options.seed = pair;
        Hamlet hamlet(options);
        add_doors(*hamlet.world, {8, 64, -4}, 9);
        hamlet.add_keeper({0, 64, 0}, carrying(Produce::bread, 64));
        hamlet.village.add_villager({0.6, 64, 0.5}, carrying(Produce::bread, 64));
        ASSERT_TRUE(hamlet.run_until(100'000, "born"));
        total += static_cast<double>(hamlet.last("born").tick);
    }
    // One wait has a standard deviation of about 5,600.
    EXPECT_NEAR(total / pairs, 5800, 2.5 * 5600 / std::sqrt(pairs));
}

TEST(Villager, ThrowsFoodToAHungryNeighbour) {
    Hamlet hamlet;
    hamlet.build_pen(1);
    const Resident& rich =
        hamlet.village.add_villager({-0.5, 64, 0.5}, carrying(Produce::wheat, 40, Profession::farmer));
    const Resident& poor = hamlet.village.add_villager({1.5, 64, 0.5});
    ASSERT_TRUE(hamlet.run_until(3000, "shared", "bread"));
    EXPECT_EQ(rich.life.items(), 22);
    ASSERT_TRUE(hamlet.run_until(100, "picked_up", "bread"));
    EXPECT_EQ(poor.life.items(), 6);
}

TEST(Villager, HarvestsTheNearestRipeCropAndReplantsIt) {
    for (const bool griefs : {true, false}) {
        VillageOptions options = at_time(6000);
        options.mob_griefing = griefs;
        Hamlet hamlet(options);
        for (const auto& [x, crop] : {std::pair{2, "potatoes[age=1]"}, {4, "carrots[age=7]"}, {-9, "wheat[age=7]"}}) {
            hamlet.world->set({x, 63, 0}, block("farmland"));
            hamlet.world->set({x, 64, 0}, block(crop));
        }
        hamlet.village.add_villager({0.5, 64, 0.5}, {.profession = Profession::farmer});
        ASSERT_EQ(hamlet.run_until(300, "planted"), griefs);
        EXPECT_EQ(hamlet.world->block({4, 64, 0}), block(griefs ? "carrots[age=0]" : "carrots[age=7]"));
        EXPECT_EQ(hamlet.world->block({-9, 64, 0}), block("wheat[age=7]"));
    }
}

TEST(Crops, GrowAtTheGamesRateAndNotInTheDark) {
    Hamlet hamlet;
    const CellBox field{{-20, 64, -20}, {19, 64, 19}};
    hamlet.world->fill(field.grown(1).intersection({{-99, 63, -99}, {99, 63, 99}}), block("farmland[moisture=7]"));
    hamlet.world->fill(field, block("wheat"));
    add_room(*hamlet.world, {{26, 63, 0}, {28, 65, 8}}, "stone");
    hamlet.world->fill({{26, 63, 0}, {28, 63, 8}}, block("farmland[moisture=7]"));
    hamlet.world->fill({{26, 64, 0}, {28, 64, 8}}, block("wheat"));
    hamlet.add_keeper({0, 72, 0});
    hamlet.run(8192);
    const auto ages_in = [&](const CellBox& box) {
        double ages = 0;
        box.for_each(
            [&](Cell cell) { ages += static_cast<int>(hamlet.world->block(cell)) - static_cast<int>(block("wheat")); });
        return ages;
    };
    // Six random ticks each, and one chance in trunc(25 / 5) + 1.
    EXPECT_NEAR(ages_in(field) / field.volume(), 1, 0.08);
    EXPECT_EQ(ages_in({{26, 64, 0}, {28, 64, 8}}), 0);
}

TEST(Child, ChasesAPlaymate) {
    Hamlet hamlet;
    hamlet.build_pen(3);
    const Resident& child = hamlet.village.add_villager({-2.5, 64, 0.5}, {.age = -24000});
    const Resident& other = hamlet.village.add_villager({2.5, 64, 0.5}, {.age = -24000});
    ASSERT_TRUE(hamlet.run_until(8000, "started", "play"));
    hamlet.run(100);
    int ticks_close = 0;
    hamlet.run_until(800, [&] { return (ticks_close += apart(child, other.position()) < 2.5 ? 1 : 0) < 0; });
    EXPECT_GT(ticks_close, 600);
}

TEST(Child, TakesAGolemsPoppy) {
    Hamlet hamlet;
    hamlet.build_pen(3);
    const Resident& child = hamlet.village.add_villager({-2.5, 64, 0.5}, {.age = -1'000'000});
    const Resident& golem = hamlet.village.add(find_mob("iron_golem"), {2.5, 64, 0.5});
    ASSERT_TRUE(hamlet.run_until(300'000, "poppy_taken"));
    EXPECT_LT(apart(child, golem.position()), 2.1);
    EXPECT_LT(hamlet.last("poppy_taken").tick - hamlet.last("poppy_offered").tick, 400);
}

TEST(Golem, PatrolsTheDoorsAtNight) {
    Hamlet hamlet(at_time(midnight));
    add_doors(*hamlet.world, {-12, 64, 0}, 1);
    add_doors(*hamlet.world, {12, 64, 0}, 1);
    hamlet.add_keeper({0, 64, -6});
    const Resident& golem = hamlet.village.add(find_mob("iron_golem"), {-2, 64, 0.5});
    EXPECT_TRUE(hamlet.run_until(300, [&] { return apart(golem, {-12, 64, 0}) < 5.5; }));
    EXPECT_TRUE(hamlet.run_until(600, [&] { return apart(golem, {12, 64, 0}) < 9; }));
}

TEST(Golem, KillsAZombieAndSparesACreeper) {
    Hamlet hamlet(at_time(midnight));
    hamlet.build_pen(5);
    const Resident& golem = hamlet.village.add(find_mob("iron_golem"), {0.5, 64, 0.5});
    const Resident& creeper = hamlet.village.add(find_mob("creeper"), {2.5, 64, 0.5});
    const Resident& zombie = hamlet.village.add(find_mob("zombie"), {-4.5, 64, 4.5});
    hamlet.run(1000);
    EXPECT_FALSE(zombie.is_alive());
    EXPECT_EQ(hamlet.last("died").whom, golem.id);
    EXPECT_EQ(creeper.health, 20);
}

TEST(Golem, TurnsOnAPlayerWhoHurtsAVillagerUnlessAPlayerBuiltIt) {
    for (const bool is_built : {false, true}) {
        Hamlet hamlet;
        hamlet.build_house();
        const Resident& child = hamlet.add_keeper({-4, 64, 4}, {.age = -24000});
        hamlet.add_keeper({-4, 64, 8});
        hamlet.run(200);
        hamlet.village.add(find_mob("iron_golem"), {-8, 64, 0}).is_player_built = is_built;
        const CreatureId player = hamlet.village.stage().add_player({-8.5, 64, 7.5});
        hamlet.village.hurt(child.id, 20, "blow", player);
        EXPECT_EQ(child.village()->reputation(LivingVillage::name_of_player(player)), -5);
        EXPECT_FALSE(child.village()->is_breeding_paused(hamlet.village.manager().now()));
        hamlet.run(250);
        EXPECT_EQ(hamlet.last("hurt").who == player, !is_built);
    }
}

TEST(Zombie, HuntsAVillagerWhoRisesAgainOnHardAndBreedingPauses) {
    VillageOptions options = at_time(midnight);
    options.difficulty = Difficulty::hard;
    Hamlet hamlet(options);
    hamlet.build_pen(1);
    add_doors(*hamlet.world, {8, 64, -4}, 9);
    const Resident& villager = hamlet.village.add_villager({1.5, 64, 0.5});
    hamlet.run(200);
    hamlet.village.add(find_mob("zombie"), {-0.5, 64, 0.5});
    ASSERT_TRUE(hamlet.run_until(1000, "converted"));
    EXPECT_EQ(hamlet.count("hurt", "blow"), 7);
    EXPECT_EQ(hamlet.village.resident(hamlet.last("converted").who)->kind->name, "zombie_villager");
    const int now = hamlet.village.manager().now();
    EXPECT_TRUE(villager.village()->is_breeding_paused(now + 3599));
    EXPECT_FALSE(villager.village()->is_breeding_paused(now + 3600));
}

TEST(Zombie, BurnsByDayUnlessItIsABabyOrShaded) {
    Hamlet hamlet;
    hamlet.build_house();
    const Resident& adult = hamlet.village.add(find_mob("zombie"), {-40.5, 64, 0.5});
    const Resident& baby = hamlet.village.add(find_mob("zombie", {.baby = true}), {-40.5, 64, 9.5});
    const Resident& indoors = hamlet.village.add(find_mob("zombie"), {3.5, 64, 0.5});
    hamlet.run(420);
    EXPECT_FALSE(adult.is_alive());
    EXPECT_EQ(baby.health + indoors.health, 40);
}

TEST(LivingVillage, GivesOneResultForOneSeed) {
    const auto history = [](std::int64_t seed) {
        VillageOptions options = at_time(midnight);
        options.seed = seed;
        Hamlet hamlet(options);
        hamlet.build_house();
        for (int z = -6; z < 6; ++z) {
            hamlet.village.add_villager(base_of({-5, 64, z}));
        }
        hamlet.village.add(find_mob("zombie"), {-15, 64, 0});
        hamlet.run(1500);
        return hamlet.events;
    };
    EXPECT_TRUE(history(5) == history(5));
    EXPECT_FALSE(history(5) == history(6));
}

} // namespace
} // namespace mobwise::testing
