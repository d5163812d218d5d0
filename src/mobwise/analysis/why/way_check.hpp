// Whether a mob's steps lead to its target at all, however far round.
#pragma once

#include "mobwise/analysis/why/inquiry.hpp"

namespace mobwise {

struct WayCheck {
    enum class Result : std::uint8_t { way, no_way, undecided };

    Result result = Result::undecided;
    std::vector<Cell> reached; ///< from the start; not all that can be, if the target was found to be shut in
};

WayCheck check_for_way(Inquiry& inquiry);

} // namespace mobwise
