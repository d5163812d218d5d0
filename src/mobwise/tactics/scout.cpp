#include "mobwise/tactics/scout.hpp"

namespace mobwise::tactics {

void Scout::survey(const Battle& battle, int slot, int limit) {
    const Field& field = battle.field();
    battle_ = &battle;
    unit_ = &battle[slot];
    home_ = field.cell(unit_->at);
    marks_.assign(field.cell_count(), 0);
    strikes_.resize(field.cell_count());
    foe_cells_.clear();
    marks_[home_] = mark::mover;
    for (int other = 0; other < battle.unit_count(); ++other) {
        const Unit& foe = battle[other];
        if (foe.has_left() || !foe.opposes(*unit_)) {
            continue;
        }
        const int cell = foe_cells_.emplace_back(field.cell(foe.at));
        for (const int step : field.steps()) {
            marks_[cell + step] |= mark::controlled;
        }
        for (const Spot offset : battle.range(unit_->type->range)) {
            if (const Spot from = foe.at - offset; field.holds(from)) {
                strikes_[field.cell(from)] = other;
                marks_[field.cell(from)] |= mark::in_striking_range;
            }
        }
    }
    FloodRequest request = flood_from(home_);
    request.limit = limit;
    request.halts_on = mark::controlled;
    forward_.fill(field, request);
}

FloodRequest Scout::flood_from(int seed) const {
    return {
        .gait = unit_->type->gait, .flood = battle_->flood, .seed = seed, .blocked_cells = foe_cells_, .marks = marks_};
}

std::vector<Spot> Scout::stops() const {
    std::vector<Spot> stops;
    for (const int cell : forward_.cells()) {
        if (is_stop(cell)) {
            stops.push_back(battle_->field().spot(cell));
        }
    }
    return stops;
}

int Scout::first_strike(const CostMap& map) const {
    // The game skips the unit's own cell.
    for (const int cell : map.cells().subspan(battle_->rules == Rules::dos ? 1 : 0)) {
        if (strike(cell) != nobody) {
            return strike(cell);
        }
    }
    return nobody;
}

int Scout::nearest_foe_on(const CostMap& map) const {
    if (battle_->rules == Rules::dos) {
        return first_strike(map);
    }
    std::pair nearest{unlimited, 0};
    for (const int cell : map.cells()) {
        if ((marks_[cell] & mark::controlled) != 0) {
            nearest = std::min(nearest, {map.label(cell), cell});
        }
    }
    if (nearest.first != unlimited) {
        for (const Spot step : compass) {
            if (const int foe = battle_->foe_at(battle_->field().spot(nearest.second) + step, *unit_); foe != nobody) {
                return foe;
            }
        }
    }
    return nobody;
}

int Scout::distant_foe() {
    FloodRequest request = flood_from(home_);
    request.halts_on = mark::controlled;
    request.ends_on = battle_->rules == Rules::dos ? mark::in_striking_range : 0;
    if (distant_.fill(battle_->field(), request)) {
        return strike(distant_.cells().back());
    }
    return first_strike(distant_) == nobody ? nobody : nearest_foe_on(distant_);
}

std::span<const Spot> Scout::approach(Spot goal) {
    FloodRequest request = flood_from(battle_->field().cell(goal));
    request.ends_on = battle_->rules == Rules::dos ? mark::mover : 0;
    request.limit = goal == unit_->at ? 0 : unlimited;
    reverse_.fill(battle_->field(), request);
    walk_.clear();
    if (reverse_.label(home_) > 0) {
        walk_down(reverse_, home_, unit_->movement(), battle_->rules, walk_);
    }
    return walk_;
}

std::vector<Spot> Scout::path_to(Spot stop) const {
    std::vector<Spot> path;
    walk_down(forward_, battle_->field().cell(stop), unlimited, Rules::dos, path);
    std::ranges::reverse(path);
    return path;
}

void Scout::walk_down(const CostMap& map, int cell, int points, Rules rules, std::vector<Spot>& walk) const {
    const Field& field = battle_->field();
    const std::vector<std::uint8_t>& costs = field.costs(unit_->type->gait);
    const auto can_pay = [&](int next) { return costs[next] <= points; };
    const auto is_free = [&](int next) { return (marks_[next] & mark::controlled) == 0 || map.label(next) == 0; };
    while (true) {
        walk.push_back(field.spot(cell));
        int best = cell;
        for (const int step : field.steps()) {
            const int next = cell + step;
            if (map.has(next) && map.label(next) < map.label(best) &&
                (rules == Rules::forum || (is_free(next) && can_pay(next)))) {
                best = next;
            }
        }
        if (best == cell || !can_pay(best)) {
            return;
        }
        points -= costs[best];
        cell = best;
    }
}

} // namespace mobwise::tactics
