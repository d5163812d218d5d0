#include "mobwise/render/sprite.hpp"

namespace mobwise {
namespace {

/// Where the line through `start` along 1,1,1 leaves the box towards the eye; nothing if it misses.
std::optional<std::pair<double, Face>> hit(const Box& box, Vec3 start) {
    const Vec3 low = box.min - start;
    const Vec3 high = box.max - start;
    const double exit = std::min({high.x, high.y, high.z});
    if (exit <= std::max({low.x, low.y, low.z})) {
        return std::nullopt;
    }
    const Face side = exit == high.z ? Face::south : Face::east;
    return std::pair{exit, exit == high.y ? Face::top : side};
}

bool is_rim(Vec3 at, Face face, double width) {
    return (face != Face::east && at.x < width) || (face != Face::south && at.z < width) ||
           (face != Face::top && at.y < width);
}

} // namespace

std::vector<SpritePixel> sprite_of(const std::vector<BlockLook::Part>& parts, int scale, double height) {
    constexpr int least_scale_with_rims = 8;
    std::vector<SpritePixel> pixels;
    // A fence stands half a block above its cell.
    for (int y = -scale * 3 / 2; y < scale && !parts.empty(); ++y) {
        for (int x = -scale; x < scale; ++x) {
            const double across = (x + 0.5) / scale;
            const double down = (y + 0.5) / scale;
            const Vec3 start{down + across / 2, 0, down - across / 2};
            SpritePixel pixel{static_cast<std::int16_t>(x), static_cast<std::int16_t>(y)};
            double nearest = -1;
            for (auto [box, color] : parts) {
                box.max.y = std::min(box.max.y, height);
                if (const auto found = hit(box, start); found && found->first >= nearest) {
                    nearest = found->first;
                    const Vec3 at = start + Vec3{nearest, nearest, nearest};
                    pixel.color = color;
                    pixel.face = found->second;
                    pixel.is_rim = scale >= least_scale_with_rims && is_rim(at, pixel.face, 1.0 / scale);
                    pixel.nearness = static_cast<float>(at.x + at.y + at.z);
                }
            }
            if (nearest > -1) {
                pixels.push_back(pixel);
            }
        }
    }
    return pixels;
}

} // namespace mobwise
