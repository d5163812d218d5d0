// The one storey of a world that a drawing is about, so that a roof or the ground above a cave hides nothing.
#pragma once

#include "mobwise/render/column_grid.hpp"
#include "mobwise/render/focus.hpp"
#include "mobwise/world/reader.hpp"

namespace mobwise {

struct Floor {
    enum class Kind : std::uint8_t { unknown, ground, wall, bottomless };
    static constexpr int far = 1 << 20;

    Kind kind = Kind::unknown;
    int level = 0;          ///< the y of feet standing here; in a wall, that of the floor beside it
    int steps = far;        ///< of walking from the nearest anchor; `far` or more if a wall or a cliff is between
    bool is_buried = false; ///< the nearest anchor is deep underground
};

using FloorPlan = ColumnGrid<Floor>;

/// Spreads out from the anchors, up and down with the floor. With no anchors it follows the surface.
FloorPlan follow_floor(Reader& reader, const Focus& focus, int stride = 1);

/// The highest cell of the column within the region that is not air; the cell below the region if there is none.
Cell top_of_column(Reader& reader, Cell column, const CellBox& region);

} // namespace mobwise
