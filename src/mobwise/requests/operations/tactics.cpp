// A whole round of a battle, and what a player may want to know before it.
#include "mobwise/requests/tactics/board_fields.hpp"
#include "mobwise/requests/tactics/forecast_fields.hpp"
#include "mobwise/requests/tactics/order_keys.hpp"
#include "mobwise/requests/tactics/turn_fields.hpp"

namespace mobwise {
namespace tactics {
namespace {

/// What the other rule set would do in the same position, if that differs.
void write_dissent(Battle battle, const Decision& decision, Planner& planner, JsonWriter& out) {
    battle.rules = battle.rules == Rules::dos ? Rules::forum : Rules::dos;
    const Decision other = planner.decide(battle, decision.unit, battle.dice);
    if (other.to != decision.to || other.action != decision.action) {
        out.key("other_rules").object([&] {
            out.field("rules", name_of(battle.rules, rules_names));
            write_move(battle, other.to, other.action, out);
        });
    }
}

void write_maps(Battle battle, int slot, JsonWriter& out) {
    const Field& field = battle.field();
    Planner planner;
    const bool is_players = battle[slot].side == Side::player;
    if (is_players) {
        battle[slot].mode = Mode::wait; // so that a typed `hold` does not shrink its forward map
    }
    const Decision decision = planner.decide(battle, slot, battle.dice);
    if (is_players) {
        write_id(battle, slot, out.key("unit"));
    } else {
        write_decision(battle, decision, planner, out);
        write_value_maps(field, planner, out);
        if (planner.has_reverse_map()) {
            write_costs(field, planner.scout().reverse(), out.key("reverse_map"));
        }
    }
    write_grid(field, out.key("unit_map"), [&](int cell) { return battle.occupant(cell); });
    write_costs(field, planner.scout().forward(), out.key("forward_map"));
    write_grid(field, out.key("strike_map"), [&](int cell) { return planner.scout().strike(cell); });
    write_spots(planner.scout().stops(), out.key("stops"));
}

/// `battle` is `start` after the orders.
void write_forecasts(Value request, const Battle& start, std::span<const Order> orders, const Battle& battle,
                     const Workers& workers, JsonWriter& out) {
    if (const Value id = request["threats"]) {
        const int slot = read_unit_name(id, battle);
        if (battle[slot].side == Side::enemy) {
            id.expected("one of the player's or the allies' units");
        }
        write_threats(battle, slot, out.key("threats"));
    }
    if (const Value id = request["what_if"]) {
        const int slot = read_unit_name(id, battle);
        if (battle[slot].side != Side::player || std::ranges::count(orders, slot, &Order::unit) > 0) {
            id.expected("one of the player's units that has had no order");
        }
        write_what_if(battle, what_if(battle, slot, workers), out.key("what_if"));
    }
    if (request["odds"]) {
        const int runs = request["odds"].integer(1, most_runs);
        const int seed = request["seed"].integer_or(0, 0, std::numeric_limits<int>::max());
        write_odds(start, odds(start, orders, runs, seed, workers), runs, out.key("odds"));
    }
}

void write_upkeep(Battle& battle, Side side, JsonWriter& out) {
    const Battle before = battle;
    run_upkeep(battle, side);
    write_effects(before, battle, out);
}

/// Plays the allies' phase and the enemy's. The maps of the unit `shown` are those of its own turn.
void write_reply(Battle& battle, int shown, JsonWriter& out) {
    Battle at_its_turn = battle;
    Planner planner;
    const TurnWatcher write_turn = [&](const Battle& before, const Decision& decision, const Battle& after) {
        out.object([&] {
            out.field("side", name_of(before[decision.unit].side, side_names));
            write_decision(before, decision, planner, out);
            write_effects(before, after, out.key("effects"));
            write_dissent(before, decision, planner, out);
        });
        if (decision.unit == shown) {
            at_its_turn = before;
        }
    };
    JsonWriter upkeep;
    out.key("turns").list([&] {
        play_turns(battle, Side::ally, planner, write_turn);
        write_upkeep(battle, Side::enemy, upkeep);
        play_turns(battle, Side::enemy, planner, write_turn);
    });
    out.key("upkeep").raw(upkeep.text());
    if (shown != nobody) {
        out.key("maps").object([&] { write_maps(at_its_turn, shown, out); });
    }
}

void answer_round(Value request, Context& context, JsonWriter& out) {
    const auto [start, tables] = read_battle(request, context);
    write_battle(start, tables, out.key("battle"));
    Battle battle = start;
    const std::vector<Order> orders = play_orders(request["orders"], battle, out.key("orders"));
    const int shown = request["unit"] ? read_unit_name(request["unit"], battle) : nobody;
    write_board(battle, out.key("board"));
    write_forecasts(request, start, orders, battle, {context.threads, context.progress}, out);
    write_reply(battle, shown, out);
    write_outcome(battle, out);
    write_upkeep(battle, Side::player, out.key("next_upkeep"));
    write_battle(battle, tables, out.key("next"));
}

} // namespace
} // namespace tactics

Operation tactics_operation() {
    return {"tactics", keys_of({tactics::battle_keys}, {"orders", "unit", "threats", "what_if", "odds", "seed"}),
            tactics::answer_round};
}

} // namespace mobwise
