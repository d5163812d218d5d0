#pragma once

#include "mobwise/world/world.hpp"

#include <optional>
#include <string>

namespace mobwise {

/// The id of a dimension as a person types it: "overworld", "the_nether", "the_end" or "namespace:name".
std::string dimension_id(std::string_view typed);

/// One of the game's three, by its id.
std::optional<Dimension> standard_dimension(std::string_view id);

/// One of the game's three, as a person types it; the overworld for an empty name. Throws an `Error` for any other.
Dimension find_dimension(std::string_view typed);

} // namespace mobwise
