// The player's own moves.
#pragma once

#include "mobwise/tactics/combat.hpp"
#include "mobwise/tactics/scout.hpp"

namespace mobwise::tactics {

struct Order {
    int unit = nobody;
    Spot to;
    Action action;
};

/// A sentence on why the rules forbid the order; empty if they allow it. The scout then holds the unit's maps.
std::string objection_to(const Order& order, const Battle& battle, Scout& scout);

/// Moves the unit and acts, with no check.
void obey(Battle& battle, const Order& order);

} // namespace mobwise::tactics
