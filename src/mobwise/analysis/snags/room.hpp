// The space that blocks' true shapes leave for a body, which the planner never looks at.
#pragma once

#include "mobwise/navigation/traveller.hpp"

#include <vector>

namespace mobwise {

/// One box of a block's collision shape.
struct Solid {
    Cell at;
    Box box;
};

/// Those that overlap the box, lowest cell first.
std::vector<Solid> solids_in(Reader& reader, const Box& box, const Collider& collider);

/// The cell of one of them, if there is any.
std::optional<Cell> any_solid_in(Reader& reader, const Box& box, const Collider& collider);

/// The highest solid under a body there, down to `depth` below its feet.
std::optional<Solid> floor_under(Reader& reader, const Traveller& body, Vec3 feet, double depth);

/// The lowest solid that begins over the feet of a body there, up to `height` above them.
std::optional<Solid> ceiling_over(Reader& reader, const Traveller& body, Vec3 feet, double height);

/// What a body stands on in the middle of a node: up to half a block above its layer, as on a carpet or a fence, or
/// down to `depth` below it.
std::optional<Solid> floor_of_node(Reader& reader, const Traveller& body, Cell node, double depth = 1);

/// Where its feet then are; on the node's own layer if there is no floor within a block.
Vec3 stance_at(Reader& reader, const Traveller& body, Cell node);

/// Whether a body there can move by that much along one axis without touching a block.
bool fits(Reader& reader, const Traveller& body, Vec3 feet, Vec3 move = {});

} // namespace mobwise
