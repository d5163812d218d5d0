// Steps that the planner accepts and the body cannot make (docs/why.md).
#pragma once

#include "mobwise/analysis/progress.hpp"
#include "mobwise/analysis/snags/trial.hpp"

namespace mobwise {

namespace limits {
/// Cells of the box that one scan for snags covers, and the steps in it that are looked at closely.
inline constexpr double snag_scan_cells = 1 << 28;
inline constexpr std::size_t snag_steps = 2'000'000;
} // namespace limits

struct SnagsQuery {
    CellBox within = limits::world;
    /// If given, only what the mob can plan its way to from here is scanned.
    std::optional<Situation> start;
    std::size_t most_steps = limits::snag_steps;
    unsigned threads = 1;
    Progress progress;
};

struct SnagSite {
    Snag first;    ///< the first step that failed here
    int steps = 0; ///< all that did
};

struct Snags {
    /// One for each guilty block, those that deceive the planner first. The same for any number of threads.
    std::vector<SnagSite> sites;
    std::size_t steps = 0;   ///< that the planner accepts
    std::size_t walked = 0;  ///< the rest are level and clear, or just like one that was walked with success
    bool is_complete = true; ///< false if it stopped at `most_steps`
    std::string message;
};

/// Throws an `Error` for a kind whose movement is not modelled, and for a box past the limit.
Snags find_snags(const std::shared_ptr<const World>& world, const MobKind& kind, const SnagsQuery& query = {});

} // namespace mobwise
