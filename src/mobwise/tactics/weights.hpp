// What the AI thinks that a blow or a stratagem is worth.
#pragma once

#include "mobwise/tactics/combat.hpp"

namespace mobwise::tactics {

struct WeighedAction {
    Action action;
    int weight = 0;
};

/// The first of the heaviest blows from a stop.
WeighedAction best_blow(const Battle& battle, const Unit& unit, int quarry, Spot stop);
/// Replaces `best` with any heavier use of the stratagem from a stop.
void weigh_stratagem(const Battle& battle, const Unit& caster, int quarry, Spot stop, const Stratagem& stratagem,
                     Dice& dice, WeighedAction& best);

} // namespace mobwise::tactics
