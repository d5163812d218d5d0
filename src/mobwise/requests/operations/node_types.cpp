#include "mobwise/requests/mob_keys.hpp"
#include "mobwise/requests/operation.hpp"
#include "mobwise/requests/places.hpp"
#include "mobwise/requests/world_keys.hpp"

namespace mobwise {
namespace {

void run(Value request, Context& context, JsonWriter& answer) {
    read_cells(request["at"], context.cells);
    const RequestedWorld place = read_world(request, context);
    const RequestedMob mob = read_mob(request, *place.world, context);
    const auto types = context.searcher.node_types(*place.world, mob.traveller, mob.situation, context.cells);
    answer.key("types").list(types, [&](NodeType type) { answer.value(name_of(type)); });
    const Costs costs = search_costs(mob.traveller, mob.situation);
    answer.key("costs").list(types, [&](NodeType type) { answer.value(costs[type]); });
    write_warnings(place, answer);
}

} // namespace

Operation node_types_operation() {
    return {"node_types", keys_of({world_keys, mob_keys}, {"at"}), run};
}

} // namespace mobwise
