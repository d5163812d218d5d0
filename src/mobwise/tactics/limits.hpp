// What is refused at once. The game's largest battle has 960 cells and 45 units.
#pragma once

#include <cstddef>
#include <cstdint>

namespace mobwise::tactics {

inline constexpr int longest_side = 512;
inline constexpr std::size_t most_units = 2000;
inline constexpr std::size_t most_table_rows = 128;
/// The cost of entering one cell.
inline constexpr int dearest_step = 15;
/// Of a range, along each axis.
inline constexpr int farthest_offset = 8;
inline constexpr int most_runs = 1'000'000;
/// For one forecast: the decisions that it takes, times the cells of the map. A few minutes at worst.
inline constexpr std::int64_t most_work = 100'000'000'000;

} // namespace mobwise::tactics
