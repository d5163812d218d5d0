#include "mobwise/tactics/phase.hpp"

namespace mobwise::tactics {
namespace {

void carry_out(Battle& battle, const Decision& decision) {
    if (Unit& unit = battle[decision.unit]; unit.mode != decision.mode) {
        unit.mode = decision.mode;
        unit.quarry = nobody;
        unit.goal.reset();
    }
    battle.move(decision.unit, decision.to);
    act(battle, decision.unit, decision.action);
}

} // namespace

std::vector<int> acting_order(const Battle& battle, Side side) {
    std::vector<int> order;
    order.reserve(battle.units().size());
    const auto group_of = [&](const Unit& unit) {
        const int when_afield = unit.is_weak() ? 1 : 2;
        return battle.field().terrain(unit.at).restores() ? 0 : when_afield;
    };
    for (int group = 0; group < 3; ++group) {
        for (int slot = 0; slot < battle.unit_count(); ++slot) {
            if (const Unit& unit = battle[slot]; unit.side == side && !unit.has_left() && group_of(unit) == group) {
                order.push_back(slot);
            }
        }
    }
    return order;
}

void play_phase(Battle& battle, Side side, Planner& planner, const TurnWatcher& watcher) {
    if (side == Side::enemy) {
        run_upkeep(battle, side);
    }
    play_turns(battle, side, planner, watcher);
}

void play_turns(Battle& battle, Side side, Planner& planner, const TurnWatcher& watcher) {
    std::optional<Battle> before;
    for (const int slot : acting_order(battle, side)) {
        if (watcher) {
            before = battle;
        }
        const Decision decision = planner.decide(watcher ? *before : battle, slot, battle.dice);
        carry_out(battle, decision);
        if (watcher) {
            watcher(*before, decision, battle);
        }
    }
}

void play_reply(Battle& battle, Planner& planner, const TurnWatcher& watcher) {
    play_phase(battle, Side::ally, planner, watcher);
    play_phase(battle, Side::enemy, planner, watcher);
}

} // namespace mobwise::tactics
