// One move of a body among blocks (docs/rules/movement.md, "Moving the box" and "Block contact").
#pragma once

#include "mobwise/motion/body.hpp"
#include "mobwise/motion/workspace.hpp"
#include "mobwise/world/vicinity.hpp"

namespace mobwise {

struct Displacement {
    Vec3 from;
    Vec3 asked; ///< which settles the order of the axes
};

/// Moves the body by its velocity as far as blocks allow, and sets its flags, support and fall distance.
/// Afterwards the vicinity covers the whole way.
Displacement displace(Body& body, Vicinity& vicinity, Workspace& work);

/// The block that bears the box, if any.
std::optional<Cell> find_support(const Body& body, const Box& box, const Vicinity& vicinity, Workspace& work);

/// Lets webs, berry bushes, powder snow, bubble columns, honey and slime act on a body that has just moved.
void touch_blocks(Body& body, const Displacement& displacement, const Vicinity& vicinity, Reader& reader);

/// A factor of the block in the body's own cell, or of its floor if that is 1.
float block_factor(const Body& body, Reader& reader, float Block::* factor);

} // namespace mobwise
