// A start that is left out, and a target that is a name: both are looked up in the world (docs/files.md).
#pragma once

#include "mobwise/requests/mob_keys.hpp"
#include "mobwise/requests/world_keys.hpp"

namespace mobwise {

/// Who goes where.
struct Journey {
    RequestedMob mob;
    std::vector<Cell> targets;
    /// Sentences on a start or target that was looked up.
    std::vector<std::string> notes;
};

enum class Target : std::uint8_t { required, optional };

/// From `mob_keys` and `to`. With no `from`, the mob is the file's: the nearest to the target, or the first if the
/// target is a name. Its age, size, follow range and door breaking apply unless `state` says otherwise.
Journey read_journey(Value request, const RequestedWorld& place, Context& context, std::size_t most_targets,
                     Target target = Target::required);

} // namespace mobwise
