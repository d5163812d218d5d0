// A mob that is read once and then put in many places.
#pragma once

#include "mobwise/navigation/mob_kind.hpp"
#include "mobwise/requests/context.hpp"

namespace mobwise {

/// The keys of `state` that are no part of the traveller.
struct MobState {
    std::optional<bool> on_ground;
    std::optional<bool> in_water;
    std::optional<bool> in_lava;
    bool on_fire = false;
    std::optional<Cell> heart;
    float visit_multiplier = 1;

    /// Without `on_ground`, the flags that are absent are worked out from the world.
    Situation situation_at(const World& world, Reader& reader, const Traveller& traveller, Vec3 position) const;
};

struct MobProfile {
    const MobKind* kind = nullptr;
    /// The kind's, with the replacements that `state` gives.
    Traveller traveller;
    MobState state;
};

MobState read_mob_state(Value state);

/// The name may be that of a body of the context's held world.
MobProfile read_mob_profile(Value name, Value state, const Context& context);

/// From an object of node types and costs.
void replace_costs(Value given, Costs& costs);

} // namespace mobwise
