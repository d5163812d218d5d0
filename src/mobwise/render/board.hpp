// A board of squares, shown once or as several maps side by side.
#pragma once

#include "mobwise/render/terminal.hpp"

#include <optional>

namespace mobwise {

struct Board {
    struct Square {
        int x = 0;
        int y = 0;

        friend bool operator==(Square, Square) = default;
    };

    struct Ground {
        char letter = '.';
        Color color;
        std::string name;
    };

    /// Of two on one square, the later shows.
    struct Sign {
        enum class Kind : std::uint8_t { piece, ghost, figure };

        Kind kind = Kind::figure;
        Square at;
        std::string text; ///< ASCII
        Color color;
        double strength = 1; ///< of a figure's tint, from 0 to 1
    };

    /// Only pictures show these. A blow is thinner than a move.
    struct Arrow {
        std::vector<Square> squares;
        Color color;
        bool is_blow = false;
    };

    struct Panel {
        std::string title;
        std::vector<Sign> signs;
        std::vector<Arrow> arrows;
        std::optional<Square> chosen;
    };

    /// What a piece's text stands for.
    struct Name {
        std::string text;
        std::string name;
        std::string in_ascii; ///< for pictures, whose font has nothing else
    };

    /// The part that is shown.
    struct Window {
        int left = 0;
        int top = 0;
        int width = 0;
        int height = 0;

        bool holds(Square at) const {
            return at.x >= left && at.y >= top && at.x < left + width && at.y < top + height;
        }
    };

    /// Rows of the grounds' letters; not empty.
    std::vector<std::string> rows;
    std::vector<Ground> grounds;
    std::vector<Name> names;
    std::vector<Panel> panels;
    /// Stays in view when the board is too large to show whole.
    Square focus;

    int width() const { return static_cast<int>(rows.front().size()); }
    int height() const { return static_cast<int>(rows.size()); }
    const Ground& ground(Square at) const;
    Window window(int most_columns, int most_rows) const;
    /// The entries of the key: those that can be seen in the window.
    std::vector<Ground> grounds_in(Window window) const;
    std::vector<Name> names_in(Window window) const;
};

std::string board_text(const Board& board, const Terminal& terminal);
/// The bytes of a PNG file.
std::string board_picture(const Board& board);

} // namespace mobwise
