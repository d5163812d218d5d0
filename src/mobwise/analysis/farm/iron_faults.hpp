// The faults of an iron farm that lie with its villagers.
#pragma once

#include "mobwise/analysis/farm/golems.hpp"

namespace mobwise::farm {

/// Ready villagers that a summons needs.
inline constexpr std::size_t panic_quorum = 3;
inline constexpr std::size_t gossip_quorum = 5;

/// Each adds its fault if there is one, and none that follows from an earlier one's.
void check_numbers(Inspection& inspection, const Members& members, std::size_t together);
void check_beds(Inspection& inspection, const Members& members);
void check_scare(Inspection& inspection, const Members& members, bool can_gossip);
void check_calm(Inspection& inspection, const Members& members);

} // namespace mobwise::farm
