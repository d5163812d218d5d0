#include "mobwise/host/mob_population.hpp"

#include "mobwise/mobs/goals/goals.hpp"
#include "mobwise/requests/mob_keys.hpp"
#include "mobwise/requests/simulation/crowd_keys.hpp"

namespace mobwise::host {

MobPopulation::MobPopulation(std::shared_ptr<OpenWorld> world, Value keys)
    : Population(std::move(world)), difficulty_(read_difficulty(keys["difficulty"])) {
    keys.allow_keys(
        {"rules", "seed", "threads", "time", "sun_moves", "sky_darken", "difficulty", "player_nearby", "log_goals"});
    CrowdOptions options = read_crowd_options(keys);
    options.threads = read_threads(keys["threads"]);
    crowd_ = std::make_unique<Crowd>(this->world(), options);
    setup_.context.held = &held();
}

CreatureId MobPopulation::spawn(Value keys, std::string_view kind, Vec3 position) {
    keys.allow_keys({"state", "yaw", "home", "persistent", "habits"});
    const CreatureKeys details(keys);
    const MobProfile profile = read_mob_profile(mob_key(kind, setup_.context.request), keys["state"], setup_.context);
    const bool has_habits = keys["habits"].flag_or(true);
    Mob& mob = crowd_->add(*profile.kind, position, details.yaw);
    details.apply(profile.traveller, mob);
    has_habits ? give_habits(mob, difficulty_) : give_reflexes(mob);
    return mob.id;
}

bool MobPopulation::send(CreatureId id, Cell target, double speed) {
    return send_mob(*crowd_, *crowd_->mob(id), target, speed);
}

std::optional<Pose> MobPopulation::pose_of(CreatureId id) const {
    const Mob* mob = crowd_->mob(id);
    return mob != nullptr ? std::optional(pose_of_mob(*mob)) : std::nullopt;
}

Value mob_key(std::string_view name, Document& holder) {
    JsonWriter json;
    json.object([&] { json.field("mob", name); });
    return holder.parse_json(json.text())["mob"];
}

bool send_mob(Crowd& crowd, Mob& mob, Cell target, double speed) {
    bool sets_off = false;
    crowd.command(mob, [&](MobContext& it) {
        // A new mob takes two ticks to notice the ground, and could not plan until then.
        if (Body& body = it.mob.body; it.mob.age < 2) {
            const Situation now = situation_at(it.reader(), it.mob.navigator.traveller, body.position);
            body.on_ground = now.on_ground;
            body.in_water = now.in_water;
        }
        sets_off = it.walk_to(target, speed);
    });
    return sets_off;
}

Pose pose_of_mob(const Mob& mob) {
    return {mob.id, wrap(mob.body.yaw), mob.body.position, !mob.navigator.is_done()};
}

} // namespace mobwise::host
