#include "mobwise/village/living/resident.hpp"

#include "mobwise/mobs/goals/senses.hpp"
#include "mobwise/village/living/living_village.hpp"

namespace mobwise {
namespace {

Threat threat_of(std::string_view kind) {
    constexpr std::array<std::string_view, 5> zombies{"zombie", "husk", "zombie_villager", "drowned",
                                                      "zombified_piglin"};
    if (std::ranges::find(zombies, kind) != zombies.end()) {
        return Threat::zombie;
    }
    constexpr std::array<std::string_view, 3> illagers{"evoker", "vindicator", "vex"};
    return static_cast<Threat>(1 + (std::ranges::find(illagers, kind) - illagers.begin()));
}

} // namespace

Role role_of(const MobKind& kind) {
    if (kind.name == "villager") {
        return Role::villager;
    }
    if (kind.name == "iron_golem") {
        return Role::golem;
    }
    return threat_of(kind.name) == Threat::zombie && kind.name != "zombified_piglin" ? Role::zombie : Role::bystander;
}

Resident::Resident(LivingVillage& its_scene, const MobKind& its_kind, CreatureId its_id, Mob* its_mob, Vec3 at)
    : scene(its_scene), kind(&its_kind), id(its_id), role(role_of(its_kind)), threat(threat_of(its_kind.name)),
      mob(its_mob), resting_place(at), health(its_kind.max_health) {}

VillageManager& Resident::manager() const {
    return scene.manager();
}

Village* Resident::village() const {
    return village_id ? manager().find(*village_id) : nullptr;
}

bool Resident::is_at_home(Cell place) const {
    const std::optional<Home>& home = mob->home;
    return !home || distance_squared(place, home->at) < std::int64_t{home->radius} * home->radius;
}

bool Resident::sees(Vec3 other_eye) const {
    return has_line_of_sight(context->reader(), eye(), other_eye, mob->body.collider());
}

Resident* Resident::nearest(Nearness nearness, bool (*accepts)(const Resident&)) const {
    Resident* best = nullptr;
    context->neighbours.for_each_overlapping(id, nearness.around(box()), [&](const Neighbour& neighbour) {
        Resident* other = scene.resident(neighbour.id);
        if (other != nullptr && other->is_alive() && accepts(*other) &&
            (best == nullptr || distance_squared_to(other->position()) < distance_squared_to(best->position()))) {
            best = other;
        }
    });
    return best;
}

Resident* Resident::nearest_villager(Nearness nearness) const {
    return nearest(nearness, [](const Resident& other) { return other.role == Role::villager; });
}

const Neighbour* Resident::nearest_player(double range) const {
    const Neighbour* best = nullptr;
    double least = range * range;
    for (const Player& player : scene.stage().players()) {
        if (player.present && distance_squared_to(player.position) < least) {
            least = distance_squared_to(player.position);
            best = context->neighbours.find(player.id);
        }
    }
    return best;
}

std::optional<Cell> Resident::random_target(PickRange range, Vec3 direction, bool dry) const {
    VillageSite& site = manager().site();
    const auto is_wet = [&](Cell place) {
        while (site.at(place).is(Trait::solid)) {
            ++place.y;
        }
        return site.at(place).is(Trait::water);
    };
    const Wanderer wanderer = as_wanderer(*context);
    const Picker::Target target =
        Picker(context->reader(), wanderer, random()).first_fit(range, direction, [&](Cell place) {
            return site.is(place.below(), VillageFlag::ground) && !(dry && is_wet(place));
        });
    return target ? std::optional(cell_of(*target)) : std::nullopt;
}

bool Resident::walk_towards(Cell place, PickRange range, double speed) const {
    const std::optional<Cell> target = random_target(range, corner_of(place) - position());
    return target && walk_to(*target, speed);
}

void Resident::court(const Resident& partner, bool is_far) const {
    mob->look_control.look_at(partner.eye(), 10, 30);
    if (is_far) {
        walk_to(partner.cell(), 0.25);
    }
}

void Resident::give_birth() const {
    scene.expect_child(*this);
}

} // namespace mobwise
