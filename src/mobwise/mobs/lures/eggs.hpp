// Which turtle egg draws a mob (docs/rules/wandering.md, "Turtle eggs").
#pragma once

#include "mobwise/world/reader.hpp"

#include <optional>

namespace mobwise {

/// Whether the cell holds an egg with two cells of air above it.
bool egg_counts(Reader& reader, Cell cell);

/// The egg that a mob in this cell takes. It goes by layer before distance, and ignores sight and paths.
std::optional<Cell> find_egg(Reader& reader, Cell mob);

} // namespace mobwise
