// What is refused at once. Every figure is well above real use.
#pragma once

#include "mobwise/core/geometry.hpp"

#include <cstddef>

namespace mobwise::limits {

/// The game's own border, and the tallest world that a data pack can define.
inline constexpr CellBox world{{-30'000'000, -2032, -30'000'000}, {30'000'000, 2031, 30'000'000}};

/// Bytes of sections, derived layers and loaded files, unless the user gives another cap.
inline constexpr std::size_t default_memory = std::size_t{1} << 30;

/// Blocks. The game caps the follow range attribute here too.
inline constexpr float path_length = 2048;
/// Nodes that one search may visit; the largest budget of a mob in the game is 7,680.
inline constexpr int visit_budget = 1'000'000;
/// Cells that one search may aim at; the game's behaviours never pass more than five.
inline constexpr std::size_t path_targets = 64;
/// The magnitude of a node type's cost; the game's dearest is 16.
inline constexpr float node_cost = 1'000'000;
/// Blocks of width, height or step height; the ender dragon is 16 wide.
inline constexpr float body_size = 32;

} // namespace mobwise::limits
