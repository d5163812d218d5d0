#include "mobwise/render/overlay.hpp"

#include "mobwise/core/text.hpp"
#include "mobwise/render/floor_plan.hpp"

#include <fmt/core.h>

namespace mobwise {
namespace {

constexpr double text_height = 2 * Canvas::line_height;
constexpr Vec3 lift{0, 0.15, 0}; // keeps a trail clear of carpets and rails

/// The least of 1, 2, 5, 10, 20... blocks that spans the pixels.
int round_step(double pixels, double pixels_a_block) {
    for (int power = 1;; power *= 10) {
        for (const int step : {power, 2 * power, 5 * power}) {
            if (step * pixels_a_block >= pixels) {
                return step;
            }
        }
    }
}

/// Calls `visit` for each multiple of `step` from `low` to `high`, or for `low` if there is none.
template <typename Visit>
void for_each_multiple(int low, int high, int step, Visit&& visit) {
    const int first = low + (step - low % step) % step;
    for (int value = first <= high ? first : low; value <= high; value += step) {
        visit(value);
    }
}

/// A tick from `at` in the direction `out`, and the words beyond it.
void draw_tick(Canvas& canvas, Point at, Point out, std::string_view words) {
    const Point unit = out * (1 / out.length());
    canvas.line(at, at + unit * 9, 1.4, palette::faint_ink);
    const double width = Canvas::text_width(words);
    const double side = std::clamp(unit.x * 2, -1.0, 1.0);
    const Point middle = at + unit * 14 + Point{side * width / 2, unit.y * 12};
    canvas.text(middle - Point{width / 2, 7}, words, palette::faint_ink);
}

/// A faint line that passes behind all blocks. It ties a floating build to the ticks.
void draw_grid_line(TerrainView& view, Vec3 from, Vec3 to) {
    const Point start = view.projection(from);
    const Point along = view.projection(to) - start;
    const int steps = view.nearness.empty() ? 0 : static_cast<int>(std::abs(along.x));
    for (int step = 0; step < steps; ++step) {
        const Point at = start + along * ((step + 0.5) / steps);
        const std::size_t index = view.canvas.index(static_cast<int>(at.x), static_cast<int>(at.y));
        if (view.nearness[index] == TerrainView::nothing_there) {
            view.canvas[index] = view.canvas[index].mixed(palette::faint_ink, 0.3);
        }
    }
}

void draw_compass(Canvas& canvas, const Projection& projection) {
    // Seen from above, the right margin is full of ticks.
    const Point centre{projection.up.length() > 0 ? canvas.width() - 70.0 : 60.0, 62};
    const Point north = projection.south * (-26 / projection.south.length());
    const Point east = projection.east * (18 / projection.east.length());
    canvas.line(centre - east, centre + east, 1.4, palette::faint_ink);
    canvas.line(centre - north * 0.7, centre + north, 2.4, palette::ink);
    for (const double side : {-0.35, 0.35}) {
        canvas.line(centre + north, centre + north * 0.6 + east * side, 2.4, palette::ink);
    }
    canvas.text(centre + north * 1.55 - Point{5, 8}, "N", palette::ink);
}

bool is_hidden(const TerrainView& view, Vec3 position) {
    const Point at = view.projection(position);
    const int x = static_cast<int>(at.x);
    const int y = static_cast<int>(at.y);
    const double slack = 1 + 3 / view.projection.east.x;
    return !view.nearness.empty() && view.canvas.holds(x, y) &&
           view.nearness[view.canvas.index(x, y)] > view.projection.nearness(position) + slack;
}

/// For what is behind blocks.
Color paled(Color color) {
    return color.mixed(palette::white, 0.5);
}

bool is_in_view(const TerrainView& view, Vec3 position) {
    const Cell cell = cell_of(position);
    return view.region.contains({cell.x, view.region.min.y, cell.z});
}

/// A short piece of a trail on the canvas.
struct Dash {
    Point from;
    Point to;
    bool is_hidden = false;
};

std::vector<Dash> dashes_of(const TerrainView& view, const Trail& trail) {
    constexpr double longest = 6; // pixels
    std::vector<Dash> dashes;
    for (std::size_t last = 0, next = 1; next < trail.points.size(); ++next) {
        const Vec3 from = trail.points[last] + lift;
        const Vec3 stride = trail.points[next] - trail.points[last];
        const double pixels = (view.projection(from + stride) - view.projection(from)).length();
        if (pixels < longest / 2 && next + 1 < trail.points.size()) {
            continue;
        }
        last = next;
        const double count = std::clamp(std::ceil(pixels / longest), 1.0, 1000.0);
        for (int piece = 0; piece < count; ++piece) {
            const Vec3 start = from + stride * (piece / count);
            const Vec3 end = from + stride * ((piece + 1) / count);
            if (is_in_view(view, end)) {
                dashes.push_back({view.projection(start), view.projection(end), is_hidden(view, end)});
            }
        }
    }
    return dashes;
}

/// Dots at even distances along the dashes.
std::vector<Dash> dots_along(const std::vector<Dash>& dashes, double spacing) {
    std::vector<Dash> dots;
    double ahead = 0;
    for (const Dash& dash : dashes) {
        const double length = (dash.to - dash.from).length();
        for (; ahead < length; ahead += spacing) {
            const Point at = dash.from + (dash.to - dash.from) * (ahead / length);
            dots.push_back({at, at, dash.is_hidden});
        }
        ahead -= length;
    }
    return dots;
}

/// A white edge sets the line off from any terrain. Where blocks stand in front of it, it is pale.
void draw_dashes(Canvas& canvas, std::vector<Dash> dashes, Stroke stroke, Color color, double thickness) {
    if (stroke == Stroke::dotted) {
        dashes = dots_along(dashes, thickness * 2.2);
    }
    if (stroke == Stroke::thin) {
        thickness = 1.6;
    } else {
        for (const Dash& dash : dashes) {
            canvas.line(dash.from, dash.to, thickness + 3, palette::white);
        }
    }
    for (const Dash& dash : dashes) {
        canvas.line(dash.from, dash.to, thickness, dash.is_hidden ? paled(color) : color);
    }
}

/// Lines from a trail in the air or in water down to the ground, without which its height could not be told.
void draw_plumb_lines(TerrainView& view, Reader& reader, const Trail& trail) {
    constexpr double least_spacing = 24; // pixels
    Point last{-least_spacing, 0};
    for (const Vec3 point : trail.points) {
        const Point top = view.projection(point + lift);
        Cell ground = standing_cell(point);
        if (!view.region.contains(ground) || (top - last).length() < least_spacing) {
            continue;
        }
        while (ground.y >= view.region.min.y && reader.at(ground).top == 0) {
            --ground.y;
        }
        if (const Vec3 foot{point.x, ground.y + 1.0, point.z}; point.y - foot.y > 1.5) {
            last = top;
            const Point bottom = view.projection(foot);
            view.canvas.fill(top, {1, bottom.y - top.y}, trail.color, 0.6);
            view.canvas.line(bottom, bottom, view.region.contains(ground) ? 4 : 0, trail.color);
        }
    }
}

/// Sets labels where they cover no other label, marker or trail, and drops those that have no room.
class Labeller {
public:
    explicit Labeller(Canvas& canvas) : canvas_(canvas) {}

