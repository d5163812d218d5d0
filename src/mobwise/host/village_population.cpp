#include "mobwise/host/village_population.hpp"

#include "mobwise/host/mob_population.hpp"
#include "mobwise/requests/simulation/living_village_keys.hpp"

namespace mobwise::host {

VillagePopulation::VillagePopulation(std::shared_ptr<OpenWorld> world, Value keys) : Population(std::move(world)) {
    keys.allow_keys({"rules", "seed", "time", "sun_moves", "difficulty", "player_nearby", "log_goals", "villagers",
                     "load", "weather", "rainless_biome", "mob_griefing", "sieges"});
    const WorldLock::Reading reading(owner().lock());
    village_ = std::make_unique<LivingVillage>(this->world(), read_village_options(keys, {}));
    add_villagers(keys["villagers"], *village_);
    admit_newcomers();
}

CreatureId VillagePopulation::spawn(Value keys, std::string_view kind, Vec3 position) {
    keys.allow_keys({"state", "yaw", "player_built"});
    Document name;
    return add_resident(mob_key(kind, name), position, keys, *village_).id;
}

bool VillagePopulation::send(CreatureId id, Cell target, double speed) {
    Mob* mob = village_->resident(id)->mob;
    return mob != nullptr && send_mob(village_->crowd(), *mob, target, speed);
}

void VillagePopulation::tick() {
    village_->step();
    admit_newcomers();
}

std::optional<Pose> VillagePopulation::pose_of(CreatureId id) const {
    const Resident& resident = *village_->resident(id);
    if (!resident.is_alive()) {
        return std::nullopt;
    }
    return resident.mob != nullptr ? pose_of_mob(*resident.mob) : Pose{.id = id, .position = resident.position()};
}

void VillagePopulation::admit_newcomers() {
    for (const Resident* resident : village_->living()) {
        admit(resident->id);
    }
}

} // namespace mobwise::host
