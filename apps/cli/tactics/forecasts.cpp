#include "tactics/forecasts.hpp"

#include "tactics/sentences.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace mobwise::cli {
namespace {

using Row = std::vector<std::string>;

constexpr std::size_t cells_a_line = 8;
constexpr std::size_t most_moves_shown = 3;

/// Cells that come to the same.
struct Group {
    int cost = 0;
    std::string outcome;
    std::vector<std::string> cells;
};

void add(std::vector<Group>& groups, int cost, std::string outcome, Value cell) {
    const auto found = std::ranges::find(groups, outcome, &Group::outcome);
    (found != groups.end() ? *found : groups.emplace_back(Group{cost, std::move(outcome)}))
        .cells.push_back(cell_text(cell));
}

std::string groups_text(std::vector<Group> groups) {
    std::ranges::stable_sort(groups, {}, &Group::cost);
    std::string text;
    for (const Group& group : groups) {
        for (std::size_t index = 0; index < group.cells.size(); ++index) {
            text.append(index % cells_a_line != 0 ? " " : "\n  ").append(group.cells[index]);
        }
        text += ": " + group.outcome;
    }
    return text + "\n";
}

std::string threats_text(Value threats) {
    const auto hit_text = [](Value hit) {
        return fmt::format("{} {}{}", printable(hit["unit"].text()), whole(hit["damage"]),
                           hit["stratagem"] ? " by " + printable(hit["stratagem"].text()) : "");
    };
    std::vector<Group> groups;
    for (const Value cell : threats.items()) {
        if (cell["in_reach"].flag()) {
            const std::string hits = listed(cell["hits"], ", ", hit_text);
            const int damage = whole(cell["damage"]);
            add(groups, hits.empty() ? -1 : damage, hits.empty() ? "safe" : fmt::format("up to {} ({})", damage, hits),
                cell["at"]);
        }
    }
    return "\nThreats on the cells that it can move to, in troops" + groups_text(std::move(groups));
}

std::string what_if_text(Value outcomes, const Roster& roster) {
    const auto reply_text = [&](Value move) {
        return fmt::format("\n      {} {}", printable(move["unit"].text()),
                           move_text(move, roster[move["unit"]].unit["at"]));
    };
    std::vector<Group> groups;
    for (const Value outcome : outcomes.items()) {
        const int loss = whole(outcome["side_loss"]);
        const std::string routed =
            listed(outcome["routed"], "", [](Value id) { return "; " + printable(id.text()) + " leaves the field"; });
        add(groups, loss,
            fmt::format("it loses {} troops, its side {}, the enemy {}{}{}", whole(outcome["own_loss"]), loss,
                        whole(outcome["enemy_loss"]), routed, listed(outcome["moves"], "", reply_text)),
            outcome["to"]);
    }
    return "\nWhat follows each of its moves, the cheapest first" + groups_text(std::move(groups));
}

std::string per_cent(Value chance) {
    return fmt::format("{:.1f}%", 100 * chance.number());
}

std::string odds_text(Value odds, const Roster& roster) {
    std::vector<Row> rows{{"Unit", "Mean loss", "Worst", "Routed", "Confused", "Chance", "Move"}};
    for (const Value unit : odds.members()) {
        Row row{std::string(unit.key()), fmt::format("{:.1f}", unit["mean_loss"].number()),
                std::to_string(whole(unit["worst_loss"])), per_cent(unit["routed"]), per_cent(unit["confused"])};
        const Value::Range moves = unit["moves"].items();
        if (moves.empty()) {
            rows.push_back(row);
        }
        for (std::size_t index = 0; index < std::min(moves.size(), most_moves_shown); ++index) {
            row.push_back(per_cent(moves[index]["chance"]));
            row.push_back(move_text(moves[index], roster[unit.key()].unit["at"]));
            rows.push_back(std::exchange(row, Row(5)));
        }
        if (moves.size() > most_moves_shown) {
            rows.emplace_back(6).push_back(fmt::format("and {} more", moves.size() - most_moves_shown));
        }
    }
    return "\nOdds over many dice; losses are in troops, less what is restored\n" + text_table(rows, "  ");
}

} // namespace

std::string forecasts_text(Value answer, const Roster& roster) {
    return (answer["threats"] ? threats_text(answer["threats"]) : "") +
           (answer["what_if"] ? what_if_text(answer["what_if"], roster) : "") +
           (answer["odds"] ? odds_text(answer["odds"], roster) : "");
}

} // namespace mobwise::cli
