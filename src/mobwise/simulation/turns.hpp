// What lets creatures take their turns in any order: draws of their own, and an order that suits the cache.
#pragma once

#include "mobwise/core/packed_cell.hpp"
#include "mobwise/simulation/event.hpp"

namespace mobwise {

/// SplitMix64: neighbouring seeds of the game's generator begin with nearly the same draws.
constexpr std::int64_t seed_for(std::int64_t scene_seed, CreatureId id) {
    const auto mix = [](std::uint64_t bits) {
        bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
        return bits ^ (bits >> 31);
    };
    return static_cast<std::int64_t>(
        mix(mix(static_cast<std::uint64_t>(scene_seed)) + number_of(id) * 0x9E3779B97F4A7C15));
}

/// Squares of 128 blocks, and chunks within them: the sections of one square all fit a `Reader`'s table.
constexpr std::uint64_t place_key(Vec3 position) {
    const PackedCell cell(cell_of(position));
    const std::uint64_t x = (cell.bits() >> 4) & 0x3FFFFF;
    const std::uint64_t z = (cell.bits() >> (PackedCell::z_shift + 4)) & 0x3FFFFF;
    return (z >> 3) << 28 | (x >> 3) << 6 | (z & 7) << 3 | (x & 7);
}

} // namespace mobwise
