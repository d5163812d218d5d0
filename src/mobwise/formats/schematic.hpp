// What every format of schematic is read into.
#pragma once

#include "mobwise/core/memory.hpp"
#include "mobwise/formats/file_source.hpp"
#include "mobwise/formats/palette.hpp"

namespace mobwise {

/// A box of cells, x changing fastest, then z, then y.
struct SchematicPiece {
    CellBox box;
    Palette palette;
    std::unique_ptr<const CellIndexes> cells;
};

struct Schematic {
    std::string format; ///< as users know it: "Sponge schematic 3"
    int data_version = 0;
    /// Their lowest corner is 0,0,0. Where they overlap, air never replaces a block.
    std::vector<SchematicPiece> pieces;
    std::vector<Entity> entities;
    std::vector<std::string> notes;
    /// Part of a state was not stored, and comes from the neighbours.
    bool needs_rebuilding = false;
};

/// The cells in a box of that size. Throws `Damage` if it is empty or past the limits.
std::size_t checked_cell_count(Cell size);
/// The box from 0,0,0 that Sponge and MCEdit give as three unsigned shorts.
CellBox box_of_shorts(const nbt::Tag& width, const nbt::Tag& height, const nbt::Tag& length);

// One reader for each format. It gives nothing if the root is not of its format, and may point into the root's bytes.
#define MOBWISE_FORMAT(name) std::optional<Schematic> read_##name(const nbt::Tag& root, const StateUpgrader& upgrader);
#include "mobwise/formats/list.inc"
#undef MOBWISE_FORMAT
std::optional<Schematic> read_bedrock_structure(const nbt::Tag& root, const StateUpgrader& upgrader);

/// Decodes a schematic's sections as they are asked for.
class SchematicSource final : public FileSource {
public:
    /// `bytes` are those that the schematic points into.
    SchematicSource(Schematic schematic, Bytes bytes, std::shared_ptr<MemoryBudget> budget);

    Result read(SectionPos section, SectionStates& out) const override;
    CellBox bounds() const override { return bounds_; }
    std::vector<CellBox> areas() const override { return {bounds_}; }
    std::vector<CellBox> columns(const CellBox& within) const override;
    std::vector<Entity> entities(const CellBox& within) const override;

private:
    Result read_stored(SectionPos section, SectionStates& out) const;

    Schematic schematic_;
    Bytes bytes_;
    CellBox bounds_;
    MemoryCharge charge_;
};

} // namespace mobwise
