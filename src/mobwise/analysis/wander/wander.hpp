// Where a mob will wander, and why (docs/wandering.md).
#pragma once

#include "mobwise/analysis/wander/long_run.hpp"
#include "mobwise/analysis/wander/pulls.hpp"

namespace mobwise::wander {

struct Forecast {
    Odds next;
    Vec3 drift; ///< from the middle of its cell to the mean target
    std::vector<Pull> pulls;
    std::optional<LongRun> long_run;   ///< nothing if no runs were asked for, or its movement is not modelled
    std::vector<std::string> findings; ///< all of that, in sentences
    std::vector<std::string> assumptions;
};

/// The situation of a walker that was put in mid-air, once it has come down. Any other is returned as it is.
Situation landed(const std::shared_ptr<const World>& world, const MobKind& kind, const Situation& situation);

/// Throws an `Error` for a mob that does not stroll by picks, and for more ticks than the limit.
Forecast forecast(const Question& question);

} // namespace mobwise::wander
