// One creature of a living village, as its goals see it.
#pragma once

#include "mobwise/decision/mutex_selector.hpp"
#include "mobwise/mobs/mob.hpp"
#include "mobwise/village/villager_life.hpp"

namespace mobwise {

class LivingVillage;
class VillageManager;
struct Village;

enum class Role : std::uint8_t { villager, golem, zombie, bystander };

/// A bystander is any mob whose own goals are not among the village rules.
Role role_of(const MobKind& kind);

/// The kinds of mob that villagers run from.
enum class Threat : std::uint8_t { zombie, evoker, vindicator, vex, none };

/// Lowers a timer that stops at 0, and returns what it was: 1 as it runs out.
inline int count_down(int& ticks) {
    return ticks > 0 ? ticks-- : 0;
}

/// A villager's offers (docs/rules/villages.md, "Food and trades").
struct Stall {
    struct Offer {
        int used = 0;
        int stock = 7;
    };

    std::vector<Offer> offers;
    CreatureId customer = CreatureId::nobody;
    CreatureId last_buyer = CreatureId::nobody;
    int restocks_in = 0; ///< ticks without a customer; 0 for never
    int tier = 1;
};

/// It stays in memory after its death, so goals may keep pointers to one another's residents.
struct Resident {
    Resident(LivingVillage& its_scene, const MobKind& its_kind, CreatureId its_id, Mob* its_mob, Vec3 at);

    Vec3 position() const { return mob != nullptr ? mob->body.position : resting_place; }
    Cell cell() const { return cell_of(position()); }
    Vec3 eye() const { return position() + Vec3{0, kind->eye_height, 0}; }
    Box box() const { return Box::of_body(position(), kind->traveller.width, kind->traveller.height); }
    double distance_squared_to(Vec3 point) const { return (point - position()).length_squared(); }
    bool is_alive() const { return health > 0; }
    bool is_hostile() const { return kind->category == "monster"; }

    // The rest is for its goals, during its own tick.
    JavaRandom& random() const { return mob->random; }
    VillageManager& manager() const;
    /// The one that it joined at its last periodic update; null if none, or if that is gone.
    Village* village() const;
    bool is_at_home(Cell place) const;
    bool is_walking() const { return !mob->navigator.is_done(); }
    bool walk_to(Cell place, double speed) const { return context->walk_to(place, speed, 0); }
    bool sees(Vec3 other_eye) const;

    /// The nearest other that is alive, within that nearness, and accepted; null if there is none.
    Resident* nearest(Nearness nearness, bool (*accepts)(const Resident&)) const;
    Resident* nearest_villager(Nearness nearness) const;
    /// The nearest player who is closer than the range; null if there is none.
    const Neighbour* nearest_player(double range) const;

    /// No farther than the range, and not against the direction. A dry one is not under or in water.
    std::optional<Cell> random_target(PickRange range, Vec3 direction = {}, bool dry = false) const;
    /// False if there is no such target, or no path to it.
    bool walk_towards(Cell place, PickRange range, double speed) const;

    void court(const Resident& partner, bool is_far) const;
    void give_birth() const;

    LivingVillage& scene;
    const MobKind* kind;
    CreatureId id;
    Role role;
    Threat threat;
    Mob* mob;                      ///< null for a bystander, which stays put, and for the dead
    MobContext* context = nullptr; ///< only during its own tick
    Vec3 resting_place;            ///< where it is when it has no mob
    MutexSelector<Resident> targets;
    MutexSelector<Resident> goals;

    double health;
    double last_blow = 0;
    std::int64_t hurt_at = INT32_MIN;
    CreatureId hurt_by = CreatureId::nobody;
    int until_update = 0;
    std::optional<int> village_id;

    // Of a villager.
    VillagerLife life;
    Stall stall;
    int regenerates_for = 0;
    bool is_newly_cured = false;
    bool is_chasing_playmate = false;

    // Of a golem.
    bool is_player_built = false;
    int poppy_ticks = 0;
};

using ResidentGoal = Goal<Resident>;

} // namespace mobwise
