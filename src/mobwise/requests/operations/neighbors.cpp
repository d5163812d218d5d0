#include "mobwise/requests/mob_keys.hpp"
#include "mobwise/requests/operation.hpp"
#include "mobwise/requests/world_keys.hpp"

namespace mobwise {
namespace {

void run(Value request, Context& context, JsonWriter& answer) {
    const RequestedWorld place = read_world(request, context);
    RequestedMob mob = read_mob(request, *place.world, context);
    const FirstStep step = context.searcher.first_step(*place.world, mob.traveller, mob.situation, &mob.random);
    answer.field("start", step.start);
    answer.key("neighbors").list(step.neighbours, [&](const PathNode& node) {
        answer.tuple(node.cell.x, node.cell.y, node.cell.z, name_of(node.type), node.cost);
    });
    write_warnings(place, answer);
}

} // namespace

Operation neighbors_operation() {
    return {"neighbors", keys_of({world_keys, mob_keys}), run};
}

} // namespace mobwise
