// The surface of one block's look, as rectangles.
#pragma once

#include "mobwise/render/block_look.hpp"

namespace mobwise {

/// Faces are measured in these parts of a block.
inline constexpr int face_units = 64;

/// A rectangle along the axes.
struct Face {
    enum class Kind : std::uint8_t {
        solid,
        water,
        glass,
        plant, ///< mere speckle from afar
    };

    /// x, y and z, in `face_units`. The two are equal on the axis that it faces along.
    std::array<int, 3> min{};
    std::array<int, 3> max{};
    /// It looks west, east, down, up, north or south: twice the axis, plus one for the positive way.
    int side = 0;
    Kind kind = Kind::solid;
    Color color;
    /// The y of its block.
    int layer = 0;
    /// How far blocks around it darken each corner, 0 to 15. Bit 0 of the index is set at the high end of `across()`,
    /// and bit 1 at that of `along()`.
    std::array<std::uint8_t, 4> shade{};

    std::size_t axis() const { return static_cast<std::size_t>(side / 2); }
    /// The axes that it lies along, in the order that makes a right-handed set with its own.
    std::size_t across() const { return (axis() + 1) % 3; }
    std::size_t along() const { return (axis() + 2) % 3; }
    bool looks_positive() const { return side % 2 == 1; }

    /// Of a face measured from its cell's corner: whether it lies in the cell's wall.
    bool is_flush() const { return min[axis()] == (looks_positive() ? face_units : 0); }
    bool spans(const Face& other) const {
        return min[across()] <= other.min[across()] && max[across()] >= other.max[across()] &&
               min[along()] <= other.min[along()] && max[along()] >= other.max[along()];
    }
};

struct BlockFaces {
    /// Measured from the cell's corner. None lies inside the block, and no two overlap.
    std::vector<Face> faces;
    bool is_opaque_cube = false;
};

/// A liquid that `is_submerged`, with more of it above, fills its cell.
BlockFaces faces_of(const BlockRegistry& registry, StateId id, bool is_submerged);

} // namespace mobwise
