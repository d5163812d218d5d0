// Where a world's blocks come from: a schematic, a world folder, a host engine.
#pragma once

#include "mobwise/core/geometry.hpp"
#include "mobwise/world/block_state.hpp"

#include <array>
#include <cstddef>

namespace mobwise {

inline constexpr int section_side = 16;
inline constexpr std::size_t section_cells = 4096;

/// The blocks of one section, in the order of `index_in_section`.
using SectionStates = std::array<StateId, section_cells>;

/// x changes fastest, then z, then y.
constexpr std::size_t index_in_section(Cell cell) {
    return static_cast<std::size_t>((cell.y & 15) << 8 | (cell.z & 15) << 4 | (cell.x & 15));
}

/// The same order within any box, which must hold the cell.
constexpr std::size_t index_in_box(const CellBox& box, Cell cell) {
    const Cell at = cell - box.min;
    return static_cast<std::size_t>((std::int64_t{at.y} * box.size().z + at.z) * box.size().x + at.x);
}

/// The inverse of `index_in_section`: a cell's offset from its section's corner.
constexpr Cell offset_in_section(std::size_t index) {
    const auto bits = static_cast<int>(index);
    return {bits & 15, bits >> 8, bits >> 4 & 15};
}

/// The place of a 16 x 16 x 16 section, counted in sections.
struct SectionPos {
    int x = 0;
    int y = 0;
    int z = 0;

    static constexpr SectionPos of(Cell cell) { return {cell.x >> 4, cell.y >> 4, cell.z >> 4}; }
    constexpr Cell corner() const { return {x * section_side, y * section_side, z * section_side}; }
    constexpr CellBox cells() const { return {corner(), corner() + Cell{15, 15, 15}}; }

    friend constexpr auto operator<=>(const SectionPos&, const SectionPos&) = default;
};

/// The sections that hold a cell of the box, as a box counted in sections.
constexpr CellBox sections_of(const CellBox& box) {
    const SectionPos low = SectionPos::of(box.min);
    const SectionPos high = SectionPos::of(box.max);
    return box.empty() ? CellBox{} : CellBox{{low.x, low.y, low.z}, {high.x, high.y, high.z}};
}

/// Calls `visit(SectionPos)` for each section that holds a cell of the box.
template <typename Visit>
constexpr void for_each_section(const CellBox& box, Visit&& visit) {
    sections_of(box).for_each([&](Cell at) { visit(SectionPos{at.x, at.y, at.z}); });
}

class SectionSource {
public:
    enum class Result : std::uint8_t {
        unloaded, ///< its chunk does not exist: it reads as air, and ground mobs refuse a target in it
        air,
        blocks,
    };

    virtual ~SectionSource() = default;

    /// Writes all of `out` if the result is `blocks`. Called on first use, from any thread, and again for a section
    /// that was dropped to stay under the memory cap: it must give the same blocks each time, until `World::unload` is
    /// called for that section. It must not use the world that asks, and every state must be in that world's registry.
    virtual Result read(SectionPos section, SectionStates& out) const = 0;

    /// All is air outside this box.
    virtual CellBox bounds() const = 0;
};

} // namespace mobwise
