#include "mobwise/render/board.hpp"
#include "mobwise/render/canvas.hpp"

#include <fmt/format.h>

namespace mobwise {
namespace {

using Kind = Board::Sign::Kind;

// In pixels.
constexpr int margin = 16;
constexpr int gutter = 26;
constexpr int heading = 48;
constexpr int key_line = 26;
constexpr int widest_map = 2048;

/// Squares along a side: beyond this, figures could not be read.
constexpr int most_with_figures = 36;
constexpr std::size_t most_names = 64;

class PanelPainter {
public:
    PanelPainter(Canvas& canvas, Point corner, Board::Window window, int side)
        : canvas_(canvas), origin_(corner + Point{gutter, heading}), window_(window), side_(side) {}

    void paint(const Board& board, const Board::Panel& panel) {
        canvas_.text(origin_ - Point{0, heading - 4}, panel.title, palette::ink);
        paint_axes();
        const bool has_figures = std::ranges::count(panel.signs, Kind::figure, &Board::Sign::kind) > 0;
        paint_ground(board, has_figures ? 0.55 : 0);
        for (const Board::Arrow& arrow : panel.arrows) {
            paint_arrow(arrow);
        }
        for (const Board::Sign& sign : panel.signs) {
            if (window_.holds(sign.at)) {
                paint_sign(sign, board.ground(sign.at).color);
            }
        }
        if (panel.chosen && window_.holds(*panel.chosen)) {
            Point reach{side_ / 2 - 1, side_ / 2 - 1};
            for (int edge = 0; edge < 4; ++edge) {
                const Point turned{-reach.y, reach.x};
                canvas_.line(centre(*panel.chosen) + reach, centre(*panel.chosen) + turned, 3, palette::ink);
                reach = turned;
            }
        }
    }

private:
    Point corner(Board::Square at) const {
        return origin_ + Point{(at.x - window_.left) * side_, (at.y - window_.top) * side_};
    }
    Point centre(Board::Square at) const { return corner(at) + Point{side_, side_} * 0.5; }
    Point inner_size() const { return Point{side_, side_} - (side_ > 10 ? Point{1, 1} : Point{}); }

    /// As large as fits, or not at all.
    void write(Point middle, std::string_view text, Color color, double room, int scale = 2) {
        while (scale > 0 && Canvas::text_width(text, scale) > room) {
            --scale;
        }
        if (scale > 0) {
            canvas_.text(middle - Point{(Canvas::text_width(text, scale) - scale) / 2.0, 3.5 * scale}, text, color,
                         scale);
        }
    }

    void paint_axes() {
        const int every = side_ >= 20 ? 1 : 10;
        for (int x = (window_.left + every - 1) / every * every; x < window_.left + window_.width; x += every) {
            write({centre({x, 0}).x, origin_.y - 9}, fmt::to_string(x), palette::faint_ink, gutter, 1);
        }
        for (int y = (window_.top + every - 1) / every * every; y < window_.top + window_.height; y += every) {
            write({origin_.x - 12, centre({0, y}).y}, fmt::to_string(y), palette::faint_ink, gutter, 1);
        }
    }

    void paint_ground(const Board& board, double paleness) {
        for (int y = window_.top; y < window_.top + window_.height; ++y) {
            for (int x = window_.left; x < window_.left + window_.width; ++x) {
                const Board::Ground& ground = board.ground({x, y});
                const Color color = ground.color.mixed(palette::paper, paleness);
                canvas_.fill(corner({x, y}), inner_size(), color);
                if (ground.letter != '.') {
                    write(centre({x, y}), {&ground.letter, 1}, color.mixed(palette::ink, 0.3), side_ - 14);
                }
            }
        }
    }

