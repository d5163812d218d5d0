// One chunk's NBT, in any layout since 1.2 (docs/rules/formats.md, "Anvil").
#pragma once

#include "mobwise/core/memory.hpp"
#include "mobwise/formats/palette.hpp"
#include "mobwise/formats/region_file.hpp"

namespace mobwise {

/// What can be learnt of a chunk without reading its blocks. It points into the chunk's bytes.
struct ChunkOutline {
    /// Throws `Damage`.
    explicit ChunkOutline(ByteSpan bytes);

    int data_version = 0;
    std::optional<ColumnPos> place; ///< files of entities and of points of interest give none
    bool is_finished = false;       ///< the others are half-made terrain that no mob ever sees
    nbt::Tag sections;
    nbt::Tag entities;
};

/// A finished chunk whose sections are decoded as they are asked for.
class Chunk {
public:
    /// `outline` points into `bytes`. Throws `Damage`.
    Chunk(Bytes bytes, const ChunkOutline& outline, const StateUpgrader& upgrader,
          std::shared_ptr<MemoryBudget> budget);

    /// False, with nothing written, if the section is all air. It may write `missing_state`.
    bool read(int section_y, SectionStates& out) const;
    /// Whether a section outside these may hold blocks.
    bool reaches_outside(int lowest_section, int highest_section) const;
    std::vector<UnknownBlock> count_unknown() const;

    bool needs_rebuilding() const { return outline_.data_version < flattening_version; }
    /// Those kept with the blocks, as before 1.17.
    const nbt::Tag& entities() const { return outline_.entities; }
    std::size_t bytes() const { return charge_.bytes(); }

private:
    struct Stored {
        Palette palette;
        std::unique_ptr<const CellIndexes> cells;
    };

    void add_section(const nbt::Tag& section, const StateUpgrader& upgrader);

    Bytes bytes_;
    ChunkOutline outline_;
    std::map<int, Stored> sections_;
    MemoryCharge charge_;
};

} // namespace mobwise
