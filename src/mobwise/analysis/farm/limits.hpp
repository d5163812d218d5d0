// The bounds on a diagnosis. Past the first three it is refused; the rest bound its effort, and the answer says so.
#pragma once

#include <cstddef>

namespace mobwise::limits {

inline constexpr std::size_t farm_mobs = 2000;
/// Columns of the area that is looked at.
inline constexpr double farm_columns = 1024.0 * 1024;
/// Beds, bells and job sites in it.
inline constexpr std::size_t farm_sites = 100'000;

/// Cells that are followed from one villager; one that has more counts as roaming free.
inline constexpr std::size_t pen_cells = 400;
/// Beds that get the bed test, the nearest first.
inline constexpr std::size_t tested_beds = 512;
/// Spawn cells of one group at which a golem is tried, and the ticks for which it is followed.
inline constexpr std::size_t golem_trials = 400;
inline constexpr int golem_ticks = 1800;
/// Cells from which a lured mob is tried, and the ticks for which it is followed; the build's own mobs get longer.
inline constexpr std::size_t lure_trials = 600;
inline constexpr int lure_ticks = 1200;
inline constexpr std::size_t own_lure_trials = 64;
inline constexpr int own_lure_ticks = 6000;
/// Cells that are examined for room to stand around a lure.
inline constexpr double lure_cells = 32e6;

} // namespace mobwise::limits
