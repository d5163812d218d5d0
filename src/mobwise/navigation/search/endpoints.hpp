// Where a search starts, and where the game moves its target (docs/rules/navigation.md, "Start and targets").
#pragma once

#include "mobwise/core/random.hpp"
#include "mobwise/navigation/search/terrain.hpp"

namespace mobwise::search {

/// Only a small flyer whose own cell will not do draws from `random`.
Cell choose_start(Terrain& terrain, JavaRandom& random);

/// A ground mob's target, moved down from the air or up out of the ground.
Cell surface_near(Reader& reader, Cell target);

} // namespace mobwise::search
