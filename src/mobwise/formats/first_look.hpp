// Where to look first in a world that is too large to show whole.
#pragma once

#include "mobwise/formats/world_file.hpp"

namespace mobwise {

/// The player's place in the folder's level.dat, or else its spawn point; nothing if that cannot be read.
std::optional<Cell> home_in(const std::filesystem::path& folder);

/// A cell on the ground, in the finished chunk that is nearest to `home`, or else to the middle of a region.
Cell first_look(const WorldFile& file, std::optional<Cell> home);

} // namespace mobwise
