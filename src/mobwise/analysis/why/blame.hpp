// From the edits that would open a way to the blocks and rules that shut it.
#pragma once

#include "mobwise/analysis/why/breach.hpp"

namespace mobwise {

/// In the order in which the mob would meet them, each block once.
std::vector<Culprit> blame(Inquiry& inquiry, const Breach& breach);

/// The first few rules that differ, each with its place and a space before it.
std::string rules_in_words(std::span<const Culprit> culprits);

} // namespace mobwise
