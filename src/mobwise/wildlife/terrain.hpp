// What creatures ask about blocks (docs/rules/wildlife.md, "Blocks").
#pragma once

#include "mobwise/core/geometry.hpp"
#include "mobwise/world/block_state.hpp"

#include <optional>
#include <string_view>
#include <vector>

namespace mobwise {
class Reader;
}

namespace mobwise::wildlife {

inline constexpr Trait hazards = Trait::burning | Trait::lava | Trait::prickly | Trait::baneful;
inline constexpr Trait fluids = Trait::water | Trait::lava;

constexpr bool is_solid(const BlockState& state) {
    return state.shape != 0;
}

/// Never stepped or jumped onto.
constexpr bool is_barrier(const BlockState& state) {
    return is_solid(state) && state.is(Trait::fence | Trait::wall | Trait::gate | Trait::prickly);
}

/// The cell that the feet are in; for one on a path or in mud, the cell above that.
constexpr Cell foot_cell(Vec3 position) {
    return cell_of(position + Vec3{0, 0.2, 0});
}

/// One thread's.
class Terrain {
public:
    struct Spot {
        Vec3 position;
        bool is_water = false;
    };

    explicit Terrain(Reader& reader) : reader_(reader) {}

    Reader& reader() const { return reader_; }
    const BlockState& at(Cell cell) const;
    /// Without `minecraft:`.
    std::string_view name_of(StateId state) const;
    std::string_view name_at(Cell cell) const;

    /// The point, moved up or down to just above its column's highest block. Nothing if the column is empty.
    std::optional<Spot> top(Vec3 point);
    /// The middle of the column's highest solid or water cell, 1.1 above that cell's base.
    std::optional<Spot> landing_spot(Vec3 point);

    /// The fraction of the way at which a solid stops the segment.
    std::optional<double> first_solid(Vec3 from, Vec3 to) const;
    /// The segment's end, or the point at which it leaves water.
    Vec3 end_in_water(Vec3 from, Vec3 to) const;
    /// The cell of air into which the segment leaves water.
    std::optional<Cell> exit_to_air(Vec3 from, Vec3 to) const;
    /// From the surface of the fluid down to the point, counting no farther than `most`. 0 if it is dry.
    double depth(Vec3 point, double most) const;

    /// Whether a hazard lies in a neighbouring column that is farther along `way`, level or a little below.
    bool has_hazard_beyond(Vec3 point, Vec3 way) const;
    /// Whether a harmless solid or water would end a drop of at most that many blocks.
    bool has_floor(Vec3 point, int drop) const;

private:
    /// The highest layer of a chunk that may hold a block.
    struct Ceiling {
        std::uint64_t edition = 0;
        Cell corner;
    };

    int ceiling(Cell column);
    template <typename Wanted>
    std::optional<Cell> highest(Vec3 point, Wanted wanted);

    Reader& reader_;
    std::vector<Ceiling> ceilings_;
};

} // namespace mobwise::wildlife
