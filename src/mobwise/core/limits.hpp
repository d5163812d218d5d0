// What is refused at once. Every figure is well above real use.
#pragma once

#include "mobwise/core/geometry.hpp"

#include <cstddef>

namespace mobwise::limits {

/// The game's own border, and the tallest world that a data pack can define.
inline constexpr CellBox world{{-30'000'000, -2032, -30'000'000}, {30'000'000, 2031, 30'000'000}};

/// Bytes of sections, derived layers and loaded files, unless the user gives another cap.
inline constexpr std::size_t default_memory = std::size_t{1} << 30;

/// Bytes of one schematic once unpacked: a byte or two a cell.
inline constexpr std::size_t unpacked_file_bytes = std::size_t{1} << 30;
/// Bytes of one chunk once unpacked; nearly all are under 200 KB.
inline constexpr std::size_t unpacked_chunk_bytes = std::size_t{64} << 20;
/// Levels of NBT lists and compounds, as in the game.
inline constexpr int nbt_nesting = 512;
/// Cells of one schematic, counted in whole sections.
inline constexpr std::size_t schematic_cells = std::size_t{1} << 31;
/// Regions of one Litematica file.
inline constexpr std::size_t schematic_regions = 4096;
/// Entries of one palette; the game has 29,671 states.
inline constexpr std::size_t palette_entries = std::size_t{1} << 20;
/// Entities of one schematic or chunk.
inline constexpr std::size_t stored_entities = 1'000'000;

/// Bytes of one request or scene, the numbers, texts and lists in it, and how deeply they nest.
inline constexpr std::size_t request_bytes = std::size_t{16} << 20;
inline constexpr std::size_t request_values = 1'000'000;
inline constexpr int request_depth = 64;
/// Scenes in a chain, each the world of the one before.
inline constexpr std::size_t scene_depth = 8;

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
/// Blocks that a wander pick may reach on any axis; the game's widest is 16.
inline constexpr int pick_range = 256;
/// Wander picks in one request.
inline constexpr int picks = 1'000'000;

/// Mobs of one `simulate` request, and its ticks: 139 hours of game time.
inline constexpr std::size_t simulated_mobs = 500'000;
inline constexpr int simulated_ticks = 10'000'000;
/// Positions in its answer, and events; later events are only counted.
inline constexpr std::int64_t reported_positions = 2'000'000;
inline constexpr std::size_t reported_events = 200'000;

/// Ticks of one run of the village manager: 10,000 hours.
inline constexpr int village_ticks = 720'000'000;
/// The count in a villages.dat from which such a run can start: over two years of play.
inline constexpr int saved_village_tick = 1'400'000'000;
/// Villages in a villages.dat, and doors or players in one of them.
inline constexpr std::size_t saved_village_entries = 50'000;
/// Villagers that a request lists, and creatures alive in a living village.
inline constexpr std::size_t villagers = 20'000;

} // namespace mobwise::limits
