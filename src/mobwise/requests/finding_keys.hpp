// What the answers of `why`, `reach` and `snags` have in common.
#pragma once

#include "mobwise/analysis/snags/trial.hpp"
#include "mobwise/requests/json/writer.hpp"
#include "mobwise/requests/mob_keys.hpp"

namespace mobwise {

Subject subject_of(const RequestedMob& mob);

/// Writes the fields `at`, `block`, `kind` and `rule`.
void write_culprit(const Culprit& culprit, const BlockRegistry& registry, JsonWriter& answer);

/// Writes those, and `from`, `to`, `ending`, `end` and `ticks`.
void write_snag(const Snag& snag, const BlockRegistry& registry, JsonWriter& answer);

} // namespace mobwise
