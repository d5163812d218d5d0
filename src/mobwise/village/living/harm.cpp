// Blows, deaths, and what a village makes of them (docs/rules/villages.md, "Reputation").
#include "mobwise/village/living/living_village.hpp"

namespace mobwise {
namespace {

/// For so long after a blow, only what a harder one has over it counts.
constexpr int guarded_ticks = 10;

} // namespace

void LivingVillage::hurt(CreatureId victim, double damage, std::string_view cause, CreatureId attacker) {
    Resident* hit = resident(victim);
    if (hit == nullptr) {
        const auto player = std::ranges::find(stage().players(), victim, &Player::id);
        if (player != stage().players().end()) {
            stage().log({0, victim, "hurt", player->position, cause, attacker, damage});
        }
        return;
    }
    const bool is_guarded = stage().tick() - hit->hurt_at < guarded_ticks;
    const double taken = is_guarded ? damage - hit->last_blow : damage;
    if (!hit->is_alive() || taken <= 0) {
        return;
    }
    hit->last_blow = damage;
    if (!is_guarded) {
        hit->hurt_at = stage().tick();
    }
    if (hit->mob != nullptr) {
        hit->mob->idle = 0;
    }
    log(*hit, "hurt", cause, attacker, taken);
    if (attacker != CreatureId::nobody) {
        hit->hurt_by = attacker;
        blame(*hit, attacker);
    }
    hit->health -= taken;
    if (!hit->is_alive()) {
        die(*hit, cause, attacker);
    }
}

void LivingVillage::blame(const Resident& victim, CreatureId attacker) {
    if (Village* village = victim.role == Role::villager ? victim.village() : nullptr) {
        village->note_aggressor(static_cast<int>(number_of(attacker)), manager_.now());
        if (resident(attacker) == nullptr) {
            village->change_reputation(name_of_player(attacker), victim.life.is_child() ? -3 : -1);
        }
    }
}

void LivingVillage::die(Resident& victim, std::string_view cause, CreatureId attacker) {
    victim.health = 0;
    victim.life.courting = false;
    log(victim, "died", cause, attacker);
    const Resident* killer = resident(attacker);
    const bool is_villager = victim.role == Role::villager;
    const Difficulty difficulty = options_.difficulty;
    if (is_villager && killer != nullptr && killer->role == Role::zombie &&
        (difficulty == Difficulty::hard || (difficulty == Difficulty::normal && random_.next_int(2) == 0))) {
        infected_.push_back(&victim);
    }
    Village* village = victim.village();
    if (village == nullptr) {
        return;
    }
    const auto is_watching = [&](const Player& player) {
        return player.present && victim.distance_squared_to(player.position) < 16 * 16;
    };
    if (attacker != CreatureId::nobody && killer == nullptr) {
        if (!victim.is_player_built) {
            village->change_reputation(name_of_player(attacker), is_villager ? -2 : -5);
        }
    } else if (is_villager &&
               (killer != nullptr ? killer->is_hostile() : std::ranges::any_of(stage().players(), is_watching))) {
        village->breeding_paused_at = manager_.now();
    }
}

void LivingVillage::suffer_surroundings(Resident& resident) {
    const Body& body = resident.mob->body;
    if (body.in_lava()) {
        hurt(resident.id, 4, "lava");
    }
    if (body.landed_from > body.kind->safe_fall_distance && resident.role != Role::golem) {
        hurt(resident.id, std::ceil(body.landed_from - body.kind->safe_fall_distance), "fall");
    }
    if (resident.role == Role::zombie && resident.mob->age % ticks_a_second == 0 && !is_night_ &&
        !body.kind->form.baby && body.kind->name != "husk" && !body.in_water &&
        (options_.weather == Weather::clear || options_.is_rainless_biome) && stage().world().dimension().has_days &&
        manager_.site().sees_sky(resident.cell().above())) {
        hurt(resident.id, 1, "sun");
    }
}

void LivingVillage::bury_the_dead() {
    std::erase_if(living_, [&](Resident* resident) {
        if (resident->is_alive()) {
            return false;
        }
        resident->resting_place = resident->position();
        resident->mob = nullptr;
        resident->goals = {};
        resident->targets = {};
        crowd_.remove(resident->id);
        --threats_[static_cast<std::size_t>(resident->threat)];
        return true;
    });
    for (const Resident* victim : std::exchange(infected_, {})) {
        log(settle(find_mob("zombie_villager", victim->kind->form), victim->position(), 0), "converted", {},
            victim->id);
    }
}

} // namespace mobwise
