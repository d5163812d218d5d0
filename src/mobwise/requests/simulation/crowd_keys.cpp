#include "mobwise/requests/simulation/crowd_keys.hpp"

#include "mobwise/requests/mob_keys.hpp"
#include "mobwise/requests/places.hpp"
#include "mobwise/requests/wander_keys.hpp"

namespace mobwise {

CrowdOptions read_crowd_options(Value request) {
    CrowdOptions options;
    options.clock.day_time = read_day_time(request["time"]);
    options.clock.sun_moves = request["sun_moves"].flag_or(true);
    if (request["sky_darken"]) {
        options.clock.fixed_darkening = read_darkening(request, {});
    }
    options.seed = read_seed(request["seed"]);
    options.player_always_near = request["player_nearby"].flag_or(true);
    options.logs_goals = request["log_goals"].flag_or(false);
    return options;
}

CreatureKeys::CreatureKeys(Value keys)
    : yaw(read_yaw(keys["yaw"])), home(read_home(keys["home"])), persistent(keys["persistent"].flag_or(false)) {
    keys["state"].allow_keys(creature_state_keys);
    if (const Value range = keys["state"]["follow_range"]) {
        follow_range = static_cast<float>(range.number(0, limits::path_length));
    }
}

void CreatureKeys::apply(const Traveller& traveller, Mob& mob) const {
    mob.navigator.traveller = traveller;
    mob.follow_range = follow_range.value_or(mob.follow_range);
    mob.home = home;
    mob.persistent = persistent;
}

CellBox read_within(Value request) {
    const Value within = request["within"];
    within.allow_keys({"from", "to"});
    return within ? read_box(within) : limits::world;
}

std::vector<Entity> file_mobs_in(const RequestedWorld& place, const CellBox& box) {
    if (!place.file) {
        return {};
    }
    std::vector<Entity> mobs = place.file->entities(box.moved(Cell{} - place.origin));
    for (Entity& entity : mobs) {
        entity.position = entity.position + corner_of(place.origin);
    }
    std::erase_if(mobs,
                  [](const Entity& entity) { return !try_find_mob(entity.id) || !is_within_limits(entity.position); });
    return mobs;
}

std::vector<Entity> read_file_mobs(Value request, const RequestedWorld& place) {
    const bool are_wanted = request["file_mobs"].flag_or(!request["creatures"]);
    return are_wanted ? file_mobs_in(place, read_within(request)) : std::vector<Entity>{};
}

const MobKind& kind_of(const Entity& mob) {
    const MobKind* form = try_find_mob(mob.id, {.baby = mob.baby, .size = mob.size});
    return form != nullptr ? *form : *try_find_mob(mob.id);
}

void write_file_mob(const Entity& mob, Cell origin, JsonWriter& answer) {
    answer.field("mob", mob.id);
    answer.field("at", mob.position + corner_of(origin));
    answer.field("baby", mob.baby);
    answer.field("breaks_doors", mob.breaks_doors);
    answer.field("size", mob.size);
    answer.field("follow_range", mob.follow_range);
    answer.field("rides", mob.vehicle.empty() ? std::nullopt : std::optional(mob.vehicle));
}

} // namespace mobwise
