#pragma once

#include "mobwise/analysis/why/inquiry.hpp"

namespace mobwise {

/// For a way that exists: sets the cause to `budget` or `range`, and says by how much the mob's falls short.
/// False if the game's search misses the way whatever its limits.
bool measure_shortfall(Inquiry& inquiry, Finding& finding);

} // namespace mobwise
