#include "mobwise/tactics/planner.hpp"

#include <cstdlib>

namespace mobwise::tactics {

Decision Planner::decide(const Battle& battle, int slot, Dice& dice) {
    const Unit& unit = battle[slot];
    Decision decision{.unit = slot, .to = unit.at, .mode = unit.mode};
    coordinates_.assign(battle.field().cell_count(), 0);
    stops_.clear();
    has_reverse_map_ = false;
    scout_.survey(battle, slot, unit.is_confused || unit.mode == Mode::hold ? 0 : unit.movement());
    if (unit.is_confused) {
        return decision;
    }
    if (unit.quarry != nobody && battle[unit.quarry].has_left()) {
        decision.mode = Mode::attack;
    }
    decision.nearest = scout_.nearest_foe();
    if (unit.is_weak()) {
        for (const int cell : battle.field().restoring_cells()) {
            coordinates_[cell] = 50;
        }
    }
    decision.plan = choose_plan(battle, decision);
    if (decision.plan != Plan::idle && decision.plan != Plan::stuck) {
        score_stops(battle, dice, decision);
    }
    if (unit.goal == decision.to) {
        decision.mode = Mode::wait;
    }
    if (decision.action.is_none() && decision.mode != Mode::march) {
        // The parting blow falls on the last foe in range.
        for (const Spot offset : battle.range(unit.type->range)) {
            if (const int foe = battle.foe_at(decision.to + offset, unit); foe != nobody) {
                decision.action.target = foe;
            }
        }
    }
    return decision;
}

Plan Planner::choose_plan(const Battle& battle, Decision& decision) {
    if (decision.mode == Mode::hold) {
        return Plan::hold;
    }
    if (decision.mode == Mode::wait) {
        return scout_.is_engaged() ? Plan::engage : Plan::idle;
    }
    if (decision.mode == Mode::attack) {
        return plan_attack(battle, decision);
    }
    const Unit& unit = battle[decision.unit];
    const Spot goal = unit.quarry != nobody ? battle[unit.quarry].at : unit.goal.value();
    if (unit.quarry != nobody && decision.nearest == unit.quarry) {
        stamp(battle, goal, true);
        return Plan::close_in;
    }
    if (battle.rules == Rules::dos) {
        stamp(battle, goal, false);
    }
    decision.is_goal_blocked = !approach(battle, goal, decision);
    return decision.is_goal_blocked ? plan_attack(battle, decision) : Plan::travel;
}

Plan Planner::plan_attack(const Battle& battle, Decision& decision) {
    if (scout_.is_engaged()) {
        return Plan::engage;
    }
    decision.nearest = scout_.distant_foe();
    return decision.nearest != nobody && approach(battle, battle[decision.nearest].at, decision) ? Plan::hunt
                                                                                                 : Plan::stuck;
}

bool Planner::approach(const Battle& battle, Spot goal, Decision& decision) {
    const std::span<const Spot> walk = scout_.approach(goal);
    has_reverse_map_ = true;
    if (walk.empty()) {
        return false;
    }
    decision.waypoint = walk.back();
    if (walk.back() != goal || battle.rules == Rules::forum) {
        stamp(battle, walk.back(), battle.occupant(walk.back()) != nobody);
    }
    return true;
}

void Planner::stamp(const Battle& battle, Spot centre, bool is_large) {
    const Field& field = battle.field();
    const int radius = is_large ? 2 : 1;
    for (int y = -radius; y <= radius; ++y) {
        for (int x = std::abs(y) - radius; x <= radius - std::abs(y); ++x) {
            const Spot spot = centre + Spot{x, y};
            if (!field.holds(spot) || battle.occupant(spot) != nobody) {
                continue;
            }
            std::uint8_t& value = coordinates_[field.cell(spot)];
            if (battle.rules == Rules::forum ? scout_.forward().has(field.cell(spot))
                                             : value == 0 && !field.terrain(spot).is_solid()) {
                value += std::abs(x) + std::abs(y) == radius ? 10 : 30;
            }
        }
    }
}

void Planner::score_stops(const Battle& battle, Dice& dice, Decision& decision) {
    const Unit& unit = battle[decision.unit];
    const bool fights = decision.mode != Mode::march;
    usable_.clear();
    for (const Stratagem& stratagem : battle.tables().stratagems) {
        if (fights && battle.can_cast(unit, stratagem)) {
            usable_.push_back(&stratagem);
        }
    }
    for (const int cell : scout_.forward().cells()) {
        if (!scout_.is_stop(cell)) {
            continue;
        }
        const Spot at = battle.field().spot(cell);
        ScoredStop stop{at, coordinates_[cell], battle.field().terrain(at).defence / 5, at == unit.at ? 1 : 0};
        if (fights && scout_.strike(cell) != nobody) {
            stop.best = best_blow(battle, unit, unit.quarry, at);
        }
        WeighedAction cast;
        for (const Stratagem* stratagem : usable_) {
            weigh_stratagem(battle, unit, unit.quarry, at, *stratagem, dice, cast);
        }
        if (cast.weight > stop.best.weight) {
            stop.best = cast;
        }
        stops_.push_back(stop);
    }
    decision.winner = *std::ranges::max_element(stops_, {}, &ScoredStop::total);
    decision.to = decision.winner->at;
    decision.action = decision.winner->best.action;
}

} // namespace mobwise::tactics
