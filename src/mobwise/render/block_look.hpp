#pragma once

#include "mobwise/render/color.hpp"
#include "mobwise/world/block_registry.hpp"

#include <vector>

namespace mobwise {

inline constexpr Color water_color = Color::of(0x5b8fd9);
inline constexpr Color foliage_color = Color::of(0x4f9342);
inline constexpr Color lava_color = Color::of(0xff8a24);

/// How a state is drawn, water aside: its collision shape in its map colour, or a token if it has no shape.
struct BlockLook {
    struct Part {
        Box box;
        Color color;
    };

    std::vector<Part> parts; ///< a later one wins where faces coincide
    bool is_glassy = false;
    bool glows = false;
    bool is_undergrowth = false; ///< mere speckle at a small scale
    bool is_opaque_cube = false;
};

BlockLook look_of(const BlockRegistry& registry, StateId id);

} // namespace mobwise
