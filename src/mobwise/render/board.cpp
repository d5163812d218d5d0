#include "mobwise/render/board.hpp"

#include <algorithm>
#include <iterator>
#include <set>

namespace mobwise {

const Board::Ground& Board::ground(Square at) const {
    return *std::ranges::find(grounds, rows[at.y][at.x], &Ground::letter);
}

Board::Window Board::window(int most_columns, int most_rows) const {
    const int columns = std::clamp(most_columns, 1, width());
    const int lines = std::clamp(most_rows, 1, height());
    return {std::clamp(focus.x - columns / 2, 0, width() - columns),
            std::clamp(focus.y - lines / 2, 0, height() - lines), columns, lines};
}

std::vector<Board::Ground> Board::grounds_in(Window window) const {
    std::string letters;
    for (int y = window.top; y < window.top + window.height; ++y) {
        letters.append(rows[y], window.left, window.width);
    }
    std::vector<Ground> seen;
    std::ranges::copy_if(grounds, std::back_inserter(seen),
                         [&](const Ground& kind) { return letters.find(kind.letter) != std::string::npos; });
    return seen;
}

std::vector<Board::Name> Board::names_in(Window window) const {
    std::set<std::string_view> texts;
    for (const Panel& panel : panels) {
        for (const Sign& sign : panel.signs) {
            if (window.holds(sign.at)) {
                texts.insert(sign.text);
            }
        }
    }
    std::vector<Name> seen;
    std::ranges::copy_if(names, std::back_inserter(seen), [&](const Name& name) { return texts.contains(name.text); });
    return seen;
}

} // namespace mobwise
