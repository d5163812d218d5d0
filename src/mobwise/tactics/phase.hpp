// The phases of the AI.
#pragma once

#include "mobwise/tactics/planner.hpp"

#include <functional>

namespace mobwise::tactics {

/// Called after each turn, while the planner still holds its maps. `before` has the dice that the decision began with.
using TurnWatcher = std::function<void(const Battle& before, const Decision& decision, const Battle& after)>;

/// The slots of a side's units: those on restoring terrain, then the weak, then the rest.
std::vector<int> acting_order(const Battle& battle, Side side);
/// A phase without its upkeep.
void play_turns(Battle& battle, Side side, Planner& planner, const TurnWatcher& watcher = {});
/// Plays the phase of the allies or the enemy.
void play_phase(Battle& battle, Side side, Planner& planner, const TurnWatcher& watcher = {});
/// All that follows the player's moves: the allies' phase, then the enemy's.
void play_reply(Battle& battle, Planner& planner, const TurnWatcher& watcher = {});

} // namespace mobwise::tactics
