// Doors and houses for the village tests.
#pragma once

#include "support/worlds.hpp"

namespace mobwise::testing {

/// A row of doors that face along x, going south from `first`, with shade on their east side.
inline void add_doors(World& world, Cell first, int count, std::string_view wood = "oak") {
    const CellBox row{first, first + Cell{0, 0, count - 1}};
    world.fill(row, block(std::string(wood) + "_door[facing=east,half=lower]"));
    world.fill(row.moved({0, 1, 0}), block(std::string(wood) + "_door[facing=east,half=upper]"));
    world.fill(row.moved({1, 2, 0}), block("stone"));
}

/// Walls, floor and roof round the box.
inline void add_room(World& world, const CellBox& inside, std::string_view material) {
    world.fill(inside.grown(1), block(material));
    world.fill(inside, StateId::air);
}

} // namespace mobwise::testing
