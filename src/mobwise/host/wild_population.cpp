#include "mobwise/host/wild_population.hpp"

#include "mobwise/requests/simulation/crowd_keys.hpp"
#include "mobwise/requests/wander_keys.hpp"
#include "mobwise/requests/wildlife/species_keys.hpp"

#include <numbers>

namespace mobwise::host {
namespace {

constexpr double degree = std::numbers::pi / 180;

} // namespace

std::shared_ptr<WildPopulation> WildPopulation::make(std::shared_ptr<OpenWorld> world, std::string_view keys_json,
                                                     const std::vector<wildlife::BehaviourKind>& behaviours) {
    Setup setup(keys_json);
    const Value keys = setup.keys;
    keys.allow_keys({"rules", "seed", "threads", "time", "sun_moves", "sky", "hostile", "species", "species_files"});
    const auto bestiary = std::make_shared<wildlife::Bestiary>();
    for (const wildlife::BehaviourKind& kind : behaviours) {
        bestiary->add(kind);
    }
    add_species(keys, setup.context, *bestiary);
    const CrowdOptions common = read_crowd_options(keys);
    const wildlife::HabitatOptions options{common.seed, read_threads(keys["threads"]), keys["hostile"].flag_or(true),
                                           common.clock};

    std::shared_ptr<WildPopulation> made(new WildPopulation(std::move(world)));
    made->habitat_ = std::make_unique<wildlife::Habitat>(made->world(), bestiary, options);
    if (const Value sky = keys["sky"]) {
        made->habitat_->set_sky(sky.number(0, 1));
    }
    return made;
}

CreatureId WildPopulation::spawn(Value keys, std::string_view kind, Vec3 position) {
    keys.allow_keys({"yaw", "health", "air", "still"});
    constexpr int campfire_range = 32;
    habitat_->look_for_campfires(CellBox{cell_of(position), cell_of(position)}.grown(campfire_range));
    return habitat_->spawn(kind, position,
                           {(read_yaw(keys["yaw"]) + 90) * degree, keys["health"].number_or(1, 0, 1),
                            keys["air"].number_or(1, 0, 1), keys["still"].flag_or(false)});
}

bool WildPopulation::send(CreatureId id, Cell target, double speed) {
    constexpr int search_nodes = 2000;
    habitat_->direct(id, [&](wildlife::Self& me) { me.go(base_of(target), speed, 1, {.search_nodes = search_nodes}); });
    return true;
}

std::optional<Pose> WildPopulation::pose_of(CreatureId id) const {
    const wildlife::Creature* creature = habitat_->find(id);
    if (creature == nullptr) {
        return std::nullopt;
    }
    const Vec3 facing = creature->body.facing;
    return Pose{id, static_cast<float>(std::atan2(-facing.x, facing.z) / degree), creature->body.position,
                !creature->navigator.is_done()};
}

} // namespace mobwise::host
