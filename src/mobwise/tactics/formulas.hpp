// The arithmetic that the AI's guesses and the real effects share.
#pragma once

#include "mobwise/tactics/battle.hpp"

namespace mobwise::tactics {

inline constexpr int full_morale = 100;

inline bool beats(const Unit& one, const Unit& other) {
    const Family family = one.type->family;
    return family != Family::none && static_cast<int>(other.type->family) == (static_cast<int>(family) + 1) % 3;
}

inline int margin(const Unit& attacker, const Unit& target) {
    int defence = target.defence();
    if (beats(attacker, target)) {
        defence -= defence / 4;
    } else if (beats(target, attacker)) {
        defence += defence / 4;
    }
    return attacker.attack() - defence / 2;
}

inline int past_cover(int force, const Terrain& ground) {
    return force * (100 - ground.defence) / 100;
}

inline bool hits(const Unit& caster, const Unit& target, int ease, Dice& dice) {
    return dice.roll(caster.wit()) > target.wit() / ease * (target.type->resists_stratagems ? 2 : 1);
}

inline int element_force(const Stratagem& stratagem, const Unit& caster, const Unit& target) {
    return 400 * stratagem.tier + 100 * static_cast<int>(stratagem.effect) + 2 * caster.power() - target.power();
}

inline int boosted(int force, const Stratagem& stratagem, const Terrain& ground, Weather weather) {
    const bool is_boosted = (stratagem.effect == Effect::fire && ground.boosts_fire) ||
                            (stratagem.effect == Effect::water && weather == Weather::rain);
    return is_boosted ? force + force / 4 : force;
}

inline int shock_of_blow(int damage, const Unit& target) {
    return std::max(1, damage / (target.level + 5) / 3);
}

inline int shock_of_stratagem(int damage) {
    return std::max(1, damage / 100);
}

inline int morale_drop(const Stratagem& stratagem, const Unit& caster, const Unit& target) {
    return std::min(10 * (stratagem.tier + 2) + caster.level / 10 - target.level / 10, target.morale);
}

inline int troops_healed(const Stratagem& stratagem, const Unit& caster, const Unit& target, Dice& dice) {
    const int base = 600 * (stratagem.tier + 1) + caster.level * caster.intellect / 20;
    return std::min(base + dice.roll(base / 10), target.max_troops() - target.troops);
}

inline int morale_healed(const Stratagem& stratagem, const Unit& caster, const Unit& target, Dice& dice) {
    const int base = 10 * (stratagem.tier + 3) + caster.level / 10;
    return std::min(base + dice.roll(base / 10), full_morale - target.morale);
}

/// A heal reaches the friend on the centre and those in range; any other stratagem, the foes in range.
template <typename Visit>
void for_each_target(const Battle& battle, const Unit& caster, Spot centre, const Stratagem& stratagem, Visit visit) {
    const auto look_at = [&](Spot spot) {
        const int slot = stratagem.heals() ? battle.friend_at(spot, caster) : battle.foe_at(spot, caster);
        if (slot != nobody) {
            visit(slot);
        }
    };
    look_at(centre);
    for (const Spot offset : battle.range(stratagem.range)) {
        look_at(centre + offset);
    }
}

} // namespace mobwise::tactics
