// Where golems and siege zombies appear (docs/rules/villages.md, "Golems" and "Sieges").
#pragma once

#include "mobwise/core/random.hpp"
#include "mobwise/village/site.hpp"
#include "mobwise/village/village.hpp"

namespace mobwise {

/// The offsets that a try can draw.
inline constexpr CellBox spawn_offsets{{-8, -3, -8}, {7, 2, 7}};
inline constexpr int spawn_tries = 10;

using SpotTest = bool (*)(VillageSite& site, Cell spot);
bool suits_golem(VillageSite& site, Cell spot);
bool suits_siege_zombie(VillageSite& site, Cell spot);

/// The first try round the cell that is in the village and suits. With no village, the tries are drawn and all fail.
std::optional<Cell> pick_spawn_spot(VillageSite& site, Cell around, const Village* village, SpotTest suits,
                                    JavaRandom& random);

} // namespace mobwise
