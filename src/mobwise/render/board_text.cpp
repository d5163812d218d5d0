#include "mobwise/render/board.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <utility>

namespace mobwise {
namespace {

constexpr int most_rows = 40;
/// Panels are cut to stand side by side, but to no fewer columns than this.
constexpr int fewest_columns = 9;
constexpr std::string_view divider = " |";

/// With the blank before it, which the longest names of pieces can do without.
int square_width(const Board::Panel& panel, Board::Window window) {
    std::size_t widest = fmt::formatted_size("{}", window.left + window.width - 1);
    for (const Board::Sign& sign : panel.signs) {
        const bool is_tight = sign.kind != Board::Sign::Kind::figure && sign.text.size() > 2;
        widest = std::max(widest, window.holds(sign.at) ? sign.text.size() - (is_tight ? 1 : 0) : 0);
    }
    return static_cast<int>(widest) + 1;
}

struct Block {
    std::size_t width = 0;
    std::vector<std::string> lines; ///< the title, the column numbers, then the rows
};

Block block_of(const Board& board, const Board::Panel& panel, Board::Window window, const Terminal& terminal) {
    const auto each = static_cast<std::size_t>(square_width(panel, window));
    std::vector<const Board::Sign*> signs(static_cast<std::size_t>(window.width) * window.height);
    for (const Board::Sign& sign : panel.signs) {
        if (window.holds(sign.at)) {
            signs[(sign.at.y - window.top) * window.width + sign.at.x - window.left] = &sign;
        }
    }
    const std::string title = " " + printable(panel.title);
    Block block{std::max(each * window.width, display_width(title))};
    const std::string rest(block.width - each * window.width, ' ');
    block.lines = {title + std::string(block.width - display_width(title), ' '), ""};
    for (int x = window.left; x < window.left + window.width; ++x) {
        block.lines[1] += fmt::format("{:{}}", x, each);
    }
    block.lines[1] += rest;
    auto next = signs.begin();
    for (int y = window.top; y < window.top + window.height; ++y) {
        std::string& line = block.lines.emplace_back();
        for (int x = window.left; x < window.left + window.width; ++x) {
            const Board::Sign* sign = *next++;
            const Board::Ground& ground = board.ground({x, y});
            const std::string text = sign != nullptr ? sign->text : std::string(1, ground.letter);
            if (text.size() < each) {
                line.append(each - text.size() - 1, ' ') += panel.chosen == Board::Square{x, y} ? '*' : ' ';
            }
            line +=
                terminal.colored(text, sign != nullptr ? sign->color : ground.color.mixed(palette::faint_ink, 0.35));
        }
        line += rest;
    }
    return block;
}

std::string joined(std::span<const Block> blocks, Board::Window window, int margin) {
    std::string text;
    for (int row = -2; row < window.height; ++row) {
        std::string line = fmt::format("{:>{}}", row < 0 ? "" : fmt::to_string(window.top + row), margin);
        for (const Block& block : blocks) {
            line.append(&block == blocks.data() ? "" : divider).append(block.lines[row + 2]);
        }
        text += line.erase(line.find_last_not_of(' ') + 1) + '\n';
    }
    return text + '\n';
}

std::string wrapped(const std::vector<std::string>& entries, std::size_t columns) {
    std::string text;
    std::size_t used = 0;
    for (const std::string& entry : entries) {
        const std::size_t width = display_width(entry) + 3;
        if (used > 0) {
            text += used + width > columns ? "\n" : "   ";
        }
        used = (used + width > columns ? 0 : used) + width;
        text += entry;
    }
    return text.empty() ? text : text + '\n';
}

std::string key_of(const Board& board, Board::Window window, std::size_t columns) {
    std::vector<std::string> names;
    for (const Board::Name& name : board.names_in(window)) {
        names.push_back(name.text + " " + printable(name.name));
    }
    std::vector<std::string> grounds;
    for (const Board::Ground& ground : board.grounds_in(window)) {
        grounds.push_back(fmt::format("{} {}", ground.letter, printable(ground.name)));
    }
    std::string key = wrapped(names, columns) + wrapped(grounds, columns);
    if (window.width < board.width() || window.height < board.height()) {
        key += fmt::format("This is part of a map of {} by {} cells.\n", board.width(), board.height());
    }
    return key;
}

} // namespace

std::string board_text(const Board& board, const Terminal& terminal) {
    const int margin = static_cast<int>(fmt::formatted_size("{}", board.height() - 1));
    const int room = terminal.columns - margin;
    int widest = 1;
    for (const Board::Panel& panel : board.panels) {
        widest = std::max(widest, square_width(panel, board.window(room / 2, most_rows)));
    }
    const int beside_another = (room - static_cast<int>(divider.size())) / 2 / widest;
    const bool pairs_up = board.panels.size() > 1 && beside_another >= fewest_columns;
    const Board::Window window = board.window(pairs_up ? beside_another : room / widest, most_rows);

    std::string text;
    std::vector<Block> row;
    std::size_t used = 0;
    for (const Board::Panel& panel : board.panels) {
        Block block = block_of(board, panel, window, terminal);
        if (!row.empty() && std::cmp_greater(used + block.width, room)) {
            text += joined(row, window, margin);
            row.clear();
            used = 0;
        }
        used += block.width + divider.size();
        row.push_back(std::move(block));
    }
    return text + joined(row, window, margin) + key_of(board, window, terminal.columns);
}

} // namespace mobwise