    void keep_clear(Point at, double radius) { taken_.push_back(Box{{at.x, at.y, 0}, {at.x, at.y, 0}}.grown(radius)); }

    /// Tries each offset from `at` to the nearest edge of the label.
    bool add(Point at, std::string_view words, Color color, std::span<const Point> offsets) {
        const Point size{Canvas::text_width(words) + 10.0, text_height + 2};
        for (const Point offset : offsets) {
            const Point side{std::clamp(offset.x, -1.0, 1.0), std::clamp(offset.y, -1.0, 1.0)};
            const Point corner = at + offset + Point{(side.x - 1) * size.x / 2, (side.y - 1) * size.y / 2};
            const Box box{{corner.x, corner.y, 0}, {corner.x + size.x, corner.y + size.y, 1}};
            if (corner.x < 0 || corner.y < 0 || box.max.x > canvas_.width() || box.max.y > canvas_.height() ||
                std::ranges::any_of(taken_, [&](const Box& other) { return other.overlaps(box); })) {
                continue;
            }
            taken_.push_back(box.grown(2));
            canvas_.line(at, at + offset, 1.5, palette::white);
            canvas_.fill(corner, size, palette::white, 0.9);
            canvas_.text(corner + Point{6, 4}, words, color);
            return true;
        }
        return false;
    }

private:
    Canvas& canvas_;
    std::vector<Box> taken_;
};

/// Round coordinates on the surface, each as a mob standing there would have them.
void draw_positions(TerrainView& view, Reader& reader, Labeller& labeller) {
    const CellBox& region = view.region;
    const double spacing = Canvas::text_width(to_string(region.max)) * (view.nearness.empty() ? 1.5 : 0.8);
    const int fine = round_step(spacing / 4, view.projection.east.x);
    const int step = fine * static_cast<int>(std::ceil(spacing / view.projection.east.x / fine));
    for_each_multiple(region.min.z, region.max.z, step, [&](int z) {
        for_each_multiple(region.min.x, region.max.x, step, [&](int x) {
            Cell top = top_of_column(reader, {x, 0, z}, region);
            while (region.contains(top) && reader.at(top).top == 0 && reader.at(top).fluid_level == 0) {
                --top.y;
            }
            const Vec3 feet = base_of(top.above());
            const Point at = view.projection(feet);
            if (region.contains(top) && !is_hidden(view, feet) &&
                labeller.add(at, to_string(top.above()), palette::faint_ink, std::array{Point{0, -10}})) {
                view.canvas.line(at, at, 7, palette::white);
                view.canvas.line(at, at, 4, palette::ink);
            }
        });
    });
}

} // namespace

void draw_axes(TerrainView& view) {
    const Projection& project = view.projection;
    const CellBox& region = view.region;
    const Vec3 low = corner_of(region.min);
    const Vec3 high = corner_of(region.max + Cell{1, 1, 1});
    draw_grid_line(view, {low.x, low.y, high.z}, {high.x, low.y, high.z});
    draw_grid_line(view, {high.x, low.y, low.z}, {high.x, low.y, high.z});
    const double widest = std::max(Canvas::text_width(fmt::format("x {}", region.min.x)),
                                   Canvas::text_width(fmt::format("x {}", region.max.x)));
    const int step = round_step(view.nearness.empty() ? widest + 40 : 70, project.east.x);
    for_each_multiple(region.min.x, region.max.x, step, [&](int x) {
        draw_grid_line(view, {x + 0.5, low.y, low.z}, {x + 0.5, low.y, high.z});
        draw_tick(view.canvas, project({x + 0.5, low.y, high.z}), project.south, fmt::format("x {}", x));
    });
    for_each_multiple(region.min.z, region.max.z, step, [&](int z) {
        draw_grid_line(view, {low.x, low.y, z + 0.5}, {high.x, low.y, z + 0.5});
        draw_tick(view.canvas, project({high.x, low.y, z + 0.5}), project.east, fmt::format("z {}", z));
    });
    if (project.up.length() > 0) {
        const auto on_post = [&](double y) { return project({low.x, y, high.z}) - Point{6, 0}; };
        view.canvas.line(on_post(low.y), on_post(high.y), 1.2, palette::faint_ink);
        for_each_multiple(region.min.y + 1, region.max.y + 1, round_step(45, project.up.length()),
                          [&](int y) { draw_tick(view.canvas, on_post(y), {-1, 0}, fmt::format("y {}", y)); });
    }
    draw_compass(view.canvas, project);
}

void draw_overlay(TerrainView& view, Reader& reader, const Drawing& drawing, bool label_positions) {
    const double thickness = std::clamp(view.projection.east.x * 0.36, 3.5, 7.0);
    Labeller labeller(view.canvas);
    for (const Trail& trail : drawing.trails) {
        if (trail.stroke == Stroke::solid) {
            draw_plumb_lines(view, reader, trail);
        }
        const std::vector<Dash> dashes = dashes_of(view, trail);
        draw_dashes(view.canvas, dashes, trail.stroke, trail.color, thickness);
        if (trail.stroke != Stroke::thin) {
            for (const Dash& dash : dashes) {
                labeller.keep_clear(dash.to, thickness);
            }
        }
    }

    std::vector<std::pair<Point, const Marker*>> shown;
    for (const Marker& marker : drawing.markers) {
        if (is_in_view(view, marker.at)) {
            shown.emplace_back(view.projection(marker.at + lift), &marker);
        }
    }
    constexpr std::size_t most_labels = 12;
    constexpr std::array<Point, 8> around{
        {{0, -30}, {-26, 0}, {26, 0}, {0, 26}, {-30, -30}, {30, -30}, {0, -60}, {0, 56}}};
    for (const auto& [at, marker] : shown) {
        labeller.keep_clear(at, 10);
    }
    std::vector<std::string_view> labelled;
    for (const auto& [at, marker] : shown) {
        if (!marker->label.empty() && labelled.size() < most_labels &&
            std::ranges::count(labelled, marker->label) == 0) {
            labelled.push_back(marker->label);
            labeller.add(at, labelled.back().substr(0, 40), palette::ink, around);
        }
    }
    if (label_positions) {
        draw_positions(view, reader, labeller);
    }
    for (const auto& [at, marker] : shown) {
        const bool is_pale = marker->mark == Mark::mob && is_hidden(view, marker->at + Vec3{0, 1, 0});
        draw_mark(view.canvas, at, marker->mark, is_pale ? paled(marker->color) : marker->color);
    }
}

void draw_mark(Canvas& canvas, Point at, Mark mark, Color color) {
    const auto discs = [&](std::initializer_list<std::pair<double, Color>> rings) {
        for (const auto& [width, fill] : rings) {
            canvas.line(at, at, width, fill);
        }
    };
    switch (mark) {
    case Mark::start:
        discs({{20, palette::white}, {15, color}});
        break;
    case Mark::target:
        discs({{26, palette::white}, {22, color}, {14, palette::white}, {7, color}});
        break;
    case Mark::stop:
        for (const auto& [thickness, fill] : {std::pair{9.0, palette::white}, {5.0, color}}) {
            canvas.line(at - Point{7, 7}, at + Point{7, 7}, thickness, fill);
            canvas.line(at - Point{7, -7}, at + Point{7, -7}, thickness, fill);
        }
        break;
    case Mark::mob:
        discs({{12, palette::ink}, {10, palette::white}, {8, color}});
        break;
    }
}

void draw_stroke_sample(Canvas& canvas, Point from, Point to, Stroke stroke, Color color) {
    draw_dashes(canvas, {{from, to}}, stroke, color, 5);
}

} // namespace mobwise
