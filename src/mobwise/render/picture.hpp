#pragma once

#include "mobwise/render/drawing.hpp"
#include "mobwise/world/world.hpp"

namespace mobwise {

/// The bytes of a PNG file, for `write_output_file`. The view is isometric, from the south-east, with whatever hides
/// the trails cut away. A region too large for that is seen from above, so size, time and memory are bounded.
std::string png_picture(const World& world, const Drawing& drawing);

} // namespace mobwise
