// Segments against block shapes (docs/rules/wandering.md, "Sight").
#pragma once

#include "mobwise/world/collision.hpp"

#include <optional>

namespace mobwise {

/// Whether a fluid stops a ray, as a box of its own height.
enum class Fluids : std::uint8_t { ignored, obstruct };

struct RayHit {
    Cell cell;
    double fraction = 0; ///< of the way from the start to the end
};

/// The first block in the way. Only cells that the segment crosses are looked at, so the top of a fence, which
/// stands in the cell above its own, stops only a segment that also crosses the fence's cell.
std::optional<RayHit> cast_ray(Reader& reader, Vec3 from, Vec3 to, const Collider& collider,
                               Fluids fluids = Fluids::ignored);

/// Whether the segment crosses a cell whose block has any of the traits, whatever its shape.
bool crosses(Reader& reader, Vec3 from, Vec3 to, Trait any);

/// Where the segment enters the first cell whose block has none of the traits, as when it leaves water.
std::optional<RayHit> first_cell_without(Reader& reader, Vec3 from, Vec3 to, Trait any);

/// The fraction of the way at which the segment meets the box.
std::optional<double> meet_box(Vec3 from, Vec3 to, const Box& box);

/// Blocks. Nothing sees farther.
inline constexpr double sight_limit = 128;

/// `collider` is the one who looks.
inline bool has_line_of_sight(Reader& reader, Vec3 eye, Vec3 other_eye, const Collider& collider) {
    return (other_eye - eye).length() <= sight_limit && !cast_ray(reader, eye, other_eye, collider);
}

} // namespace mobwise
