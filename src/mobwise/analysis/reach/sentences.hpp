// The findings of `find_reach` in words.
#pragma once

#include "mobwise/analysis/reach/reach.hpp"

namespace mobwise {

/// For an exit by the named block at `by`, and like ones beside it.
std::string sentence_on(const BodyMove& move, Cell by, const std::string& block, int places);

/// `errand` is "out of the box" or the like.
std::string summary_of(const Reach& reach, const std::string& mob, const std::string& errand);

} // namespace mobwise
