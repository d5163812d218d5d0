// What blows, stratagems and upkeep do.
#pragma once

#include "mobwise/tactics/battle.hpp"

namespace mobwise::tactics {

/// A blow has a target alone, a group heal a stratagem alone.
struct Action {
    int target = nobody;
    const Stratagem* stratagem = nullptr;

    bool is_none() const { return target == nobody && stratagem == nullptr; }
    friend bool operator==(Action, Action) = default;
};

/// Of a full blow on a target that stands on this terrain, before it is cut to the target's troops.
int blow_damage(const Unit& attacker, const Unit& target, const Terrain& ground);
/// The same for fire, water or rock that hits.
int stratagem_damage(const Stratagem& stratagem, const Unit& caster, const Unit& target, const Terrain& ground,
                     Weather weather, Dice& dice);
/// Whether the weather and the terrain under the target allow it.
bool works_on(const Stratagem& stratagem, const Terrain& ground, Weather weather);

/// From where the unit stands.
void act(Battle& battle, int slot, Action action);
/// For the enemy, or else for the player and allies together.
void run_upkeep(Battle& battle, Side side);

} // namespace mobwise::tactics
