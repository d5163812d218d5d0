#pragma once

#include "mobwise/village/block_finder.hpp"
#include "mobwise/village/block_flags.hpp"

namespace mobwise {

/// The sunlight rule's counts for one door cell (docs/rules/villages.md, "Doors").
struct SkyCount {
    Cell axis;     ///< one step east or south
    int ahead = 0; ///< of the five cells that way, those that see the sky
    int behind = 0;

    bool passes() const { return ahead != behind; }
    /// One step towards the darker side.
    Cell inside() const { return ahead < behind ? axis : Cell{} - axis; }
};

/// A world's blocks as the village rules read them. It remembers where doors and roofs are.
class VillageSite {
public:
    /// The world must outlive it.
    explicit VillageSite(const World& world) : world_(world), flags_(world.registry()) {}

    const World& world() const { return world_; }
    const VillageFlags& flags() const { return flags_; }

    /// Required after an edit that may add or remove a door or shade. Opening a door and growing a crop do neither.
    void blocks_changed(const CellBox& box);

    /// Air outside `limits::world`.
    StateId id(Cell cell) {
        reader_.open(world_);
        return limits::world.contains(cell) ? reader_.id(cell) : StateId::air;
    }
    const BlockState& at(Cell cell) { return world_.registry().state(id(cell)); }
    bool is(Cell cell, VillageFlag any) { return flags_.has(id(cell), any); }

    /// Whether no shade is in the cell or above it.
    bool sees_sky(Cell cell);
    SkyCount count_sky(Cell door);

    /// Replaces `cells` by the halves of doors in the box, iron ones too, ordered by x, then y, then z.
    void find_doors(const CellBox& box, std::vector<Cell>& cells);

private:
    int find_roof(Cell column);

    const World& world_;
    Reader reader_;
    VillageFlags flags_;
    BlockFinder doors_{[](const BlockState& state) { return state.is(Trait::door); }};
    std::unordered_map<std::uint64_t, int> roofs_; ///< the y of each column's highest shade
};

} // namespace mobwise
