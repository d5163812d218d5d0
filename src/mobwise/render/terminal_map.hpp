#pragma once

#include "mobwise/render/drawing.hpp"
#include "mobwise/render/terminal.hpp"
#include "mobwise/world/world.hpp"

namespace mobwise {

/// The floor that the trails are on, from above, with coordinates and a legend. It needs no colour to be read.
std::string terminal_map(const World& world, const Drawing& drawing, const Terminal& terminal);

} // namespace mobwise
