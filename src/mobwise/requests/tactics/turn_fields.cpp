#include "mobwise/requests/tactics/turn_fields.hpp"

namespace mobwise::tactics {
namespace {

constexpr std::array<std::string_view, 8> plan_names{"confused", "hold",  "idle",     "engage",
                                                     "hunt",     "stuck", "close_in", "travel"};
constexpr std::size_t most_runners_up = 3;

void write_sum(const ScoredStop& stop, JsonWriter& out) {
    out.field("value", stop.total());
    out.key("parts").object([&] {
        out.field("coordinate", stop.coordinate);
        out.field("terrain", stop.terrain);
        out.field("action", stop.best.weight);
        out.field("stay", stop.stay);
    });
}

std::vector<ScoredStop> runners_up(std::span<const ScoredStop> stops) {
    std::vector<ScoredStop> ranked(stops.begin(), stops.end());
    std::ranges::stable_sort(ranked, std::greater(), &ScoredStop::total);
    ranked.resize(std::min(ranked.size(), most_runners_up + 1));
    if (!ranked.empty()) {
        ranked.erase(ranked.begin());
    }
    return ranked;
}

} // namespace

void write_costs(const Field& field, const CostMap& map, JsonWriter& out) {
    write_grid(field, out, [&](int cell) { return map.label(cell); });
}

void write_id(const Battle& battle, int slot, JsonWriter& out) {
    slot == nobody ? out.value(std::nullopt) : out.value(battle[slot].id);
}

void write_move(const Battle& battle, Spot to, Action action, JsonWriter& out) {
    write_spot(to, out.key("to"));
    write_id(battle, action.target, out.key("target"));
    if (action.stratagem != nullptr) {
        out.field("action", "stratagem");
        out.field("stratagem", action.stratagem->id);
    } else {
        out.field("action", action.is_none() ? "none" : "attack");
        out.field("stratagem", std::nullopt);
    }
}

void write_decision(const Battle& battle, const Decision& decision, const Planner& planner, JsonWriter& out) {
    write_id(battle, decision.unit, out.key("unit"));
    out.field("plan", name_of(decision.plan, plan_names));
    out.field("goal_blocked", decision.is_goal_blocked);
    write_id(battle, decision.nearest, out.key("nearest"));
    write_spot(decision.waypoint, out.key("waypoint"));
    write_move(battle, decision.to, decision.action, out);
    write_spots(planner.scout().path_to(decision.to), out.key("path"));
    out.field("mode", name_of(decision.mode, mode_names));
    if (decision.winner) {
        write_sum(*decision.winner, out);
    } else {
        out.field("value", std::nullopt);
        out.field("parts", std::nullopt);
    }
    out.key("runners_up").list(runners_up(planner.stops()), [&](const ScoredStop& stop) {
        out.object([&] {
            write_move(battle, stop.at, stop.best.action, out);
            write_sum(stop, out);
        });
    });
}

void write_value_maps(const Field& field, const Planner& planner, JsonWriter& out) {
    write_grid(field, out.key("coordinate_map"), [&](int cell) { return planner.coordinate(cell); });
    std::vector<int> totals(field.cell_count(), -1);
    for (const ScoredStop& stop : planner.stops()) {
        totals[field.cell(stop.at)] = stop.total();
    }
    write_grid(field, out.key("value_map"), [&](int cell) { return totals[cell]; });
}

void write_effects(const Battle& before, const Battle& after, JsonWriter& out) {
    out.list([&] {
        for (int slot = 0; slot < before.unit_count(); ++slot) {
            const Unit& was = before[slot];
            const Unit& now = after[slot];
            if (was.troops != now.troops || was.morale != now.morale || was.is_confused != now.is_confused) {
                out.object([&] {
                    out.field("unit", now.id);
                    out.field("troops", now.troops - was.troops);
                    out.field("morale", now.morale - was.morale);
                    out.field("confused", now.is_confused);
                    out.field("left", now.has_left());
                });
            }
        }
    });
}

void write_outcome(const Battle& battle, JsonWriter& out) {
    out.key("units").object([&] {
        for (const Unit& unit : battle.units()) {
            out.text_key(unit.id).object([&] {
                write_spot(unit.has_left() ? std::nullopt : std::optional(unit.at), out.key("at"));
                out.field("troops", unit.troops);
                out.field("morale", unit.morale);
                out.field("mp", unit.mp);
                out.field("confused", unit.is_confused);
                if (unit.side != Side::player) {
                    out.field("mode", name_of(unit.mode, mode_names));
                }
            });
        }
    });
    if (battle.dice.kind == Dice::Kind::seeded) {
        out.field("dice", battle.dice.state);
    }
}

} // namespace mobwise::tactics
