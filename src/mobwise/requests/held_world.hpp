#pragma once

#include "mobwise/requests/definitions.hpp"
#include "mobwise/requests/world_keys.hpp"

namespace mobwise {

/// A world that a host keeps open, and perhaps edits between requests. See `Context::held`.
struct HeldWorld {
    /// Null if all its blocks and mobs are Minecraft's.
    std::shared_ptr<const Definitions> definitions;
    RequestedWorld place;
};

} // namespace mobwise
