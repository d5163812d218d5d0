#include "mobwise/core/text.hpp"
#include "mobwise/mobs/lures/prey.hpp"
#include "mobwise/mobs/neighbours.hpp"
#include "mobwise/requests/mob_keys.hpp"
#include "mobwise/requests/operation.hpp"
#include "mobwise/requests/places.hpp"
#include "mobwise/requests/wander_keys.hpp"
#include "mobwise/requests/world_keys.hpp"
#include "mobwise/world/ray.hpp"

namespace mobwise {
namespace {

constexpr std::array<std::string_view, 1> sleep_keys{"sleeping"};

Vec3 eye_of(Vec3 position, float eye_height, Value state) {
    return position + Vec3{0, state["sleeping"].flag_or(false) ? sleeping_eye_height : eye_height, 0};
}

struct Seen {
    Quarry quarry;
    Vec3 position;
    Vec3 eye;
    const MobKind* kind = nullptr; ///< null for a player
};

Seen read_seen(Value request, const World& world, Context& context) {
    const Value name = request["target"];
    const Value state = request["target_state"];
    if (name.is_text() && plain_name(name.text()) == "player") {
        state.allow_keys({"sleeping", "in_water"});
        const Vec3 position = read_position(request["at"]);
        return {{.name = "player", .in_water = state["in_water"].flag_or(false)},
                position,
                eye_of(position, player_kind().eye_height, state)};
    }
    const RequestedMob mob = read_mob(name, request["at"], state, world, context, sleep_keys);
    return {{mob.kind->name, mob.kind->form.baby, mob.situation.in_water},
            mob.situation.position,
            eye_of(mob.situation.position, mob.kind->eye_height, state),
            mob.kind};
}

void run(Value request, Context& context, JsonWriter& answer) {
    const RequestedWorld place = read_world(request, context);
    const World& world = *place.world;
    const Value state = request["state"];
    const MobKind& kind = read_mob_kind(request["mob"], state, "villager");
    const RequestedMob mob = read_mob(kind, request["from"], state, world, context, sleep_keys);
    const Seen seen = read_seen(request, world, context);
    const int darkening = read_darkening(request, world.dimension());

    context.reader.open(world);
    const bool sees = has_line_of_sight(context.reader, eye_of(mob.situation.position, kind.eye_height, state),
                                        seen.eye, collider_of(mob.traveller, mob.situation));
    const Vec3 offset = seen.position - mob.situation.position;
    answer.field("line_of_sight", sees);
    if (kind.name == "villager") {
        answer.field("panics", sees && seen.kind != nullptr && frightens_villager(habits_of(*seen.kind), offset));
    } else {
        const double range = state["follow_range"].number_or(kind.follow_range, 0, limits::path_length);
        answer.field("targets", sees && offset.length_squared() <= range * range &&
                                    prey_entry(habits_of(kind).prey, seen.quarry, darkening) != nullptr);
    }
    answer.field("distance", offset.length());
    write_warnings(place, answer);
}

} // namespace

Operation sees_operation() {
    return {"sees", keys_of({world_keys, mob_keys, darkening_keys}, {"target", "at", "target_state"}), run};
}

} // namespace mobwise
