// Whether a mob's steps lead to its target at all, however far round.
#pragma once

#include "mobwise/analysis/why/inquiry.hpp"

namespace mobwise {

enum class WayCheck : std::uint8_t { way, no_way, undecided };

/// Sets `Inquiry::reached`.
WayCheck check_for_way(Inquiry& inquiry);

} // namespace mobwise
