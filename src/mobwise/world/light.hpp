// Sky and block light, worked out from the blocks (docs/rules/wandering.md, "Light").
#pragma once

#include "mobwise/world/reader.hpp"

namespace mobwise {

inline constexpr int full_light = 15;

/// From 0 to `full_light`, before darkening.
struct LightLevels {
    int sky = 0;
    int block = 0;

    constexpr int brightness(int darkening) const { return std::max(block, sky - darkening); }
    friend constexpr bool operator==(LightLevels, LightLevels) = default;
};

/// Light is worked out where it is asked for, and kept with the world for every reader until an edit spoils it.
int sky_light(Reader& reader, Cell cell);
int block_light(Reader& reader, Cell cell);
inline LightLevels light_at(Reader& reader, Cell cell) {
    return {sky_light(reader, cell), block_light(reader, cell)};
}

/// Whether the cell has full sky light: nothing above it dims the sky. Cheaper than `sky_light`.
bool sees_sky(Reader& reader, Cell cell);

/// `light_at(...).brightness(darkening)`, skipping what cannot change the answer.
int brightness(Reader& reader, Cell cell, int darkening);

/// How much the hour and the weather take from sky light: 0 at noon (6,000), 11 at midnight (18,000).
/// Rain and thunder go from 0 to 1.
int sky_darkening(const Dimension& dimension, std::int64_t day_time, float rain = 0, float thunder = 0);

/// As mobs that shun the day judge it.
constexpr bool is_day(int darkening) {
    return darkening < 4;
}

/// What a brightness is worth to a mob: from -0.5 in the Overworld's dark to 0.5 in full light.
constexpr float light_value(int brightness, const Dimension& dimension) {
    const float part = static_cast<float>(brightness) / full_light;
    const float curved = part / (4 - 3 * part);
    return curved + dimension.ambient_light * (1 - curved) - 0.5f;
}

} // namespace mobwise
