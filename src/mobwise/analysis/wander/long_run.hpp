// Where a mob that is left alone spends its time, and how soon it leaves a box (docs/wandering.md).
#pragma once

#include "mobwise/analysis/progress.hpp"
#include "mobwise/analysis/wander/odds.hpp"

namespace mobwise::limits {

inline constexpr int wander_runs = 10'000;
/// Of all runs together: about a minute's work.
inline constexpr std::int64_t wander_ticks = 200'000'000;

} // namespace mobwise::limits

namespace mobwise::wander {

struct Question {
    std::shared_ptr<const World> world;
    const MobKind& kind;
    Traveller traveller = kind.traveller;
    Situation situation;
    float yaw = 0;
    std::optional<Home> home;
    int darkening = 0; ///< the sun stands still
    CellBox box;       ///< that it is timed leaving
    int runs = 48;
    int ticks = 24'000; ///< of each run
    std::int64_t seed = 0;
    std::size_t threads = 1; ///< the result is the same
    Progress progress;
};

struct Departure {
    int runs = 0;
    int left = 0;
    /// Ticks. A run that never left counts as its whole length, so this is a lower bound unless all did.
    double mean = 0;
    double margin = 0; ///< of the mean's 95% interval
};

struct LongRun {
    std::vector<CellShare> heat; ///< shares of the time, without each run's first tenth; sorted by cell
    int lost = 0;                ///< runs in which it fell out of the world
    Departure departure;
};

/// Throws an `Error` for a kind whose movement is not modelled, and for more ticks than the limit.
LongRun simulate_long_run(const Question& question);

} // namespace mobwise::wander
