#include "mobwise/render/block_look.hpp"
#include "mobwise/render/floor_plan.hpp"
#include "mobwise/render/terrain_view.hpp"

namespace mobwise {
namespace {

constexpr int longest_side = 1100; // pixels
/// Loading chunks is what takes the time, so past this many only some are looked at.
constexpr double most_chunks = 5000;

double chunks_in(const CellBox& region) {
    const Cell size = sections_of(region).size();
    return static_cast<double>(size.x) * size.z;
}

/// Blocks from one column that is looked at to the next.
int stride_for(const CellBox& region) {
    const int longest = std::max(region.size().x, region.size().z);
    const int for_size = (longest + longest_side - 1) / longest_side;
    const double thinning = std::sqrt(chunks_in(region) / most_chunks);
    return thinning > 1 ? std::max(for_size, static_cast<int>(std::ceil(thinning * section_side))) : for_size;
}

struct Spot {
    int height = 0;
    StateId state = StateId::air;
};

/// The box without the empty sections at its top.
CellBox under_the_sky(Reader& reader, CellBox box) {
    while (box.max.y >= box.min.y) {
        const int floor = std::max(box.min.y, box.max.y & -section_side);
        if (reader.may_hold({{box.min.x, floor, box.min.z}, box.max}, Content::anything)) {
            break;
        }
        box.max.y = floor - 1;
    }
    return box;
}

ColumnGrid<Spot> survey(Reader& reader, const CellBox& region, int stride) {
    ColumnGrid<Spot> spots(region, {}, stride);
    // Chunk by chunk, so that its empty sections are passed over once and not for each column.
    const int tile = stride * std::max(section_side / stride, 1);
    for (int north = region.min.z; north <= region.max.z; north += tile) {
        for (int west = region.min.x; west <= region.max.x; west += tile) {
            const Cell far{west + tile - stride, region.max.y, north + tile - stride};
            const CellBox part = under_the_sky(reader, CellBox{{west, region.min.y, north}, far}.intersection(region));
            for (int z = part.min.z; z <= part.max.z; z += stride) {
                for (int x = part.min.x; x <= part.max.x; x += stride) {
                    const Cell top = top_of_column(reader, {x, 0, z}, part);
                    spots[top] = {top.y, region.contains(top) ? reader.id(top) : StateId::air};
                }
            }
        }
    }
    return spots;
}

} // namespace

CellBox occupied_part(Reader& reader, const CellBox& region) {
    if (stride_for(region) > section_side) {
        return region;
    }
    const int stride = fits_isometric({region.min, {region.max.x, region.min.y, region.max.z}}) ? 1 : 4;
    const ColumnGrid<Spot> spots = survey(reader, region, std::max(stride, stride_for(region)));
    CellBox surface;
    bool is_terrain = true;
    spots.for_each([&](Cell column) {
        if (spots[column].state != StateId::air) {
            const Cell top{column.x, spots[column].height, column.z};
            surface = surface.joined({top, top});
            is_terrain = is_terrain && reader.at(column).is(Trait::stable);
        }
    });
    if (surface.empty()) {
        return region;
    }
    constexpr int depth_shown = 12;
    surface = surface.grown(spots.stride() - 1);
    surface.min.y = is_terrain ? surface.min.y - depth_shown : region.min.y;
    return surface.intersection(region);
}

TerrainView overhead_view(Reader& reader, const Focus& focus, const std::vector<Tint>& tints) {
    const CellBox& region = focus.region;
    const ColumnGrid<Spot> spots = survey(reader, region, stride_for(region));
    const int square = std::clamp(longest_side / std::max(spots.width(), spots.depth()), 1, 32);
    const double scale = static_cast<double>(square) / spots.stride();
    TerrainView view{
        Canvas(spots.width() * square + 2 * TerrainView::side_margin,
               spots.depth() * square + 2 * TerrainView::end_margin),
        {corner_of(region.min), {TerrainView::side_margin, TerrainView::end_margin}, {scale, 0}, {}, {0, scale}},
        region};
    const auto paint = [&](Cell column, Color color) {
        const Point corner = view.projection(corner_of(spots.snapped(column)));
        view.canvas.fill({std::round(corner.x), std::round(corner.y)}, Point{1, 1} * square, color);
    };

    std::unordered_map<StateId, Color> colors;
    spots.for_each([&](Cell column) {
        const Spot& spot = spots[column];
        if (spot.state == StateId::air) {
            return;
        }
        const auto [known, is_new] = colors.try_emplace(spot.state, water_color);
        if (is_new && !reader.registry().state(spot.state).is(Trait::water)) {
            const BlockLook look = look_of(reader.registry(), spot.state);
            known->second = look.parts.empty() ? foliage_color : look.parts.back().color;
        }
        // Slopes that face north-west are lit, as on a relief map.
        const Cell behind = column - Cell{spots.stride(), 0, spots.stride()};
        const bool has_slope = spots.covers(behind) && spots[behind].state != StateId::air;
        const double slope = has_slope ? 0.1 * (spot.height - spots[behind].height) / spots.stride() : 0;
        paint(column, known->second.mixed(slope > 0 ? palette::white : palette::ink, std::min(std::abs(slope), 0.3)));
    });
    for (const Tint& tint : tints) {
        for (const Cell cell : tint.cells) {
            if (spots.covers(cell)) {
                paint(cell, tint.color);
            }
        }
    }
    return view;
}

} // namespace mobwise
