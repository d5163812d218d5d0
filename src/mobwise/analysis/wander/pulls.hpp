// The blocks that draw a mob's targets to one side (docs/wandering.md, "What pulls it").
#pragma once

#include "mobwise/analysis/wander/odds.hpp"

namespace mobwise::wander {

struct Pull {
    /// "liked", "light", "dark", "depth" or "no_target".
    std::string_view reason;
    std::string_view block;
    Cell at;         ///< one such block, near the middle of them
    int columns = 0; ///< that it affects
    Vec3 shift;      ///< what it adds to the mean target, on x and z
    std::string message;
};

/// The strongest first. The odds must be exact, and those of a mob with no home.
std::vector<Pull> find_pulls(Reader& reader, const Wanderer& mob, const StrollPick& pick, const Odds& odds);

/// "north", "south-east" and so on.
std::string_view compass_name(Vec3 offset);

} // namespace mobwise::wander
