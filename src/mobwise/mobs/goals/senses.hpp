// What goals ask about their own mob.
#pragma once

#include "mobwise/mobs/mob.hpp"
#include "mobwise/mobs/wander/picker.hpp"
#include "mobwise/world/ray.hpp"

namespace mobwise {

inline bool sees(const MobContext& context, const Neighbour& other) {
    const Body& body = context.mob.body;
    return has_line_of_sight(context.reader(), body.eye(), other.eye(), body.collider());
}

inline double distance_squared_to(const MobContext& context, const Neighbour& other) {
    return (other.position - context.mob.body.position).length_squared();
}

/// The mob as a `Picker` needs it.
Wanderer as_wanderer(const MobContext& context);

/// Makes the pick with the mob's own random source.
Picker::Target pick_target(const MobContext& context, const StrollPick& pick);

} // namespace mobwise
