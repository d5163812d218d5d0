// Mobs that open doors (docs/rules/movement.md, "Doors").
#pragma once

#include "mobwise/mobs/mob.hpp"

namespace mobwise {

/// Swings both halves of the door that has one in the cell. Returns whether it was not that way already.
bool swing_door(const MobContext& context, Cell cell, bool open);

/// Gives the mob a villager's way with doors: it opens those on its path, and closes them behind it.
/// Minecraft's mobs that have it are marked `Gait::minds_doors`. It also lets the mob plan through closed doors.
void add_door_behaviour(Mob& mob);

/// Gives the mob a raiding vindicator's way: it opens a door that it bumps into, and closes it at the next full pass.
void add_door_goal(Mob& mob, int priority = 2);

} // namespace mobwise
