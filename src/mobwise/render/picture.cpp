// The page: title and caption, the view, and the legend.
#include "mobwise/render/picture.hpp"

#include "mobwise/render/overlay.hpp"

#include <functional>

namespace mobwise {
namespace {

constexpr int margin = 32;
constexpr int least_width = 760;
constexpr int row_height = 28;
constexpr int sample_width = 38;

/// Breaks at spaces. What does not fit in `most` lines is dropped.
std::vector<std::string_view> wrapped(std::string_view text, int width, int scale, std::size_t most) {
    std::vector<std::string_view> lines;
    while (!text.empty() && lines.size() < most) {
        std::size_t end = 1;
        while (end < text.size() && text[end] != '\n' && Canvas::text_width(text.substr(0, end + 1), scale) <= width) {
            ++end;
        }
        if (end < text.size() && text[end] != '\n') {
            end = std::min(end, text.rfind(' ', end));
        }
        lines.push_back(text.substr(0, end));
        text.remove_prefix(std::min(text.find_first_not_of(" \n", end), text.size()));
    }
    return lines;
}

class Legend {
public:
    Legend(const Drawing& drawing, const TerrainView& view, int width) : width_(width) {
        for (const Trail& trail : drawing.trails) {
            add(trail.label, [&trail](Canvas& canvas, Point at) {
                draw_stroke_sample(canvas, at - Point{12, 0}, at + Point{12, 0}, trail.stroke, trail.color);
            });
        }
        for (const Marker& marker : drawing.markers) {
            add(marker.label,
                [&marker](Canvas& canvas, Point at) { draw_mark(canvas, at, marker.mark, marker.color); });
        }
        for (const Tint& tint : drawing.tints) {
            add_swatch(tint.label, tint.color);
        }
        for (const auto& [color, meaning] : view.key) {
            add_swatch(meaning, color);
        }
    }

    int height() const { return entries_.empty() ? 0 : static_cast<int>(next_.y) + row_height; }

    void draw(Canvas& canvas, Point corner) const {
        for (const Entry& entry : entries_) {
            entry.draw_sample(canvas, corner + entry.at + Point{15, 8});
            canvas.text(corner + entry.at + Point{sample_width, 0}, entry.label, palette::ink);
        }
    }

private:
    using DrawSample = std::function<void(Canvas&, Point)>;
    struct Entry {
        std::string_view label;
        DrawSample draw_sample;
        Point at;
    };

    void add(std::string_view label, DrawSample draw_sample) {
        constexpr std::size_t most_entries = 40;
        label = label.substr(0, 60);
        if (label.empty() || entries_.size() == most_entries ||
            std::ranges::count(entries_, label, &Entry::label) > 0) {
            return;
        }
        const int width = sample_width + Canvas::text_width(label);
        if (next_.x > 0 && next_.x + width > width_) {
            next_ = {0, next_.y + row_height};
        }
        entries_.push_back({label, std::move(draw_sample), next_});
        next_.x += width + 24;
    }

    void add_swatch(std::string_view label, Color color) {
        add(label, [color](Canvas& canvas, Point at) { canvas.fill(at - Point{9, 9}, {18, 18}, color); });
    }

    int width_;
    Point next_;
    std::vector<Entry> entries_;
};

TerrainView view_of(const World& world, const Drawing& drawing) {
    Reader reader(world);
    Focus focus(world, drawing, 7);
    const bool is_overview = focus.anchors.empty();
    if (is_overview && drawing.region.empty()) {
        // Of a whole Nether, only the bedrock roof would show.
        constexpr int below_nether_roof = 64;
        if (!world.dimension().has_sky && focus.region.min.y <= 0 && focus.region.size().y >= 256) {
            focus.region.max.y = below_nether_roof;
        }
        CellBox shown = occupied_part(reader, focus.region);
        for (const Marker& marker : drawing.markers) {
            shown = shown.joined(CellBox{cell_of(marker.at), cell_of(marker.at)}.intersection(focus.region));
        }
        focus.region = shown;
    }
    TerrainView view = fits_isometric(focus.region) ? isometric_view(reader, focus, drawing.tints)
                                                    : overhead_view(reader, focus, drawing.tints);
    draw_axes(view);
    draw_overlay(view, reader, drawing, is_overview);
    return view;
}

} // namespace

std::string png_picture(const World& world, const Drawing& drawing) {
    const TerrainView view = view_of(world, drawing);
    const int width = std::max(view.canvas.width(), least_width);
    const auto title = wrapped(drawing.title, width - 2 * margin, 3, 2);
    const auto caption = wrapped(drawing.caption, width - 2 * margin, 2, 6);
    const Legend legend(drawing, view, width - 2 * margin);

    constexpr int title_height = 40;
    const int view_top = margin + static_cast<int>(title.size() * title_height + caption.size() * row_height);
    const int legend_top = view_top + view.canvas.height() + margin / 2;
    const int timeline_top = legend_top + legend.height() + margin / 2;
    const Canvas timeline = timeline_picture(drawing.timeline, width);
    Canvas page(width, timeline_top + timeline.height());
    page.paste(timeline, 0, timeline_top);
    Point at{margin, margin};
    for (const std::string_view line : title) {
        page.text(at, line, palette::ink, 3);
        at.y += title_height;
    }
    for (const std::string_view line : caption) {
        page.text(at, line, palette::faint_ink);
        at.y += row_height;
    }
    page.paste(view.canvas, (width - view.canvas.width()) / 2, view_top);
    legend.draw(page, {margin, static_cast<double>(legend_top)});
    return page.png();
}

} // namespace mobwise
