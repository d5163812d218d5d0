#pragma once

#include "mobwise/analysis/why/inquiry.hpp"

namespace mobwise {

/// Why a path that arrives is longer than it would be on open ground; nothing if it is not.
std::optional<Finding::Detour> explain_detour(Inquiry& inquiry);

} // namespace mobwise
