// Blocks that are typed in a request or a scene: boxes, and layers drawn in characters (docs/paths.md).
#pragma once

#include "mobwise/core/memory.hpp"
#include "mobwise/requests/json/value.hpp"
#include "mobwise/world/block_registry.hpp"
#include "mobwise/world/box_source.hpp"

namespace mobwise {

/// A block state, as in "oak_door[half=upper]".
StateId read_block(Value value, const BlockRegistry& registry = BlockRegistry::minecraft());

/// From an object with `fill`, or `layers`, `legend` and `corner`, or both: the drawing overwrites the boxes.
std::shared_ptr<const SectionSource> read_inline_world(Value world, const std::shared_ptr<MemoryBudget>& budget);

} // namespace mobwise
