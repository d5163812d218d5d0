#include "mobwise/requests/simulation/living_village_keys.hpp"

#include "mobwise/requests/mob_keys.hpp"
#include "mobwise/requests/places.hpp"
#include "mobwise/requests/simulation/crowd_keys.hpp"
#include "mobwise/requests/village_keys.hpp"
#include "mobwise/requests/wander_keys.hpp"

namespace mobwise {

VillageOptions read_village_options(Value request, const RequestedWorld& place) {
    const CrowdOptions crowd = read_crowd_options(request);
    const Value weather = request["weather"];
    const Value sieges = request["sieges"];
    if (request["sky_darken"]) {
        request["sky_darken"].refuse("means nothing to a village; give a time or a weather.");
    }
    return {.clock = crowd.clock,
            .seed = crowd.seed,
            .weather = static_cast<Weather>(weather ? weather.choice({"clear", "rain", "thunder"}) : 0),
            .is_rainless_biome = request["rainless_biome"].flag_or(false),
            .difficulty = read_difficulty(request["difficulty"]),
            .mob_griefing = request["mob_griefing"].flag_or(true),
            .sieges = static_cast<Siege::Odds>(sieges ? sieges.choice({"random", "always", "never"}) : 0),
            .player_always_near = crowd.player_always_near,
            .logs_goals = crowd.logs_goals,
            .start = read_village_data(request, place)};
}

void add_villagers(Value list, LivingVillage& village) {
    read_villagers(list, [&](Value entry, const ScriptedVillager& villager) {
        village.add_villager(villager.at, villager.life).is_newly_cured = entry["cured"].flag_or(false);
    });
}

Resident& add_resident(Value name, Vec3 position, Value details, LivingVillage& village) {
    details["state"].allow_keys({"baby"});
    const bool is_player_built = details["player_built"].flag_or(false);
    Resident& resident = village.add(read_mob_kind(name, details["state"]), position, read_yaw(details["yaw"]));
    resident.is_player_built = is_player_built;
    return resident;
}

} // namespace mobwise
