// Acceptance scenarios of needs, mounts, pastimes and getting about.
#include "mobwise/wildlife/behaviours/carry_rider.hpp"
#include "trial.hpp"

namespace mobwise::wildlife::testing {
namespace {

int level(const Trial& t) {
    return t.subject().find<CarryRider>()->level();
}

void change_speed(Trial& t, CreatureId rider, int change, int times = 1) {
    for (int order = 0; order < times; ++order) {
        t.habitat.ride(rider, {.speed_change = change});
        t.step();
    }
}

CreatureId ride_a_horse(Trial& t) {
    t.spawn_only("horse_saddled", {"carry_rider"});
    const CreatureId rider = t.rider();
    t.within("heeds", t.until_active("carry_rider", 2), 0, 1.1);
    t.equal("bid", t.bid("carry_rider"), 275);
    return rider;
}

void send_a_wolf(Trial& t, double speed, const Manner& manner = {}) {
    t.spawn_only("gray_wolf", {});
    t.direct([&](Self& me) { me.go(ahead(10), speed, 1, manner); });
}

double until_stuck(Trial& t, double most_seconds) {
    return t.until([&] { return t.subject().navigator.is_stuck(); }, most_seconds);
}

/// From `x` on, for as far as matters.
constexpr CellBox beyond(int x, int low, int high, int depth = 200) {
    return {{x, low, -1000}, {x + depth - 1, high, 1000}};
}

/// Checks the part of ten hours alone in which each behaviour has control.
void expect_shares(std::string_view species, std::initializer_list<std::pair<std::string_view, double>> shares,
                   double margin) {
    std::map<std::string_view, double> seconds;
    sample(10, [&](Trial& t) {
        t.spawn(species);
        t.run(3600);
        for (const Event& event : t.events) {
            const double left = 3600 - static_cast<double>(event.tick) * dt;
            seconds[event.detail] += event.what == "behaviour_started" ? left : 0;
            seconds[event.detail] -= event.what == "behaviour_stopped" ? left : 0;
        }
        return 0;
    });
    for (const auto& [behaviour, percent] : shares) {
        EXPECT_NEAR(seconds[behaviour] / 360, percent, margin) << behaviour;
    }
}

TEST(Scenario, S23AnOrcaComesUpToBreathe) {
    const auto play = [](Trial& t) {
        t.spawn("orca", ahead(0, 9.875 - 8));
        t.direct([](Self& me) { me.creature.air = 0.375; });
        t.step();
        t.within("bid", t.bid("breathe"), 199, 201);
        t.within("full", t.until([&] { return t.subject().air == 1; }, 20), 0, 12);
        t.within("quits", t.until_inactive("breathe", 10), 3.5, 4.5);
    };
    mostly(play, sea());
}

TEST(Scenario, S24AStrandedFishFlopsAndDies) {
    const auto jumps = sample(100, [](Trial& t) {
        t.spawn("bass");
        t.within("flops", t.until_active("flop", 5), 3, 3.2);
        int orders = 0;
        for (int step = 0; step < step_at(10); ++step) {
            t.step();
            orders += t.subject().orders.jump > 0 ? 1 : 0;
        }
        t.until_event("died", 20);
        t.within("dies", t.habitat.now(), 18, 20);
        return orders;
    });
    EXPECT_TRUE(is_within(mean(jumps), 22, 28));
}

TEST(Scenario, S25AHorseGallopsForAWhile) {
    mostly([](Trial& t) {
        change_speed(t, ride_a_horse(t), +1, 3);
        t.run(5);
        t.within("speed", t.subject().body.velocity.length() / t.subject().walk, 0.92, 0.97);
        t.within("slows", 5 + t.until([&] { return level(t) == 3; }, 10), 8, 12);
    });
}

TEST(Scenario, S26AHorseStopsBackingAndStopsAtAWall) {
    mostly([](Trial& t) {
        change_speed(t, ride_a_horse(t), -1);
        t.equal("level", level(t), 0);
        t.equal("stops", t.until([&] { return level(t) == 1; }, 5), 1.25);
    });
    const auto play = [](Trial& t) {
        change_speed(t, ride_a_horse(t), +1, 2);
        t.until([&] { return t.subject().body.is_stopped_by_block; }, 10);
        t.equal("level", level(t), 3);
        t.within("stops", t.until([&] { return level(t) == 1; }, 5), 0, 1.25);
    };
    mostly(play, land({{beyond(8, 64, 66), "stone"}}));
}

TEST(Scenario, S27AWildHorseThrowsItsRider) {
    auto times = sample(200, [](Trial& t) {
        t.spawn("horse");
        t.rider();
        t.until_bid("buck", 20);
        t.equal("bid", t.bid("buck"), 220);
        t.equal("early injury", t.until_event("injured", 2.9), too_late);
        t.until_event("thrown", 60);
        return t.habitat.now();
    });
    std::ranges::sort(times);
    EXPECT_TRUE(is_within(times[100], 10, 18));
}

TEST(Scenario, S28ADonkeyBalks) {
    mostly([](Trial& t) {
        t.spawn("donkey");
        t.rider();
        t.within("balks", t.until_active("balk", 20), 0, 8);
        t.within("lasts", t.until_inactive("balk", 130), 60, 122);
    });
}

TEST(Scenario, S29ASaddledDonkeyBalksUntilFed) {
    const auto times = sample(100, [](Trial& t) {
        t.spawn("donkey_saddled");
        const CreatureId rider = t.rider();
        const double balks = t.until_active("balk", 600);
        t.run(1);
        const Vec3 place = t.position();
        change_speed(t, rider, +1, 2);
        t.run(2);
        t.within("moves", distance(t.position(), place), 0, 0.1);
        t.equal("refusals", t.count("refused"), 2);
        t.direct([](Self& me) { me.creature.feed(1, me.now); });
        t.within("obeys", t.until_active("carry_rider", 5), 0, 1.1);
        change_speed(t, rider, +1);
        t.equal("level", level(t), 2);
        return balks;
    });
    EXPECT_TRUE(is_within(mean(times), 30, 50));
}

TEST(Scenario, S30AHorseComesToTheWhistle) {
    mostly([](Trial& t) {
        t.spawn_only("horse_saddled", {"follow_call"});
        t.habitat.whistle(t.player(ahead(30)));
        t.within("bids", t.until_bid("follow_call", 2), 0.5, 0.6);
        t.equal("bid", t.bid("follow_call"), 270);
        t.within("arrives", t.until([&] { return distance(t.position(), ahead(30)) < 5; }, 10), 4, 6);
        t.until_inactive("follow_call", 30);
        t.within("quits", t.habitat.now(), 11, 14);
    });
}

TEST(Scenario, S31AZebraStepsAside) {
    mostly([](Trial& t) {
        t.spawn_only("zebra", {"step_aside"});
        t.player(ahead(-0.79));
        t.step();
        t.equal("bid", t.bid("step_aside"), 6);
        t.run(5);
        t.within("ends", t.position().x - origin.x, 0.8, 2);
    });
}

TEST(Scenario, S32ACowStaresNowAndThen) {
    mostly([](Trial& t) {
        t.spawn_only("brown_cow", {"stare"});
        t.player(ahead(8));
        for (int stare = 0; stare < 3; ++stare) {
            t.within("pause", t.until_active("stare", 30), 8, 30);
            t.within("stare", t.until_inactive("stare", 20), 6, 12.1);
        }
    });
}

TEST(Scenario, S33AWolfSeeksASleeper) {
    mostly([](Trial& t) {
        t.habitat.set_sky(0);
        t.spawn_only("gray_wolf", {"seek_player"});
        t.habitat.set_asleep(t.player(ahead(40)), true);
        t.until_bid("seek_player", 2);
        t.equal("bid", t.bid("seek_player"), 5);
        t.run(40);
        t.within("halts", distance(t.position(), ahead(40)), 6.5, 8);
    });
}

TEST(Scenario, S34AWolfHowlsAtNight) {
    const auto howls = sample(10, [](Trial& t) {
        t.habitat.set_sky(0);
        t.spawn_only("gray_wolf", {"howl"});
        while (t.until_active("howl", 3600 - t.habitat.now()) != too_late) {
            t.within("lasts", t.until_inactive("howl", 10), 5, 6.1);
        }
        return t.count("howled");
    });
    EXPECT_TRUE(is_within(mean(howls), 43, 56));
}

TEST(Scenario, S35ABuriedRayStings) {
    const auto yellow = [](Trial& t) {
        t.spawn_only("yellow_ray", {"burrow", "flee_water"});
        const CreatureId player = t.player(ahead(10));
        t.within("buried", t.until_event("buried", 20), 0, 10);
        t.run(3);
        t.habitat.move_player(player, ahead(0.5));
        t.step();
        t.holds("stings the player", t.last("injured").who == player);
        t.within("sting", t.last("injured").amount, 0.56, 0.84);
    };
    mostly(yellow, sea());
    const auto brown = [](Trial& t) {
        t.spawn_only("brown_ray", {"burrow", "flee_water"});
        t.equal("buried", t.until_event("buried", 60), too_late);
    };
    mostly(brown, sea());
}

TEST(Scenario, S36ADuckLaysEggs) {
    const auto eggs = sample(6, [](Trial& t) {
        t.spawn_only("duck", {"lay_egg"});
        while (t.until_event("laid_egg", 10'000 - t.habitat.now()) != too_late) {
            // It has already fallen for one step.
            const Vec3 thrown = t.habitat.items().back().velocity * (1 / (1 - 0.5 * dt)) + up(10 * dt);
            t.equal("speed", thrown.length(), 3);
            t.within("backward", dot(thrown, t.subject().body.facing), -3, -2.9);
        }
        return t.count("laid_egg");
    });
    EXPECT_TRUE(is_within(mean(eggs), 33, 46));
}

TEST(Scenario, S37ALoneCowsDay) {
    expect_shares("brown_cow", {{"look_about", 40}, {"wander", 33}, {"graze", 28}}, 4);
}

TEST(Scenario, S38ALoneRavensDay) {
    expect_shares("raven", {{"peck", 49}, {"wander_air", 30}, {"look_about", 20}}, 6);
}

TEST(Scenario, S39BirdsCruiseAndFishSwimAbout) {
    mostly([](Trial& t) {
        t.spawn_only("raven", {"wander_air"});
        t.run(5);
        double sum = 0;
        for (int second = 0; second < 115; ++second) {
            t.run(1);
            sum += t.position().y - origin.y;
        }
        t.within("height", sum / 115, 6, 7.5);
    });
    const auto swim = [](Trial& t) {
        t.spawn("bass", ahead(0, 5));
        double swum = 0;
        for (int step = 0; step < step_at(120); ++step) {
            const Vec3 before = t.position();
            t.step();
            swum += distance(t.position(), before);
            t.holds("never flops", !t.is_active("flop"));
        }
        t.within("distance", swum, 95, 135);
    };
    mostly(swim, sea());
}

TEST(Scenario, S40AWallStopsAWolfUnlessItMaySearch) {
    const auto walled = land({{{{5, 64, -5}, {5, 66, 5}}, "stone"}});
    const auto straight = [](Trial& t) {
        send_a_wolf(t, 1);
        t.within("stuck", until_stuck(t, 10), 2, 3.2);
    };
    mostly(straight, walled);
    const auto searching = [](Trial& t) {
        send_a_wolf(t, 1, {.search_nodes = 500});
        const Navigator& navigator = t.subject().navigator;
        t.until([&] { return navigator.state() == "path"; }, 10);
        t.run(0.5);
        t.equal("speed", navigator.pilot().course().speed, 0.75);
        t.until([&] { return navigator.is_done(); }, 20);
        t.within("arrives", t.habitat.now(), 8, 12);
        t.within("distance", distance(t.position(), ahead(10)), 0, 1);
        t.equal("searches", t.count("searched"), 1);
    };
    mostly(searching, walled);
}

TEST(Scenario, S41AFruitlessSearchCongests) {
    const auto play = [](Trial& t) {
        send_a_wolf(t, 1, {.search_nodes = 2000});
        t.until_event("searched", 10);
        t.equal("congestion", t.subject().navigator.congestion(), 1000);
        t.within("next search", t.until_event("searched", 60), 25, 35);
    };
    mostly(play, land({{beyond(5, 64, 66, 1), "stone"}}));
}

TEST(Scenario, S42JigglingGivesUpInAPit) {
    const auto play = [](Trial& t) {
        send_a_wolf(t, 1, {.may_jiggle = true});
        t.within("stuck", until_stuck(t, 30), 0, 20);
        t.equal("random moves", t.subject().navigator.random_moves(), 4);
    };
    mostly(play, land({{beyond(-100, 64, 66), "stone"}, {{{-1, 64, -1}, {1, 66, 1}}, "air"}}));
}

TEST(Scenario, S43StepsAndFire) {
    for (const int height : {1, 2}) {
        const auto play = [&](Trial& t) {
            send_a_wolf(t, 0.5);
            t.run(15);
            t.equal("height", t.position().y - origin.y, height == 1 ? 1 : 0);
        };
        mostly(play, land({{beyond(5, 64, 63 + height), "stone"}}));
    }
    const auto play = [](Trial& t) {
        send_a_wolf(t, 0.5);
        t.within("stuck", until_stuck(t, 10), 0, 10);
        t.run(1);
        t.within("short", 5 - t.position().x, 1.3, 2.2);
    };
    mostly(play, land({{beyond(5, 64, 64, 1), "fire"}}));
}

TEST(Scenario, S44DropsThatAWolfDares) {
    struct Case {
        double speed;
        int drop;
        bool is_taken;
    };
    for (const Case& wanted : {Case{0.5, 4, true}, {0.5, 5, false}, {1, 6, true}, {1, 7, false}}) {
        const auto play = [&](Trial& t) {
            send_a_wolf(t, wanted.speed);
            t.run(8);
            t.equal("fall", origin.y - t.position().y, wanted.is_taken ? wanted.drop : 0);
        };
        mostly(play, land({{beyond(5, 64 - wanted.drop, 63), "air"}}));
    }
}

} // namespace
} // namespace mobwise::wildlife::testing
