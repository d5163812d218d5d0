// Acceptance scenarios of fighting, fleeing, herding and eating.
#include "mobwise/wildlife/behaviours/chase.hpp"
#include "trial.hpp"

namespace mobwise::wildlife::testing {
namespace {

const ChaseOrder& chase_of(const Creature& creature) {
    return creature.find<Chase>()->order();
}

void check_chase(Trial& t, const Creature& chaser, double range, double least_time, double most_time, bool persistent) {
    t.equal("range", chase_of(chaser).range, range);
    t.within("time", chase_of(chaser).seconds, least_time, most_time);
    t.holds("persistence", chase_of(chaser).is_persistent == persistent);
}

/// Records the order with which the latest chase began.
void watch_chases(Trial& t, ChaseOrder& latest) {
    t.habitat.hooks().on_chase_start.emplace_back([&latest](Self& /*me*/, ChaseOrder& order) { latest = order; });
}

TEST(Scenario, S01TheDeadDoNothing) {
    mostly([](Trial& t) {
        t.spawn("gray_wolf");
        t.run(1);
        t.holds("active while alive", t.subject().active() != nullptr);
        t.hurt(1, {});
        t.equal("active again", t.until([&] { return t.subject().active() != nullptr; }, 5), too_late);
    });
}

TEST(Scenario, S02AWolfNoticesANearPlayerByDay) {
    mostly([](Trial& t) {
        t.spawn_only("gray_wolf", {"chase"});
        t.player(ahead(3.5));
        t.within("start", t.until_event("chase_started", 5), 2.8, 3.5);
        check_chase(t, t.subject(), 10, 7.5, 10, false);
    });
    mostly([](Trial& t) {
        t.spawn_only("gray_wolf", {"chase"});
        t.player(ahead(5));
        t.equal("start", t.until_event("chase_started", 30), too_late);
    });
}

TEST(Scenario, S03ANightChaseIsPersistent) {
    mostly([](Trial& t) {
        t.habitat.set_sky(0);
        t.spawn_only("gray_wolf", {"chase"});
        t.player(ahead(9));
        t.within("start", t.until_event("chase_started", 5), 2.8, 3.5);
        check_chase(t, t.subject(), 16, 11.25, 15, true);
    });
}

TEST(Scenario, S04AHurtWolfStrikesBack) {
    mostly([](Trial& t) {
        ChaseOrder order;
        watch_chases(t, order);
        t.spawn_only("gray_wolf", {"chase"});
        t.hurt(0.1, t.player(ahead(5)));
        t.step();
        t.equal("range", order.range, 30);
        t.equal("time", order.seconds, 60);
        t.within("first hit", dt + t.until_event("injured", 3), 1.3, 2);
        for (int hit = 0; hit < 5; ++hit) {
            t.within("injury", t.last("injured").amount, 0.08, 0.12);
            t.equal("next hit", t.until_event("injured", 3), 1);
        }
    });
}

TEST(Scenario, S05AChaseEndsOutOfRange) {
    mostly([](Trial& t) {
        t.spawn_only("gray_wolf", {"chase"});
        const CreatureId player = t.player(ahead(5));
        t.hurt(0.1, player);
        t.run(1);
        t.habitat.move_player(player, ahead(80));
        t.within("end", t.until_inactive("chase", 6), 3, 4);
    });
}

TEST(Scenario, S06InAPeacefulWorldOnlyAHurtWolfAttacks) {
    const auto play = [](Trial& t) {
        t.habitat.set_sky(0);
        t.spawn_only("gray_wolf", {"chase"});
        const CreatureId player = t.player(ahead(5));
        t.equal("unprovoked", t.until_event("chase_started", 20), too_late);
        t.hurt(0.1, player);
        t.run(3);
        t.holds("hits the player", t.last("injured").who == player);
    };
    mostly(play, land(), false);
}

TEST(Scenario, S07ATouchedMooseChases) {
    mostly([](Trial& t) {
        t.spawn("moose");
        t.player(ahead(-0.95));
        t.step();
        check_chase(t, t.subject(), 7, 7, 7, false);
    });
}

TEST(Scenario, S08OneCowInTenStrikesBack) {
    const auto chases = sample(2000, [](Trial& t) {
        t.spawn("brown_cow");
        t.hurt(0.1, t.player(ahead(3)));
        t.step();
        return t.count("chase_started");
    });
    EXPECT_TRUE(is_within(mean(chases), 0.08, 0.12));
}

TEST(Scenario, S09WolvesNearTheAttackerJoinIn) {
    mostly([](Trial& t) {
        t.spawn("gray_wolf");
        const CreatureId near = t.spawn("gray_wolf", ahead(5 + 15));
        const CreatureId far = t.spawn("gray_wolf", ahead(5 - 17));
        const CreatureId player = t.player(ahead(5));
        t.hurt(0.1, player);
        t.step();
        check_chase(t, t[near], 20, 30 - dt, 30, false);
        t.holds("the first joins", chase_of(t[near]).target == player);
        t.holds("the second does not", !t[far].find<Chase>()->has_target());
    });
}

TEST(Scenario, S10ABadlyHurtWolfFlees) {
    mostly([](Trial& t) {
        t.spawn("gray_wolf");
        const CreatureId player = t.player(ahead(5));
        t.hurt(0.5, player);
        t.run(1);
        t.holds("chases", t.is_active("chase"));
        t.hurt(0.2, player);
        t.within("flees", t.until_active("flee", 1), 0, 0.15);
        t.equal("bid", t.bid("flee"), 300);
    });
}

TEST(Scenario, S11AKillerGoesToTheCorpse) {
    mostly([](Trial& t) {
        t.spawn("gray_wolf");
        const CreatureId cow = t.spawn_only("brown_cow", {}, ahead(12));
        t.direct([&](Self& me) { me.creature.find<Chase>()->start_chase(me, {cow, 30, 60, true}); });
        t.run(1);
        t.habitat.injure(cow, {1});
        const double ended = t.until_inactive("chase", 1);
        t.within("end", ended, 0, 0.5);
        t.within("graze", ended + t.until([&] { return t.bid("graze") == 5; }, 5), 1, 3.5);
    });
}

TEST(Scenario, S12ATigerIsHungryATenthOfTheTime) {
    mostly([](Trial& t) {
        t.spawn_only("tiger", {"chase"});
        const CreatureId zebra = t.spawn_only("zebra", {}, ahead(3));
        double hungry = 0;
        t.direct([](Self& me) { me.creature.find<Chase>()->suppress(me, true); });
        const std::function<void(Self&)> weigh = [&](Self& me) {
            hungry += me.creature.find<Chase>()->score(me, *me.senses.see(zebra), 10) > 0 ? dt : 0;
        };
        for (int step = 0; step < step_at(200); ++step) {
            t.step();
            t.direct(weigh);
        }
        t.within("seconds", hungry, 19.9, 20.1);
    });
}

TEST(Scenario, S13AHurtZebraRunsOff) {
    mostly([](Trial& t) {
        t.spawn_only("zebra", {"flee"});
        t.hurt(0.1, t.player(ahead(-2)));
        t.within("bids", t.until_bid("flee", 1), 0, 0.15);
        t.equal("bid", t.bid("flee"), 100);
        t.run(4);
        t.within("distance", distance(t.position(), ahead(-2)), 14, too_late);
    });
}

TEST(Scenario, S14OnlyALoudNoiseStartles) {
    mostly([](Trial& t) {
        t.spawn_only("zebra", {"flee"});
        t.habitat.make_noise({ahead(-2), 0.5, 30});
        t.equal("soft", t.until_bid("flee", 1), too_late);
        t.habitat.make_noise({ahead(-2), 1, 30});
        t.run(0.15);
        t.equal("loud", t.bid("flee"), 5);
    });
}

TEST(Scenario, S15AHurtFishDartsAway) {
    const auto play = [](Trial& t) {
        t.spawn_only("bass", {"flee_water"}, ahead(0, 5));
        t.hurt(0.1, t.player(ahead(-2, 5)));
        t.step();
        t.equal("bid", t.bid("flee_water"), 100);
        t.run(3);
        t.within("distance", distance(t.position(), ahead(-2, 5)), 7, 11.5);
        t.holds("in water", t.subject().body.immersion > 0);
    };
    mostly(play, sea());
}

TEST(Scenario, S16ARavenFleesWhatIsNearAndAhead) {
    for (const double place : {13, 15, -5}) {
        mostly([&](Trial& t) {
            t.spawn_only("raven", {"flee_air"});
            t.player(ahead(place));
            const double flees = t.until_active("flee_air", 5);
            t.within("flight", flees, place == 13 ? 0 : too_late, place == 13 ? 1.1 : too_late);
            t.equal("bid", t.bid("flee_air"), place == 13 ? 100 : 0);
        });
    }
}

TEST(Scenario, S17AWolfShunsFireAtNight) {
    const auto set_scene = [](Trial& t, double sky, int blocks) {
        t.habitat.set_sky(sky);
        t.spawn_only("gray_wolf", {"shun_fire"}, {0, 64, 0});
        t.habitat.set_campfires({{blocks, 64, 0}});
        return t.until_bid("shun_fire", 1.05);
    };
    mostly([&](Trial& t) {
        set_scene(t, 0, 6);
        t.equal("near", t.bid("shun_fire"), 250);
        t.run(6);
        t.within("distance", distance(t.position(), {6, 64, 0}), 12, too_late);
    });
    mostly([&](Trial& t) {
        set_scene(t, 0, 15);
        t.within("far", t.bid("shun_fire"), 1, 5);
    });
    mostly([&](Trial& t) { t.equal("by day", set_scene(t, 1, 6), too_late); });
}

TEST(Scenario, S18ShunningOnlyTakesOverAWalk) {
    mostly([](Trial& t) {
        t.spawn_only("zebra", {"shun_player"});
        t.player(ahead(8));
        t.until_bid("shun_player", 1);
        t.within("bid", t.bid("shun_player"), 7.455, 7.465);
        t.run(20);
        t.holds("never moves", t.position() == origin);
    });
    mostly([](Trial& t) {
        t.spawn("zebra");
        t.player(ahead(8));
        t.run(60);
        t.within("distance", distance(t.position(), ahead(8)), 32, too_late);
    });
}

TEST(Scenario, S19AStrayRejoinsItsHerd) {
    for (const auto& [blocks, bid] : {std::pair(12.0, 0), {14, 1}, {20, 3}, {24, 50}, {30, 250}}) {
        mostly([&, away = blocks, wanted = bid](Trial& t) {
            t.spawn_only("zebra", {"herd"});
            for (const double aside : {-1.2, 0.0, 1.2}) {
                t.habitat.spawn("zebra", ahead(away) + Vec3{0, 0, aside}, {.is_held = true});
            }
            t.until_bid("herd", 1.05);
            t.equal("bid", t.bid("herd"), wanted);
            if (wanted > 0) {
                t.until([&] { return t.bid("herd") == 0; }, 30);
                t.within("quits at", distance(t.position(), ahead(away * 0.75)), 5, 7);
            }
        });
    }
}

TEST(Scenario, S20AWhistleDrivesACow) {
    const auto advances = sample(100, [](Trial& t) {
        t.spawn_only("brown_cow", {"driven", "herd"});
        t.habitat.whistle(t.player(ahead(-8)));
        t.step();
        t.equal("bid", t.bid("driven"), 7);
        t.within("quits", t.until([&] { return t.bid("driven") == 0; }, 10), 4.8, 5.2);
        return t.position().x - origin.x;
    });
    EXPECT_TRUE(is_within(mean(advances), 9, 12.5));
}

TEST(Scenario, S21AWolfEatsDroppedMeat) {
    mostly([](Trial& t) {
        t.spawn_only("gray_wolf", {"eat_item"});
        t.habitat.drop({ahead(8), Food::meat});
        t.within("bids", t.until_bid("eat_item", 1), 0, 0.15);
        t.within("bid", t.bid("eat_item"), 5, 10);
        t.within("eaten", t.until_event("ate", 15), 6.5, 10);
        t.equal("satiation", t.subject().satiation(t.habitat.now()), 1);
        t.holds("gone", t.habitat.items().empty());
    });
}

TEST(Scenario, S22AMealIsTwoUnitsOnAverage) {
    const auto meals = sample(1000, [](Trial& t) {
        t.spawn_only("gray_wolf", {"eat_item"});
        t.habitat.drop({ahead(8), Food::meat, 40});
        t.until_event("ate", 30);
        t.until_inactive("eat_item", 5);
        return 40.0 - t.habitat.items()[0].count;
    });
    EXPECT_TRUE(is_within(mean(meals), 1.85, 2.2));
}

TEST(Scenario, S45AFactorActsForOneStep) {
    mostly([](Trial& t) {
        t.spawn("gray_wolf");
        t.habitat.hooks().on_factors_update.emplace_back([](Self& me, Factors& factors) {
            if (me.step == 1) {
                factors.multiply(factor::speed, 1.2);
                factors.add(factor::speed, 0.1);
                factors.multiply(factor::speed, 1.2);
                factors.multiply(factor::speed, std::numeric_limits<double>::infinity());
            }
        });
        for (const double wanted : {1.0, 1.54, 1.0}) {
            t.step();
            t.equal("speed", t.subject().factors[factor::speed], wanted);
        }
    });
}

TEST(Scenario, S46HooksCanCalmHuntersAndBirds) {
    mostly([](Trial& t) {
        t.habitat.set_sky(0);
        t.habitat.hooks().score_target.emplace_back(
            [](Self& /*me*/, TargetScore& target) { target.score = target.candidate.is_player ? 0 : target.score; });
        t.spawn_only("gray_wolf", {"chase"});
        t.player(ahead(9));
        t.equal("chase", t.until_event("chase_started", 10), too_late);
    });
    mostly([](Trial& t) {
        t.habitat.hooks().is_predator.emplace_back([](Self& /*me*/, Threat& threat) { threat.is_predator = false; });
        t.spawn_only("raven", {"flee_air"});
        t.player(ahead(13));
        t.equal("flight", t.until_bid("flee_air", 10), too_late);
    });
}

} // namespace
} // namespace mobwise::wildlife::testing
