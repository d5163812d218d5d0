#pragma once

#include "mobwise/world/reader.hpp"

namespace mobwise {

/// What is known of the blocks around one moving body, so that its rules can skip what is not there.
/// A body stays among the same cells for several ticks, and they are read only when it leaves them or they change.
/// It serves one world: replace it for another.
class Vicinity {
public:
    /// A block that a body in the covered space might collide with.
    struct Nearby {
        std::int8_t x; ///< from `corner()`, like the next two
        std::int8_t y;
        std::int8_t z;
        bool is_plain_cube;
    };

    /// From now on it speaks for at least the cells of this space, and the ones that touch them.
    void cover(Reader& reader, const Box& space) {
        if (!covers(space) || !is_current(reader)) {
            scan(reader, cells_of(space));
        }
    }

    bool covers(const Box& space) const {
        return space.min.x >= space_.min.x && space.max.x < space_.max.x && space.min.y >= space_.min.y &&
               space.max.y < space_.max.y && space.min.z >= space_.min.z && space.max.z < space_.max.z;
    }

    /// False if an edit may have changed a covered block.
    bool is_current(Reader& reader) { return edition_ == reader.world().edition() || were_edits_elsewhere(reader); }

    /// False only if no covered block has any of the traits.
    bool may_have(Trait any) const { return (traits_ & static_cast<std::uint64_t>(any)) != 0; }

    /// False if there were too many blocks to list.
    bool has_list() const { return count_ <= nearby_.size(); }
    /// In the order of `for_each_obstacle`.
    std::span<const Nearby> list() const { return {nearby_.data(), count_}; }
    Cell corner() const { return corner_; }

private:
    void scan(Reader& reader, const CellBox& cells);
    bool were_edits_elsewhere(Reader& reader);

    Box space_;
    std::uint64_t edition_ = 0;
    std::uint64_t traits_ = 0;
    Cell corner_;
    std::uint32_t count_ = 0;
    std::array<Nearby, 20> nearby_{};
};

inline bool is_plain_cube(const BlockState& state) {
    return state.is(Trait::full_cube) && !state.is(Trait::oversize);
}

/// Calls `visit(Cell, const BlockState&)` for each block that some body within the cells could collide with: x changes
/// fastest, then y, then z. `oversize_near` may be false if no block next to them is `Trait::oversize`.
template <typename Visit>
void for_each_obstacle(Reader& reader, const CellBox& cells, bool oversize_near, Visit&& visit) {
    const CellBox read = cells.grown(oversize_near ? 1 : 0);
    for (int z = read.min.z; z <= read.max.z; ++z) {
        for (int y = read.min.y; y <= read.max.y; ++y) {
            PackedCell packed({read.min.x, y, z});
            for (int x = read.min.x; x <= read.max.x; ++x, packed = packed + Cell{1, 0, 0}) {
                const BlockState& state = reader.at(packed);
                if (state.is(Trait::oversize) ||
                    ((state.shape != 0 || state.is(Trait::lava)) && cells.contains({x, y, z}))) {
                    visit(Cell{x, y, z}, state);
                }
            }
        }
    }
}

} // namespace mobwise
