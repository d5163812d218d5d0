#include "tactics/panels.hpp"

#include <algorithm>

namespace mobwise::cli {
namespace {

using Kind = Board::Sign::Kind;
using Square = Board::Square;

struct Figure {
    Square at;
    int number = 0;
};

/// The cells of a grid that hold at least `least`.
std::vector<Figure> figures_of(Value grid, int least) {
    std::vector<Figure> figures;
    for (Square at; const Value row : grid.items()) {
        for (const Value cell : row.items()) {
            if (whole(cell) >= least) {
                figures.push_back({at, whole(cell)});
            }
            ++at.x;
        }
        at = {0, at.y + 1};
    }
    return figures;
}

/// Tinted by their size.
void add_figures(Board::Panel& panel, const std::vector<Figure>& figures, Color color) {
    int largest = 1;
    for (const Figure& figure : figures) {
        largest = std::max(largest, figure.number);
    }
    for (const Figure& figure : figures) {
        panel.signs.push_back({Kind::figure, figure.at, std::to_string(figure.number), color,
                               static_cast<double>(figure.number) / largest});
    }
}

Board::Panel with_units(std::string title, const Roster& roster) {
    Board::Panel panel{std::move(title)};
    for (const Roster::Entry& entry : roster.entries()) {
        if (entry.unit["at"]) {
            panel.signs.push_back({Kind::piece, square_of(entry.unit["at"]), entry.tag, entry.color});
        }
    }
    return panel;
}

Board::Arrow arrow_along(Value path, Color color) {
    Board::Arrow arrow{.color = color};
    for (const Value step : path.items()) {
        arrow.squares.push_back(square_of(step));
    }
    return arrow;
}

Board::Panel moves_panel(Value answer, const Roster& roster) {
    Board::Panel panel = with_units("The moves: each unit ends at its small letter", roster);
    std::map<std::string_view, Square> places;
    for (const Roster::Entry& entry : roster.entries()) {
        if (entry.unit["at"]) {
            places[entry.unit["id"].text()] = square_of(entry.unit["at"]);
        }
    }
    for (const Value order : answer["orders"].items()) {
        panel.arrows.push_back(arrow_along(order["path"], roster[order["unit"]].color));
    }
    for (const Value turn : answer["turns"].items()) {
        const Roster::Entry& mover = roster[turn["unit"]];
        const Square to = places[turn["unit"].text()] = square_of(turn["to"]);
        if (turn["path"].items().size() > 1) {
            panel.arrows.push_back(arrow_along(turn["path"], mover.color));
            std::string tag = mover.tag;
            tag[0] = static_cast<char>(std::tolower(tag[0]));
            panel.signs.push_back({Kind::ghost, to, tag, mover.color});
        }
        if (turn["target"] && places[turn["target"].text()] != to) {
            panel.arrows.push_back({{to, places[turn["target"].text()]}, palette::ink, true});
        }
    }
    return panel;
}

void add_unit_panels(Value maps, const Roster& roster, Board& board) {
    Board::Panel units{"Terrain and units"};
    for (const auto& [at, slot] : figures_of(maps["unit_map"], 0)) {
        units.signs.push_back({Kind::piece, at, roster.entries()[slot].tag, roster.entries()[slot].color});
    }
    const auto add = [&](const char* title, std::string_view key, int least, Color color, Value chosen) {
        if (maps[key]) {
            Board::Panel& panel = board.panels.emplace_back(Board::Panel{title, units.signs});
            add_figures(panel, figures_of(maps[key], least), color);
            if (panel.signs.size() == units.signs.size()) {
                panel.title.replace(panel.title.find(':'), std::string::npos, ": none this turn");
            }
            panel.chosen = chosen ? std::optional(square_of(chosen)) : std::nullopt;
        }
    };
    board.panels.push_back(units);
    if (maps["path"]) {
        board.panels.back().arrows.push_back(arrow_along(maps["path"], roster[maps["unit"]].color));
    }
    add("Forward map: cost to get there", "forward_map", 0, palette::sky, {});
    add("Reverse map: cost from the goal", "reverse_map", 0, palette::purple, maps["waypoint"]);
    Board::Panel& strikes = board.panels.emplace_back(Board::Panel{"Strike map: whom it could hit"});
    for (const auto& [at, slot] : figures_of(maps["strike_map"], 0)) {
        strikes.signs.push_back({Kind::figure, at, roster.entries()[slot].tag, roster.entries()[slot].color, 0.4});
    }
    add("Coordinate map: bonuses", "coordinate_map", 1, palette::orange, {});
    add("Totals: the highest wins", "value_map", 0, palette::green, maps["value"] ? maps["to"] : Value());
}

Board::Panel list_panel(std::string title, Value list, std::string_view place, std::string_view number,
                        const Roster& roster) {
    Board::Panel panel = with_units(std::move(title), roster);
    std::vector<Figure> figures;
    for (const Value item : list.items()) {
        const Square at = square_of(item[place]);
        const bool is_taken = std::ranges::count(panel.signs, at, &Board::Sign::at) > 0;
        // The one taken cell that the unit can end on is its own.
        if (is_taken && item["in_reach"].flag_or(true)) {
            panel.chosen = at;
        }
        if (!is_taken || panel.chosen == at) {
            figures.push_back({at, whole(item[number])});
        }
    }
    add_figures(panel, figures, palette::vermilion);
    for (Board::Sign& sign : panel.signs) {
        sign.color = sign.text == "0" ? palette::green : sign.color;
    }
    return panel;
}

/// The unit that was asked about, or else the middle of them all.
Square focus_of(Value answer, const Roster& roster) {
    if (const Value id = answer["maps"]["unit"]) {
        return square_of(roster[id].unit["at"]);
    }
    if (answer["what_if"]) {
        return square_of(answer["what_if"].items()[0]["to"]);
    }
    std::vector<Square> cells;
    for (const Value cell : answer["threats"].items_or_none()) {
        if (cell["in_reach"].flag()) {
            cells.push_back(square_of(cell["at"]));
        }
    }
    for (const Roster::Entry& entry : roster.entries()) {
        if (!answer["threats"] && entry.unit["at"]) {
            cells.push_back(square_of(entry.unit["at"]));
        }
    }
    Square sum;
    for (const Square cell : cells) {
        sum = {sum.x + cell.x, sum.y + cell.y};
    }
    const int count = std::max(static_cast<int>(cells.size()), 1);
    return {sum.x / count, sum.y / count};
}

bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char letter) { return letter < 0x80; });
}

} // namespace

