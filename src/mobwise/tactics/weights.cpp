#include "mobwise/tactics/weights.hpp"

#include "mobwise/tactics/formulas.hpp"

namespace mobwise::tactics {
namespace {

constexpr int quarry_bonus = 30;

int heal_score(const Stratagem& stratagem, const Unit& caster, const Unit& target, Dice& dice) {
    const bool is_needed = (stratagem.heals_troops() && target.troops < target.max_troops()) ||
                           (stratagem.heals_morale() && target.morale < full_morale);
    if (!is_needed && stratagem.area != Area::group) {
        return 0;
    }
    int score = 0;
    if (stratagem.heals_troops()) {
        const int gain = troops_healed(stratagem, caster, target, dice);
        score += gain < target.max_troops() / 10 ? 0 : gain + 50 * (2 - stratagem.tier);
    }
    if (stratagem.heals_morale()) {
        const int gain = morale_healed(stratagem, caster, target, dice);
        const int urgency = target.morale < 40 ? 20 : 1;
        score += gain < 10 ? 0 : (gain + 5 * (2 - stratagem.tier)) * urgency;
    }
    return score;
}

int score_of(const Battle& battle, const Stratagem& stratagem, const Unit& caster, const Unit& target, Dice& dice) {
    if (stratagem.heals()) {
        return heal_score(stratagem, caster, target, dice);
    }
    if (stratagem.effect == Effect::demoralise) {
        return morale_drop(stratagem, caster, target) * (dice.roll(10) + 1);
    }
    if (stratagem.effect == Effect::confuse) {
        if (target.is_confused) {
            return 0;
        }
        const int hope = hits(caster, target, 130, dice) ? 300 : 0;
        return hope + dice.roll(300);
    }
    const Terrain& ground = battle.field().terrain(target.at);
    if (!works_on(stratagem, ground, battle.weather)) {
        return 0;
    }
    const int force = boosted(element_force(stratagem, caster, target) + 400, stratagem, ground, battle.weather);
    return force + dice.roll(force / 50);
}

} // namespace

WeighedAction best_blow(const Battle& battle, const Unit& unit, int quarry, Spot stop) {
    WeighedAction best;
    for (const Spot offset : battle.range(unit.type->range)) {
        const int foe = battle.foe_at(stop + offset, unit);
        if (foe == nobody) {
            continue;
        }
        const int force = margin(unit, battle[foe]);
        const int guess = force <= 0 ? 1 : past_cover(force, battle.field().terrain(stop + offset));
        const int weight = std::max(1, (unit.troops / 6 + guess + (foe == quarry ? quarry_bonus : 0)) / 16 % 256);
        if (weight > best.weight) {
            best = {{foe}, weight};
        }
    }
    return best;
}

void weigh_stratagem(const Battle& battle, const Unit& caster, int quarry, Spot stop, const Stratagem& stratagem,
                     Dice& dice, WeighedAction& best) {
    const auto offer = [&](int target, int score) {
        int weight = std::min(255, score / 16);
        weight += weight > 0 && target != nobody && target == quarry ? quarry_bonus : 0;
        if (weight > best.weight) {
            best = {{target, &stratagem}, weight % 256}; // the game keeps it in a byte
        }
    };
    int sum = 0;
    for_each_target(battle, caster, stop, stratagem, [&](int slot) {
        const int score = score_of(battle, stratagem, caster, battle[slot], dice);
        sum += score;
        if (stratagem.area != Area::group) {
            offer(slot, score);
        }
    });
    if (stratagem.area == Area::group) {
        offer(nobody, sum - 100);
    }
}

} // namespace mobwise::tactics
