// The blocks of a picture, before trails and lettering go on.
#pragma once

#include "mobwise/render/canvas.hpp"
#include "mobwise/render/focus.hpp"
#include "mobwise/world/reader.hpp"

namespace mobwise {

/// Parallel: each axis of the world is a step on the canvas.
struct Projection {
    Vec3 corner; ///< the position that lands on `origin`
    Point origin;
    Point east;
    Point up;
    Point south;

    Point operator()(Vec3 position) const {
        const Vec3 offset = position - corner;
        return origin + east * offset.x + up * offset.y + south * offset.z;
    }

    /// Greater towards the eye of an isometric view.
    float nearness(Vec3 position) const {
        const Vec3 offset = position - corner;
        return static_cast<float>(offset.x + offset.y + offset.z);
    }
};

struct TerrainView {
    /// Pixels left free for the coordinates: on each side, and above and below.
    static constexpr int side_margin = 130;
    static constexpr int end_margin = 50;
    /// The nearness of a pixel that no block covers.
    static constexpr float nothing_there = -1e6;

    Canvas canvas;
    Projection projection;
    CellBox region;
    /// Of each pixel. Empty in a view from above, where nothing counts as hidden.
    std::vector<float> nearness;
    /// What the colours mean, where that needs saying.
    std::vector<std::pair<Color, std::string_view>> key;
};

/// Whether blocks would be at least a few pixels each in an isometric view of bounded size.
bool fits_isometric(const CellBox& region);

TerrainView isometric_view(Reader& reader, const Focus& focus, const std::vector<Tint>& tints);
TerrainView overhead_view(Reader& reader, const Focus& focus, const std::vector<Tint>& tints);

/// The part of a whole world that is worth showing: without empty chunks and sky, or the deep rock under terrain.
CellBox occupied_part(Reader& reader, const CellBox& region);

} // namespace mobwise
