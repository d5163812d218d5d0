// Reading cells, positions and boxes. Whatever these return lies within `limits::world`.
//
// Each is a list of three numbers, or text as players paste it: "3 64 -7", "3.5 / 64.0 / -7.5" or "-3,64,7".
#pragma once

#include "mobwise/core/geometry.hpp"
#include "mobwise/requests/json/value.hpp"

#include <vector>

namespace mobwise {

/// A list must hold whole numbers. Text may be any position in the cell.
Cell read_cell(Value value);

/// A list is taken exactly. In text, an x or z with no decimal point means the middle of the block, as in /summon.
Vec3 read_position(Value value);

/// Whether the value is text of three whole numbers, which names a block rather than a point.
bool names_a_block(Value value);

/// A list of cells, or one cell. Replaces the content of `cells`.
void read_cells(Value value, std::vector<Cell>& cells, std::size_t most = SIZE_MAX);

/// From an object with `from` and `to`, which are any two opposite corners, or with `at`.
CellBox read_box(Value object);

} // namespace mobwise
