#pragma once

#include "mobwise/core/random.hpp"
#include "mobwise/navigation/mob_kind.hpp"

namespace mobwise {

/// The mob that a question is about.
struct Subject {
    /// A copy, so that its traveller can be changed.
    MobKind kind;
    Situation situation;
    float visit_multiplier = 1;
    JavaRandom random{0};
};

} // namespace mobwise
