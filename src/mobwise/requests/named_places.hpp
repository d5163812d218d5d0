// A start that is left out, and a target that is a name: both are looked up in the world (docs/files.md).
#pragma once

#include "mobwise/requests/mob_keys.hpp"
#include "mobwise/requests/world_keys.hpp"

namespace mobwise {

/// Whether the value is a word such as "bed" or "villager" rather than coordinates.
bool is_a_name(Value to);

/// The mob of the request's kind that the file holds: the nearest to `target`, or with none the first. Its age, size,
/// follow range and door breaking apply unless `state` says otherwise. Adds a sentence on the choice to `notes`.
RequestedMob read_stored_mob(Value request, const RequestedWorld& place, std::optional<Cell> target, Context& context,
                             std::vector<std::string>& notes);

/// The cell of the nearest block or mob that `to` names. Adds a sentence on the choice to `notes`.
Cell read_named_target(Value to, const RequestedWorld& place, Vec3 from, std::vector<std::string>& notes);

} // namespace mobwise
