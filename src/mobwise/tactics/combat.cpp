#include "mobwise/tactics/combat.hpp"

#include "mobwise/tactics/formulas.hpp"

namespace mobwise::tactics {
namespace {

void rally(Unit& unit, Dice& dice) {
    if (unit.is_confused && dice.roll(100) < (unit.lead + unit.morale) / 3) {
        unit.is_confused = false;
    }
}

void change_morale(Unit& unit, int change, Dice& dice) {
    const int before = unit.morale;
    unit.morale = std::clamp(before + change, 0, full_morale);
    if (unit.morale < before) {
        if (unit.morale < 30 && dice.roll(5) < 3) {
            unit.is_confused = true;
        }
    } else if (unit.morale > before || before == full_morale) {
        rally(unit, dice);
    }
}

void wound(Unit& unit, int troops, int morale, Dice& dice) {
    unit.troops = std::max(unit.troops - troops, 0);
    if (unit.troops > 0) {
        change_morale(unit, -morale, dice);
    }
}

void remove_if_routed(Battle& battle, int slot) {
    if (const Unit& unit = battle[slot]; unit.troops == 0 || (unit.is_confused && unit.morale == 0)) {
        battle.remove(slot);
    }
}

void strike(Battle& battle, int striker, int struck, bool is_counter) {
    const Unit& attacker = battle[striker];
    Unit& target = battle[struck];
    // The game's arrows fly by the same dice.
    for (int arrow = 0; attacker.type->family == Family::missile && arrow < 8; ++arrow) {
        battle.dice.roll(16);
    }
    const int full = blow_damage(attacker, target, battle.field().terrain(target.at));
    const int damage = is_counter ? std::max(1, full / 2) : full;
    const bool is_ready = target.type->counters && battle.dice.roll(150) < target.war;
    wound(target, damage, shock_of_blow(damage, target), battle.dice);
    remove_if_routed(battle, struck);
    if (is_ready && !is_counter && !target.has_left() && !target.is_confused && attacker.type->provokes_counter) {
        strike(battle, struck, striker, true);
    }
}

void afflict(Battle& battle, const Stratagem& stratagem, const Unit& caster, int slot) {
    Unit& target = battle[slot];
    Dice& dice = battle.dice;
    const bool is_hit = hits(caster, target, stratagem.effect == Effect::confuse ? 2 : 4, dice);
    if (stratagem.is_elemental()) {
        const int force =
            stratagem_damage(stratagem, caster, target, battle.field().terrain(target.at), battle.weather, dice);
        if (is_hit && force > 0) {
            wound(target, force, shock_of_stratagem(force), dice);
        } else {
            change_morale(target, 0, dice);
        }
    } else if (is_hit && stratagem.effect == Effect::confuse) {
        target.is_confused = true;
    } else if (is_hit) {
        change_morale(target, -morale_drop(stratagem, caster, target), dice);
    }
    remove_if_routed(battle, slot);
}

void heal(const Stratagem& stratagem, const Unit& caster, Unit& target, Dice& dice) {
    if (stratagem.heals_troops()) {
        target.troops += troops_healed(stratagem, caster, target, dice);
    }
    if (stratagem.heals_morale()) {
        change_morale(target, morale_healed(stratagem, caster, target, dice), dice);
    }
}

void cast(Battle& battle, Unit& caster, const Stratagem& stratagem, int target) {
    caster.mp -= stratagem.mp;
    if (stratagem.area == Area::group) {
        for_each_target(battle, caster, caster.at, stratagem,
                        [&](int slot) { heal(stratagem, caster, battle[slot], battle.dice); });
    } else if (stratagem.heals()) {
        heal(stratagem, caster, battle[target], battle.dice);
    } else {
        afflict(battle, stratagem, caster, target);
    }
    if (stratagem.area == Area::splash) {
        for (const Spot step : compass) {
            const int beside = battle.foe_at(battle[target].at + step, caster);
            if (beside != nobody && works_on(stratagem, battle.field().terrain(battle[beside].at), battle.weather)) {
                afflict(battle, stratagem, caster, beside);
            }
        }
    }
}

void keep_up(Battle& battle, Unit& unit, int troops, int morale) {
    const Terrain& ground = battle.field().terrain(unit.at);
    if (ground.restores_troops) {
        unit.troops = unit.max_troops() - (unit.troops + troops) < 10 ? unit.max_troops() : unit.troops + troops;
    }
    if (ground.restores_morale) {
        const int gain = morale + unit.lead / 10;
        change_morale(unit, unit.morale + gain > 90 ? full_morale : gain, battle.dice);
    }
    if (unit.type->restores_mp) {
        for (const Spot step : compass) {
            if (const int slot = battle.occupant(unit.at + step); slot != nobody) {
                battle[slot].mp = std::min(battle[slot].mp + unit.level / 10 + 1, battle[slot].max_mp());
            }
        }
    }
    rally(unit, battle.dice);
}

} // namespace

int blow_damage(const Unit& attacker, const Unit& target, const Terrain& ground) {
    return std::max(1, past_cover(margin(attacker, target), ground));
}

int stratagem_damage(const Stratagem& stratagem, const Unit& caster, const Unit& target, const Terrain& ground,
                     Weather weather, Dice& dice) {
    // The game reckons in 16 bits, so that a negative force is a huge one.
    const int plain = (element_force(stratagem, caster, target) + 200) & 0xFFFF;
    const int force = boosted(target.type->resists_stratagems ? plain / 2 : plain, stratagem, ground, weather);
    return force + dice.roll((force & 0xFFFF) / 50);
}

bool works_on(const Stratagem& stratagem, const Terrain& ground, Weather weather) {
    return !stratagem.is_elemental() || (ground.elements[static_cast<std::size_t>(stratagem.effect)] &&
                                         (stratagem.effect != Effect::fire || weather != Weather::rain));
}

void act(Battle& battle, int slot, Action action) {
    if (action.stratagem != nullptr) {
        cast(battle, battle[slot], *action.stratagem, action.target);
    } else if (action.target != nobody) {
        strike(battle, slot, action.target, false);
    }
}

void run_upkeep(Battle& battle, Side side) {
    // The game draws for every slot of the side, even an empty one.
    int empty_slots = side == Side::enemy ? 30 : 15;
    const auto draw = [&] { return std::array{150 + 10 * battle.dice.roll(11), 1 + battle.dice.roll(5)}; };
    for (int slot = 0; slot < battle.unit_count(); ++slot) {
        if ((battle[slot].side == Side::enemy) == (side == Side::enemy)) {
            --empty_slots;
            if (const auto [troops, morale] = draw(); !battle[slot].has_left()) {
                keep_up(battle, battle[slot], troops, morale);
            }
        }
    }
    for (; empty_slots > 0; --empty_slots) {
        draw();
    }
}

} // namespace mobwise::tactics
