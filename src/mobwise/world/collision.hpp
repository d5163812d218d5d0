// Collision shapes as a body meets them (docs/rules/navigation.md, "Collision").
#pragma once

#include "mobwise/world/reader.hpp"

#include <limits>

namespace mobwise {

/// What some shapes depend on. The default stands for nobody in particular.
struct Collider {
    double feet_y = std::numeric_limits<double>::infinity();
    double fall_distance = 0;
    bool walks_on_powder_snow = false;
    bool stands_on_lava = false;
};

/// A block's collision shape where it stands.
struct PlacedShape {
    Shape boxes; ///< add `offset` to each
    Vec3 offset;
    bool is_full_cube = false;

    /// A full cube counts at any overlap, and other shapes past 1e-7 on every axis.
    bool overlaps(const Box& box) const;
};

/// Whether the state's shape can differ from one collider to another.
inline bool shape_varies(const BlockState& state, const Collider& collider) {
    return state.is(Trait::scaffolding | Trait::powder_snow) || (collider.stands_on_lava && state.is(Trait::lava));
}

/// `state` is the one in `cell`.
PlacedShape shape_at(Reader& reader, Cell cell, const BlockState& state, const Collider& collider);

struct Collision {
    bool collides = false;
    bool varies = false; ///< another collider might get another answer
};

/// Whether the box overlaps any block.
Collision test_collision(Reader& reader, const Box& box, const Collider& collider);

} // namespace mobwise