Board board_of(Value answer, const Roster& roster) {
    Board board;
    for (const Value row : answer["board"]["map"].items()) {
        board.rows.emplace_back(row.text());
    }
    for (const Value terrain : answer["board"]["terrains"].items()) {
        const auto rgb =
            static_cast<std::uint32_t>(std::stoul(std::string(terrain["color"].text().substr(1)), nullptr, 16));
        board.grounds.push_back({terrain["letter"].text()[0], Color::of(rgb), std::string(terrain["id"].text())});
    }
    for (const auto& [unit, tag, color] : roster.entries()) {
        const std::string id(unit["id"].text());
        board.names.push_back({tag, id, is_ascii(id) ? id : std::string(unit["class"].text())});
    }
    board.focus = focus_of(answer, roster);
    if (answer["maps"]) {
        add_unit_panels(answer["maps"], roster, board);
    }
    if (answer["threats"]) {
        board.panels.push_back(
            list_panel("Threats: the most it could lose", answer["threats"], "at", "damage", roster));
    }
    if (answer["what_if"]) {
        board.panels.push_back(
            list_panel("What if: troops its side loses", answer["what_if"], "to", "side_loss", roster));
    }
    if (board.panels.empty()) {
        board.panels.push_back(moves_panel(answer, roster));
    }
    return board;
}

} // namespace mobwise::cli
