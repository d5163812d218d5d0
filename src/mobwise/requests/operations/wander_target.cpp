#include "mobwise/mobs/wander/picker.hpp"
#include "mobwise/requests/mob_keys.hpp"
#include "mobwise/requests/operation.hpp"
#include "mobwise/requests/places.hpp"
#include "mobwise/requests/wander_keys.hpp"
#include "mobwise/requests/world_keys.hpp"

namespace mobwise {
namespace {

/// Its stroll goal's, or else its brain's first.
const StrollPick& own_pick(const MobKind& kind, Value name) {
    const Habits& habits = habits_of(kind);
    if (!habits.stroll && habits.one_shots.empty()) {
        name.refuse(fmt::format("is {}, which does not stroll by picks; name another mob or algorithm.", kind.name));
    }
    return habits.stroll ? habits.stroll->pick : habits.one_shots.front().pick;
}

std::function<Picker::Target()> read_algorithm(Value request, const MobKind& kind, Picker& picker) {
    constexpr std::array<std::string_view, 12> names{
        "stroll",    "default", "default_towards", "default_away",  "land",  "land_towards",
        "land_away", "swim",    "air_towards",     "air_and_water", "hover", "widening_swim"};
    const std::string_view name = names[request["algorithm"] ? request["algorithm"].choice(names) : 0];
    const PickRange range{request["horizontal"].integer_or(PickRange{}.horizontal, 0, limits::pick_range),
                          request["vertical"].integer_or(PickRange{}.vertical, 0, limits::pick_range)};
    std::optional<Cone> cone;
    if (name.ends_with("_towards")) {
        cone = picker.towards(read_position(request["point"]));
    } else if (name.ends_with("_away")) {
        cone = picker.away_from(read_position(request["point"]));
    }
    if (name == "stroll") {
        return [&picker, pick = own_pick(kind, request["mob"])] { return picker.stroll(pick); };
    }
    if (name.starts_with("default")) {
        return [=, &picker] { return picker.plain(range, cone); };
    }
    if (name.starts_with("land")) {
        return [=, &picker] { return picker.land(range, cone); };
    }
    if (name == "swim") {
        return [=, &picker] { return picker.swim(range); };
    }
    if (name == "air_towards") {
        return [=, &picker] { return picker.air(range, *cone); };
    }
    if (name == "air_and_water") {
        return [=, &picker] { return picker.air_and_water(range); };
    }
    if (name == "hover") {
        return [=, &picker] { return picker.hover(range, picker.ahead()); };
    }
    return [&picker] { return picker.widening_swim(); };
}

void run(Value request, Context& context, JsonWriter& answer) {
    const int count = request["count"].integer_or(1, 0, limits::picks);
    const RequestedWorld place = read_world(request, context);
    RequestedMob mob = read_mob(request, *place.world, context);
    const Wanderer wanderer{.kind = *mob.kind,
                            .costs = mob.traveller.costs,
                            .walk_value = habits_of(*mob.kind).walk_value,
                            .situation = mob.situation,
                            .darkening = read_darkening(request, place.world->dimension()),
                            .head_yaw = read_yaw(request["yaw"]),
                            .home = read_home(request["home"])};
    context.reader.open(*place.world);
    Picker picker(context.reader, wanderer, mob.random);
    const auto pick = read_algorithm(request, *mob.kind, picker);
    answer.key("targets").list([&] {
        for (int made = 0; made < count; ++made) {
            answer.value(pick());
        }
    });
    write_warnings(place, answer);
}

} // namespace

Operation wander_target_operation() {
    return {"wander_target",
            keys_of({world_keys, mob_keys, darkening_keys},
                    {"algorithm", "horizontal", "vertical", "point", "yaw", "home", "count"}),
            run};
}

} // namespace mobwise
