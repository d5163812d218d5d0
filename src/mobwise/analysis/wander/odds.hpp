// The chance of each cell being a mob's next wander target (docs/wandering.md).
#pragma once

#include "mobwise/mobs/wander/picker.hpp"

#include <vector>

namespace mobwise::wander {

struct CellShare {
    Cell at;
    double share = 0;
};

struct Odds {
    std::vector<CellShare> cells; ///< sorted by cell
    double nothing = 1;           ///< the chance that the pick gives no target
    int samples = 0;              ///< picks made; 0 if the chances are exact
};

/// The pick of the mob's stroll goal, or its brain's first for such a situation. Null if it does not stroll by picks.
const StrollPick* stroll_pick_of(const MobKind& kind, const Situation& situation);

/// Nothing for a pick whose offsets are not whole numbers drawn evenly: those along the view, and the widening swim.
std::optional<Odds> exact_odds(Reader& reader, const Wanderer& mob, const StrollPick& pick);

Odds sampled_odds(Reader& reader, const Wanderer& mob, const StrollPick& pick, int samples, std::int64_t seed);

/// The mean of the cells' middles, less `from`, on x and z.
Vec3 mean_offset(std::span<const CellShare> cells, Vec3 from);

} // namespace mobwise::wander
