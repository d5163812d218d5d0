#pragma once

#include "mobwise/tactics/battle.hpp"

namespace mobwise::tactics {

/// The hardest that one foe could hit.
struct Threat {
    int foe = nobody;
    int damage = 0;                       ///< troops; 0 for a stratagem that takes none
    const Stratagem* stratagem = nullptr; ///< null for a blow
};

/// For each cell, the enemies that could hit one of the player's or allies' units if it stood there; where a friend of
/// it stands, those that could hit that friend. Each enemy is given its best upkeep and dice, and rallies.
std::vector<std::vector<Threat>> threats_to(const Battle& battle, int slot);

} // namespace mobwise::tactics
