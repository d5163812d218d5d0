#include "mobwise/tactics/forecast.hpp"

#include "mobwise/core/error.hpp"
#include "mobwise/core/thread_pool.hpp"

#include <random>

namespace mobwise::tactics {
namespace {

void check_rounds(std::int64_t rounds, const Battle& battle) {
    const std::int64_t most =
        most_work / battle.field().width() / battle.field().height() / std::max(battle.unit_count(), 1);
    if (rounds > most) {
        fail("That means playing {} rounds, and the limit for so large a battle is {}; ask for less.", rounds, most);
    }
}

/// Calls `play(worker, index, planner)` for each index below `count`.
template <typename Play>
void share_out(ThreadPool& pool, std::size_t count, const Workers& workers, Play play) {
    std::vector<Planner> planners(pool.size());
    std::atomic<std::size_t> done = 0;
    pool.run(count, 1 + count / 1024, [&](std::size_t worker, std::size_t first, std::size_t end) {
        for (std::size_t index = first; index < end; ++index) {
            play(worker, index, planners[worker]);
        }
        done += end - first;
        if (worker == 0) {
            workers.progress(static_cast<double>(done), static_cast<double>(count));
        }
    });
}

WhatIf reply_to(Battle battle, int slot, Spot to, Planner& planner) {
    WhatIf outcome{to};
    battle.move(slot, to);
    play_reply(battle, planner, [&](const Battle& before, const Decision& decision, const Battle& after) {
        const Unit& mover = before[decision.unit];
        if (mover.side == Side::enemy && (decision.to != mover.at || !decision.action.is_none())) {
            outcome.moves.push_back(decision);
        }
        for (int other = 0; !decision.action.is_none() && other < before.unit_count(); ++other) {
            const int loss = std::max(0, before[other].troops - after[other].troops);
            (before[other].side == Side::enemy ? outcome.enemy_loss : outcome.side_loss) += loss;
            outcome.own_loss += other == slot ? loss : 0;
            if (loss > 0 && after[other].has_left()) {
                outcome.routed.push_back(other);
            }
        }
    });
    return outcome;
}

void add(UnitOdds::Choice choice, std::vector<UnitOdds::Choice>& choices) {
    const auto found = std::ranges::find_if(
        choices, [&](const auto& other) { return other.to == choice.to && other.action == choice.action; });
    if (found == choices.end()) {
        choices.push_back(choice);
    } else {
        found->runs += choice.runs;
    }
}

void add(const UnitOdds& some, UnitOdds& sum) {
    sum.total_loss += some.total_loss;
    sum.worst_loss = std::max(sum.worst_loss, some.worst_loss);
    sum.runs_routed += some.runs_routed;
    sum.runs_confused += some.runs_confused;
    for (const UnitOdds::Choice& choice : some.choices) {
        add(choice, sum.choices);
    }
}

void obey_where_possible(Battle& battle, std::span<const Order> orders, Scout& scout) {
    for (const Order& order : orders) {
        for (const Order& attempt : {order, Order{order.unit, order.to}}) {
            if (objection_to(attempt, battle, scout).empty()) {
                obey(battle, attempt);
                break;
            }
        }
    }
}

} // namespace

std::vector<WhatIf> what_if(const Battle& battle, int slot, const Workers& workers) {
    Scout scout;
    scout.survey(battle, slot);
    const std::vector<Spot> stops = scout.stops();
    check_rounds(std::ssize(stops), battle);
    std::vector<WhatIf> outcomes(stops.size());
    ThreadPool pool(workers.threads);
    share_out(pool, stops.size(), workers, [&](std::size_t /*worker*/, std::size_t index, Planner& planner) {
        outcomes[index] = reply_to(battle, slot, stops[index], planner);
    });
    return outcomes;
}

std::vector<UnitOdds> odds(const Battle& battle, std::span<const Order> orders, int runs, std::uint32_t seed,
                           const Workers& workers) {
    check_rounds(runs, battle);
    // Neighbouring states of the game's generator give related rolls, so the states come from a better one.
    std::vector<std::uint32_t> states(runs);
    std::ranges::generate(states, std::mt19937(seed));
    ThreadPool pool(workers.threads);
    std::vector<UnitOdds> sums(battle.units().size());
    std::vector<std::vector<UnitOdds>> tallies(pool.size(), sums);
    std::vector<Scout> scouts(pool.size());
    share_out(pool, states.size(), workers, [&](std::size_t worker, std::size_t run, Planner& planner) {
        Battle played = battle;
        played.dice = {Dice::Kind::seeded, states[run]};
        obey_where_possible(played, orders, scouts[worker]);
        play_reply(played, planner, [&](const Battle& /*before*/, const Decision& decision, const Battle& /*after*/) {
            add({decision.to, decision.action, 1}, tallies[worker][decision.unit].choices);
        });
        for (int slot = 0; slot < battle.unit_count(); ++slot) {
            const Unit& unit = played[slot];
            const int loss = battle[slot].troops - unit.troops;
            add({loss, loss, unit.has_left() ? 1 : 0, unit.is_confused && !unit.has_left() ? 1 : 0},
                tallies[worker][slot]);
        }
    });
    for (std::size_t slot = 0; slot < sums.size(); ++slot) {
        for (const std::vector<UnitOdds>& tally : tallies) {
            add(tally[slot], sums[slot]);
        }
        std::ranges::sort(sums[slot].choices, {}, [](const UnitOdds::Choice& choice) {
            return std::tuple(-choice.runs, choice.to.y, choice.to.x, choice.action.target, choice.action.stratagem);
        });
    }
    return sums;
}

} // namespace mobwise::tactics
