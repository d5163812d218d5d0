// From the edits that would open a way to the blocks and rules that shut it.
#pragma once

#include "mobwise/analysis/why/breach.hpp"

namespace mobwise {

/// Each block once, from the barrier on in the order in which the mob would meet them.
std::vector<Culprit> blame(Inquiry& inquiry, const Breach& breach);

} // namespace mobwise
