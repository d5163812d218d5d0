// The first phase of a step, in which each creature changes only itself.
#pragma once

#include "mobwise/wildlife/scene_state.hpp"

namespace mobwise::wildlife {

/// Has the creatures in these slots sense, decide and move. Any number of threads may do so for different slots.
void take_turns(SceneState& scene, Workbench& bench, std::size_t first, std::size_t end);

} // namespace mobwise::wildlife
