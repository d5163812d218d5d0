// Finds a few edits that let the mob arrive, and the blocks that they get it past.
#pragma once

#include "mobwise/analysis/why/inquiry.hpp"

namespace mobwise {

/// Sets `fix` and `blocks` if a breach towards `aim` makes the request arrive.
void find_fix(Inquiry& inquiry, const Destination& aim, Finding& finding);

/// For a mob that stops just short: tries each single edit next to the target, and sets `fix` if one works.
void find_last_step(Inquiry& inquiry, Finding& finding);

/// Sets `blocks` from the cheapest breach of any size and length.
void find_barrier(Inquiry& inquiry, Finding& finding);

/// Sets `snag`, `blocks` and perhaps `fix` if the body fails on a path that arrives.
void try_on_foot(Inquiry& inquiry, Finding& finding);

} // namespace mobwise
