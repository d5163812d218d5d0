// Reading the keys of the operations that ask one thing of one villager (docs/farms.md).
#pragma once

#include "mobwise/analysis/farm/sites.hpp"
#include "mobwise/requests/mob_keys.hpp"

namespace mobwise {

/// From `mob_keys`; a villager unless another mob is named.
RequestedMob read_villager(Value request, const World& world, Context& context);

/// "none" if it is absent.
std::string_view read_profession(Value profession);

/// The sites in range of the position. Those that `taken` lists have no tickets.
std::vector<farm::Site> read_sites(Value request, const World& world, Vec3 position, Context& context);

} // namespace mobwise
