// Which turtle egg draws a mob (docs/rules/wandering.md, "Turtle eggs").
#pragma once

#include "mobwise/world/reader.hpp"

#include <optional>

namespace mobwise {

/// The game tries offsets ring by ring, and in a ring by x and then z, each in the order 0, 1, -1, 2, -2...
std::array<int, 3> ring_turn(Cell offset);

/// Whether the cell holds an egg with two cells of air above it.
bool egg_counts(Reader& reader, Cell cell);

/// The egg that a mob in this cell takes. It goes by layer before distance, and ignores sight and paths.
std::optional<Cell> find_egg(Reader& reader, Cell mob);

} // namespace mobwise
