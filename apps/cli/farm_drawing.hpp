#pragma once

#include "mobwise/render/drawing.hpp"
#include "mobwise/requests/json/value.hpp"

namespace mobwise::cli {

/// The mobs, claims, sight lines, cells and faults of an answer of `farm`.
Drawing farm_drawing(Value answer);

} // namespace mobwise::cli
