// What can be seen of a region's blocks, for drawing in 3D.
#pragma once

#include "mobwise/render/block_faces.hpp"
#include "mobwise/world/reader.hpp"

namespace mobwise {

namespace limits {

/// Cells that one call may look at, and the faces that it may give.
inline constexpr double surface_cells = 1 << 23;
inline constexpr std::size_t surface_faces = 2'000'000;

} // namespace limits

/// The faces of the box's blocks that no neighbour hides, measured from the box's corner, lowest layer first. Like
/// faces of one layer are joined. Throws an `Error` past the limits.
std::vector<Face> visible_faces(Reader& reader, const CellBox& box);

/// Likewise, the hidden faces that would be laid bare on the top and the four sides if the box were cut out.
std::vector<Face> cut_faces(Reader& reader, const CellBox& box);

} // namespace mobwise
