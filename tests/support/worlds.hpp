// Small worlds for tests.
#pragma once

#include "mobwise/core/text.hpp"
#include "mobwise/world/box_source.hpp"
#include "mobwise/world/world.hpp"

#include <ostream>

namespace mobwise {

inline std::ostream& operator<<(std::ostream& out, Cell cell) {
    return out << to_string(cell);
}

inline std::ostream& operator<<(std::ostream& out, Vec3 position) {
    return out << to_string(position);
}

namespace testing {

/// A Minecraft state, as in `block("oak_door[half=upper]")`.
inline StateId block(std::string_view text) {
    return BlockRegistry::minecraft().parse(text);
}

/// Ground without end whose top is at y = 64, so that mobs stand in layer 64.
inline std::shared_ptr<World> flat_world(std::string_view ground = "stone", Dimension dimension = {}) {
    const CellBox slab{{limits::world.min.x, 54, limits::world.min.z}, {limits::world.max.x, 63, limits::world.max.z}};
    return std::make_shared<World>(std::make_shared<BoxSource>(std::vector{FilledBox{slab, block(ground)}}), dimension);
}

} // namespace testing
} // namespace mobwise
