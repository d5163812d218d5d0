#pragma once

#include "mobwise/render/block_look.hpp"

namespace mobwise {

/// The faces that show from the south-east.
enum class Face : std::uint8_t { top, south, east };

struct SpritePixel {
    std::int16_t x; ///< from where the cell's lowest north-west corner lands
    std::int16_t y;
    Color color;
    Face face;
    bool is_rim;    ///< on an edge of the cell
    float nearness; ///< more than that corner's
};

/// The parts in isometric projection, a block being `2 * scale` pixels wide and `scale` high, cut off at `height`.
std::vector<SpritePixel> sprite_of(const std::vector<BlockLook::Part>& parts, int scale, double height);

} // namespace mobwise
