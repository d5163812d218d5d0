// Which part of the world a drawing is about.
#pragma once

#include "mobwise/render/drawing.hpp"
#include "mobwise/world/world.hpp"

namespace mobwise {

/// The cell that feet count as being in: the one above a slab or a dirt path that they stand on.
Cell standing_cell(Vec3 feet);

/// The cells that the trail passes through, in order.
std::vector<Cell> cells_along(const Trail& trail);

/// A cell that must show.
struct Anchor {
    Cell cell;
    bool is_main = true; ///< false in a crowd or a tint, for which roofs are lifted but the view is not cleared
};

struct Focus {
    /// Where the drawing leaves the region open, it reaches `margin` blocks to each side of the anchors.
    Focus(const World& world, const Drawing& drawing, int margin);

    CellBox region;              ///< never empty
    std::vector<Anchor> anchors; ///< all in the region; the main ones first, each once
};

} // namespace mobwise
