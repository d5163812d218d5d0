#include "mobwise/mobs/habits.hpp"
#include "mobwise/mobs/lures/eggs.hpp"
#include "mobwise/requests/operation.hpp"
#include "mobwise/requests/operations/path.hpp"

namespace mobwise {
namespace {

void run(Value request, Context& context, JsonWriter& answer) {
    PathQuery query{.place = read_world(request, context)};
    const World& world = *query.place.world;
    const Value state = request["state"];
    query.mob = read_mob(read_mob_kind(request["mob"], state, "villager"), request["from"], state, world, context);
    context.reader.open(world);
    const std::optional<Cell> egg = habits_of(*query.mob.kind).drawn_by_eggs
                                        ? find_egg(context.reader, cell_of(query.mob.situation.position))
                                        : std::nullopt;
    answer.field("egg", egg);
    if (egg) {
        query.targets = {egg->above()};
        query.find(context.searcher, context.path);
        answer.field("reached", context.path.reached());
    }
    write_warnings(query.place, answer);
}

} // namespace

Operation egg_lure_operation() {
    return {"egg_lure", keys_of({world_keys, mob_keys}), run};
}

} // namespace mobwise