    void paint_arrow(const Board::Arrow& arrow) {
        const auto is_shown = [&](Board::Square at) { return window_.holds(at); };
        if (arrow.squares.size() < 2 || !std::ranges::all_of(arrow.squares, is_shown)) {
            return;
        }
        const double thickness = std::max(1.0, side_ / (arrow.is_blow ? 16 : 9));
        const std::size_t last = arrow.squares.size() - 1;
        for (std::size_t index = 1; index < last; ++index) {
            canvas_.line(centre(arrow.squares[index - 1]), centre(arrow.squares[index]), thickness, arrow.color);
        }
        const Point from = centre(arrow.squares[last - 1]);
        const Point along = centre(arrow.squares[last]) - from;
        const Point back = along * (-side_ / along.length());
        // It ends at the rim of the piece that stands there.
        const Point tip = from + along + back * 0.4;
        canvas_.line(from, tip, thickness, arrow.color);
        for (const double turn : {-0.13, 0.13}) {
            canvas_.line(tip, tip + back * 0.16 + Point{-back.y, back.x} * turn, thickness, arrow.color);
        }
    }

    void paint_sign(const Board::Sign& sign, Color ground) {
        const Point middle = centre(sign.at);
        if (sign.kind == Kind::figure) {
            const Color pale = ground.mixed(palette::white, 0.8);
            canvas_.fill(corner(sign.at), inner_size(), pale.mixed(sign.color, 0.15 + 0.5 * sign.strength));
            write(middle, sign.text, palette::ink, side_ - 2);
            return;
        }
        const double diameter = side_ * 0.76;
        canvas_.line(middle, middle, diameter, sign.color);
        if (sign.kind == Kind::ghost) {
            canvas_.line(middle, middle, diameter * 0.86, palette::white);
        }
        write(middle, sign.text, sign.kind == Kind::ghost ? sign.color : palette::white, diameter - 2);
    }

    Canvas& canvas_;
    Point origin_;
    Board::Window window_;
    double side_;
};

/// Returns the height that it takes.
int paint_key(Canvas& canvas, const Board& board, Board::Window window, int top) {
    Point at{margin + gutter, static_cast<double>(top)};
    const auto place = [&](std::string_view text, int indent) {
        const int width = indent + Canvas::text_width(text);
        if (at.x > margin + gutter && at.x + width > canvas.width() - margin) {
            at = {margin + gutter, at.y + key_line};
        }
        const Point start = at;
        canvas.text(start + Point{static_cast<double>(indent), 2}, text, palette::faint_ink);
        at.x += width + 22;
        return start;
    };
    if (const auto names = board.names_in(window); !names.empty() && names.size() <= most_names) {
        for (const Board::Name& name : names) {
            place(name.text + " " + name.in_ascii, 0);
        }
        at = {margin + gutter, at.y + key_line};
    }
    for (const Board::Ground& ground : board.grounds_in(window)) {
        canvas.fill(place(ground.name, 24), {18, 18}, ground.color);
    }
    return static_cast<int>(at.y) + key_line - top;
}

} // namespace

std::string board_picture(const Board& board) {
    const bool has_figures = std::ranges::any_of(board.panels, [](const Board::Panel& panel) {
        return std::ranges::count(panel.signs, Kind::figure, &Board::Sign::kind) > 0;
    });
    const Board::Window window =
        has_figures ? board.window(most_with_figures, most_with_figures) : board.window(board.width(), board.height());
    const int count = std::max(static_cast<int>(board.panels.size()), 1);
    const int across = std::min(count, count == 4 || window.width > 20 ? 2 : 3);
    const int side = std::clamp(widest_map / std::max(window.width, window.height), 4, count <= 2 ? 52 : 38);
    int panel_width = std::max(window.width * side, 300);
    for (const Board::Panel& panel : board.panels) {
        panel_width = std::max(panel_width, std::min(Canvas::text_width(panel.title), widest_map));
    }
    panel_width += gutter + margin;
    const int panel_height = heading + window.height * side + margin;
    const int key_top = margin + (count + across - 1) / across * panel_height;

    Canvas ruler(2 * margin + across * panel_width, 0);
    Canvas canvas(ruler.width(), key_top + paint_key(ruler, board, window, 0) + margin);
    for (int index = 0; const Board::Panel& panel : board.panels) {
        const int left = margin + index % across * panel_width;
        const int top = margin + index / across * panel_height;
        PanelPainter(canvas, {static_cast<double>(left), static_cast<double>(top)}, window, side).paint(board, panel);
        ++index;
    }
    paint_key(canvas, board, window, key_top);
    return canvas.png();
}

} // namespace mobwise
