// `golem_cells` and `golem_spawn`.
#include "mobwise/analysis/farm/summons.hpp"
#include "mobwise/requests/operation.hpp"
#include "mobwise/requests/site_keys.hpp"
#include "mobwise/requests/world_keys.hpp"

namespace mobwise {
namespace {

/// Calls `work(summons, position)` for the request's villager.
template <typename Work>
void with_summoner(Value request, Context& context, JsonWriter& answer, Work&& work) {
    const RequestedWorld place = read_world(request, context);
    const RequestedMob mob = read_villager(request, *place.world, context);
    context.reader.open(*place.world);
    const farm::BlockRoles roles(place.world->registry());
    farm::Summons summons(context.reader, roles);
    work(summons, mob.situation.position);
    write_warnings(place, answer);
}

void list_cells(Value request, Context& context, JsonWriter& answer) {
    with_summoner(request, context, answer, [&](farm::Summons& summons, Vec3 position) {
        const std::vector<Cell> cells = summons.cells(position);
        answer.field("cells", cells);
        answer.field("chance", farm::summons_chance(cells.size()));
    });
}

void spawn(Value request, Context& context, JsonWriter& answer) {
    const int count = request["count"].integer_or(1, 0, limits::picks);
    JavaRandom random(read_seed(request["seed"]));
    with_summoner(request, context, answer, [&](farm::Summons& summons, Vec3 position) {
        answer.key("spawns").list([&] {
            for (int made = 0; made < count; ++made) {
                answer.value(summons.attempt(position, random));
            }
        });
    });
}

} // namespace

Operation golem_cells_operation() {
    return {"golem_cells", keys_of({world_keys, mob_keys}), list_cells};
}

Operation golem_spawn_operation() {
    return {"golem_spawn", keys_of({world_keys, mob_keys}, {"count"}), spawn};
}

} // namespace mobwise
