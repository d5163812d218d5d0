// What water and lava do to a body (docs/rules/movement.md, "Liquids").
#pragma once

#include "mobwise/motion/body.hpp"

namespace mobwise {

/// Sets `in_water` and the depth, and adds the current to the velocity.
void sample_water(Body& body, Reader& reader);
/// Sets the depth, and adds the current to the velocity.
void sample_lava(Body& body, Reader& reader);

bool is_eye_in_water(const Body& body, Reader& reader);

/// Whether any cell that the box overlaps holds a fluid, however little.
bool meets_fluid(Reader& reader, const Box& box);

/// The way that the fluid in the cell flows: of length 1, or zero.
Vec3 flow_at(Reader& reader, Cell cell);

} // namespace mobwise
