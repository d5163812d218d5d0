#include "mobwise/render/focus.hpp"

#include "mobwise/core/packed_cell.hpp"

namespace mobwise {
namespace {

/// Blocks shown above and below the anchors: room for trees, and for the ground under a flyer.
constexpr int vertical_margin = 24;

std::vector<Anchor> anchors_of(const Drawing& drawing) {
    std::vector<Anchor> anchors;
    std::unordered_set<std::uint64_t> known;
    const auto add = [&](const std::vector<Cell>& cells, bool is_main) {
        for (const Cell cell : cells) {
            if (limits::world.contains(cell) && known.insert(PackedCell(cell).bits()).second) {
                anchors.push_back({cell, is_main});
            }
        }
    };
    const auto add_trails = [&](bool is_main) {
        for (const Trail& trail : drawing.trails) {
            if ((trail.stroke != Stroke::thin) == is_main) {
                add(cells_along(trail), is_main);
            }
        }
    };
    add_trails(true);
    for (const Marker& marker : drawing.markers) {
        if (marker.mark != Mark::mob) {
            add({standing_cell(marker.at)}, true);
        }
    }
    add_trails(false);
    for (const Tint& tint : drawing.tints) {
        add(tint.cells, false);
    }
    return anchors;
}

} // namespace

Cell standing_cell(Vec3 feet) {
    return cell_of(feet + Vec3{0, 0.5, 0});
}

std::vector<Cell> cells_along(const Trail& trail) {
    constexpr double longest_stride = 64; // a longer one is a teleport
    std::vector<Cell> cells;
    Vec3 from = trail.points.empty() ? Vec3{} : trail.points.front();
    for (const Vec3 to : trail.points) {
        const Vec3 stride = to - from;
        const double reach = std::max(std::abs(stride.x), std::abs(stride.z));
        const int steps = reach > 1 && reach <= longest_stride ? static_cast<int>(std::ceil(reach)) : 1;
        for (int left = steps - 1; left >= 0; --left) {
            const Cell cell = standing_cell(to - stride * (static_cast<double>(left) / steps));
            if (cells.empty() || cells.back() != cell) {
                cells.push_back(cell);
            }
        }
        from = to;
    }
    return cells;
}

Focus::Focus(const World& world, const Drawing& drawing, int margin)
    : region(drawing.region), anchors(anchors_of(drawing)) {
    if (region.empty() && anchors.empty()) {
        region = world.bounds();
    } else if (region.empty()) {
        for (const Anchor& anchor : anchors) {
            region = region.joined({anchor.cell, anchor.cell});
        }
        const Cell around{margin, vertical_margin, margin};
        region = region.joined(CellBox{region.min - around, region.max + around}.intersection(world.bounds()));
    }
    region = region.intersection(limits::world);
    if (region.empty()) {
        region = {{}, {}};
    }
    std::erase_if(anchors, [this](const Anchor& anchor) { return !region.contains(anchor.cell); });
}

} // namespace mobwise
