#include "tactics/sentences.hpp"

#include "report.hpp"

#include <fmt/format.h>

namespace mobwise::cli {
namespace {

std::string shown(Value text) {
    return printable(text.text());
}

std::string line(std::string_view label, std::string_view text) {
    return text.empty() ? "" : fmt::format("  {:12}{}\n", label, text);
}

std::string effect_text(Value effect) {
    std::vector<std::string> changes;
    for (const std::string_view figure : {"troops", "morale"}) {
        if (whole(effect[figure]) != 0) {
            changes.push_back(fmt::format("{:+} {}", whole(effect[figure]), figure));
        }
    }
    if (effect["left"].flag()) {
        changes.emplace_back("leaves the field");
    } else if (effect["confused"].flag() || changes.empty()) {
        changes.emplace_back(effect["confused"].flag() ? "is confused" : "rallies");
    }
    return fmt::format("{} {}", shown(effect["unit"]), fmt::join(changes, ", "));
}

std::string effects_text(Value effects) {
    return listed(effects, "; ", effect_text);
}

std::string deed_lines(Value move) {
    const bool moves = move["path"].items().size() > 1;
    std::string action = action_text(move);
    if (!action.empty() && move["effects"]) {
        action += ": " + (move["effects"].items().empty() ? "no effect" : effects_text(move["effects"]));
    }
    return line("Path", (moves ? "" : "stays at ") + listed(move["path"], " > ", cell_text)) + line("Action", action);
}

std::string plan_text(Value turn, Value unit) {
    const std::string_view plan = turn["plan"].text();
    const std::string nearest = turn["nearest"] ? shown(turn["nearest"]) : "";
    const std::string waypoint = turn["waypoint"] ? ", by the waypoint " + cell_text(turn["waypoint"]) : "";
    if (plan == "travel") {
        return "heads for " + (unit["quarry"] ? shown(unit["quarry"]) : cell_text(unit["goal"])) + waypoint;
    }
    const std::map<std::string_view, std::string> words{{"confused", "is confused"},
                                                        {"hold", "holds its ground"},
                                                        {"idle", "waits, since no move brings a foe in range"},
                                                        {"engage", "engages, since a foe is within reach"},
                                                        {"hunt", "hunts the nearest foe, " + nearest + waypoint},
                                                        {"stuck", "finds no route to a foe"},
                                                        {"close_in", "closes in on its quarry, " + nearest}};
    return (turn["goal_blocked"].flag() ? "finds its goal blocked, and " : "") + words.at(plan);
}

std::string sum_text(Value stop) {
    const Value parts = stop["parts"];
    return fmt::format("{} = {} coordinate + {} terrain + {} action{}", whole(stop["value"]),
                       whole(parts["coordinate"]), whole(parts["terrain"]), whole(parts["action"]),
                       whole(parts["stay"]) > 0 ? " + 1 for staying" : "");
}

std::string runner_up_text(Value stop) {
    const Value parts = stop["parts"];
    return fmt::format("{} at {} ({}+{}+{}{})", whole(stop["value"]), cell_text(stop["to"]), whole(parts["coordinate"]),
                       whole(parts["terrain"]), whole(parts["action"]), whole(parts["stay"]) > 0 ? "+1" : "");
}

std::string position_text(Value answer, const Roster& roster) {
    std::vector<std::vector<std::string>> rows{
        {"", "Unit", "Class", "", "At", "Troops", "of", "Morale", "MP", "State"}};
    const Value::Range outcomes = answer["units"].members();
    for (std::size_t slot = 0; slot < outcomes.size(); ++slot) {
        const auto& [unit, tag, color] = roster.entries()[slot];
        const Value now = outcomes[slot];
        std::string state(now["mode"] ? now["mode"].text() : "");
        if (now["confused"].flag()) {
            state += state.empty() ? "confused" : ", confused";
        }
        const auto figure = [](Value number) { return std::to_string(whole(number)); };
        rows.push_back({tag, shown(unit["id"]), shown(unit["class"]), shown(unit["class_zh"]),
                        now["at"] ? cell_text(now["at"]) : "", figure(now["troops"]), figure(unit["max_troops"]),
                        figure(now["morale"]), figure(now["mp"]), now["at"] ? state : "has left"});
    }
    return "After the enemy's phase\n" + text_table(rows, "  ");
}

std::string upkeep_text(std::string_view title, Value effects) {
    return effects.items().empty() ? "" : fmt::format("{}: {}.\n\n", title, effects_text(effects));
}

std::string phase_text(Value answer, std::string_view side, const Roster& roster) {
    std::string text;
    for (const Value turn : answer["turns"].items()) {
        if (turn["side"].text() == side) {
            text += turn_text(turn, roster) + "\n";
        }
    }
    return text;
}

} // namespace

std::string cell_text(Value pair) {
    return fmt::format("{},{}", square_of(pair).x, square_of(pair).y);
}

std::string action_text(Value move) {
    if (move["stratagem"]) {
        return "casts " + shown(move["stratagem"]) + (move["target"] ? " on " + shown(move["target"]) : "");
    }
    return move["target"] ? "attacks " + shown(move["target"]) : "";
}

std::string move_text(Value move, Value from) {
    const std::string action = action_text(move);
    if (from && square_of(move["to"]) == square_of(from)) {
        return action.empty() ? "stays" : action;
    }
    return "goes to " + cell_text(move["to"]) + (action.empty() ? "" : " and " + action);
}

std::string orders_text(Value answer, const Roster& roster) {
    return listed(answer["orders"], "", [&](Value order) {
        return fmt::format("{} {} follows your order.\n{}\n", roster[order["unit"]].tag, shown(order["unit"]),
                           deed_lines(order));
    });
}

std::string turn_text(Value turn, const Roster& roster) {
    const auto& [unit, tag, color] = roster[turn["unit"]];
    std::string text = fmt::format("{} {} {}.\n{}", tag, shown(turn["unit"]), plan_text(turn, unit), deed_lines(turn));
    if (turn["value"]) {
        const Value::Range others = turn["runners_up"].items();
        const bool is_tie = !others.empty() && whole(others[0]["value"]) == whole(turn["value"]);
        text += line("Sum", sum_text(turn) + (is_tie ? "; the first found wins the tie" : ""));
        text += line("Runners-up", listed(turn["runners_up"], ", ", runner_up_text));
    }
    if (const Value other = turn["other_rules"]) {
        text += line("Disputed", fmt::format("by the {} rules it {}", other["rules"].text(),
                                             move_text(other, turn["path"].items()[0])));
    }
    return text;
}

std::string round_text(Value answer, const Roster& roster) {
    int disputed = 0;
    for (const Value turn : answer["turns"].items()) {
        disputed += turn["other_rules"] ? 1 : 0;
    }
    std::string text = phase_text(answer, "ally", roster) + upkeep_text("The enemy's upkeep", answer["upkeep"]) +
                       phase_text(answer, "enemy", roster) + position_text(answer, roster) + "\n" +
                       upkeep_text("Your next upkeep", answer["next_upkeep"]);
    return text + (disputed == 0 ? "The dos and forum rules agree on every move.\n"
                                 : fmt::format("The dos and forum rules disagree on {}.\n", counted(disputed, "move")));
}

} // namespace mobwise::cli
