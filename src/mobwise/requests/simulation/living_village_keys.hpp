// Reading the keys that set up a living village (docs/villages.md).
#pragma once

#include "mobwise/requests/world_keys.hpp"
#include "mobwise/village/living/living_village.hpp"

namespace mobwise {

VillageOptions read_village_options(Value request, const RequestedWorld& place);

/// The list may be absent.
void add_villagers(Value list, LivingVillage& village);
/// `details` may give `state`, `yaw` and `player_built`.
Resident& add_resident(Value name, Vec3 position, Value details, LivingVillage& village);

} // namespace mobwise
