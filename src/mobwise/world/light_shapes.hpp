// How single blocks stop light (docs/rules/wandering.md, "Light").
#pragma once

#include "mobwise/world/block_registry.hpp"

namespace mobwise {

/// Whether the parts of two light shapes that touch the face between them fill it. `second` stands at `step` from
/// `first`.
bool seal_face(Shape first, Shape second, Cell step);

inline bool is_sealed(const BlockRegistry& registry, const BlockState& from, const BlockState& to, Cell step) {
    return (from.light_shape | to.light_shape) != 0 &&
           seal_face(registry.shape(from.light_shape), registry.shape(to.light_shape), step);
}

/// Whether one state can replace the other and leave all light as it was, as when a door opens.
constexpr bool are_alike_to_light(const BlockState& a, const BlockState& b) {
    return a.light_opacity == b.light_opacity && a.light_emission == b.light_emission && a.light_shape == b.light_shape;
}

} // namespace mobwise
