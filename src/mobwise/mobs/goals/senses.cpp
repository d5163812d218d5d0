#include "mobwise/mobs/goals/senses.hpp"

namespace mobwise {
namespace {

std::optional<Vec3> nearest_villager(const MobContext& context) {
    constexpr double range = 32;
    const Neighbour* nearest = nullptr;
    context.neighbours.for_each_near("villager", context.mob.body.position, range, [&](const Neighbour& villager) {
        if (nearest == nullptr || distance_squared_to(context, villager) < distance_squared_to(context, *nearest)) {
            nearest = &villager;
        }
    });
    return nearest != nullptr ? std::optional(nearest->position) : std::nullopt;
}

} // namespace

Wanderer as_wanderer(const MobContext& context) {
    const Mob& mob = context.mob;
    return {.kind = mob.kind(),
            .costs = mob.navigator.traveller.costs,
            .walk_value = mob.habits->walk_value,
            .situation = mob.body.situation(),
            .darkening = context.darkening(),
            .head_yaw = mob.body.head_yaw,
            .pitch = mob.body.pitch,
            .home = mob.home};
}

Picker::Target pick_target(const MobContext& context, const StrollPick& pick) {
    Wanderer wanderer = as_wanderer(context);
    if (pick.kind == PickKind::golem) {
        wanderer.villager = nearest_villager(context);
    }
    return Picker(context.reader(), wanderer, context.mob.random).stroll(pick);
}

} // namespace mobwise
