// Litematica .litematic, versions 4 to 7 (docs/rules/formats.md, "Litematica").
#include "mobwise/formats/damage.hpp"
#include "mobwise/formats/entity_reader.hpp"
#include "mobwise/formats/legacy_blocks.hpp"
#include "mobwise/formats/nbt_values.hpp"
#include "mobwise/formats/packed_cells.hpp"
#include "mobwise/formats/schematic.hpp"

namespace mobwise {
namespace {

/// A negative size runs the other way from the position.
CellBox box_of_region(Cell position, Cell size) {
    const auto reach = [](int side) { return side > 0 ? side - 1 : side + 1; };
    return CellBox::between(position, position + Cell{reach(size.x), reach(size.y), reach(size.z)});
}

void read_region(const nbt::Tag& region, const StateUpgrader& upgrader, Schematic& schematic) {
    const auto [position_tag, size_tag, entries, states, entities] =
        region.fields("Position", "Size", "BlockStatePalette", "BlockStates", "Entities");
    const Cell position = nbt::cell(position_tag, "region's position");
    const Cell size = nbt::cell(size_tag, "region's size");
    if (size.x == 0 || size.y == 0 || size.z == 0) {
        return;
    }
    if (schematic.pieces.size() == limits::schematic_regions) {
        damaged("it has more than {} regions, which is the limit", limits::schematic_regions);
    }
    const CellBox box = box_of_region(position, size);
    Palette palette = Palette::of_list(entries, [&](const StoredState& stored) {
        return schematic.needs_rebuilding ? upgrade_legacy_name(stored, upgrader)
                                          : upgrader.upgrade(stored, schematic.data_version);
    });
    constexpr auto packing = PackedCells::Packing::straddling;
    const unsigned bits = PackedCells::bits_for(entries.size(), 2);
    const ByteSpan longs = states.elements(nbt::Type::i64);
    if (longs.size() / 8 < PackedCells::longs_for(checked_cell_count(box.size()), bits, packing)) {
        damaged("a region holds fewer blocks than its size calls for");
    }
    schematic.pieces.push_back({box, std::move(palette), std::make_unique<PackedCells>(longs, bits, packing)});
    read_entities(entities, position, schematic.entities);
}

void move_to_corner(Schematic& schematic) {
    CellBox whole;
    for (const SchematicPiece& piece : schematic.pieces) {
        whole = whole.joined(piece.box);
    }
    for (SchematicPiece& piece : schematic.pieces) {
        piece.box = piece.box.moved(Cell{} - whole.min);
    }
    for (Entity& entity : schematic.entities) {
        entity.position = entity.position - corner_of(whole.min);
    }
}

} // namespace

std::optional<Schematic> read_litematica(const nbt::Tag& root, const StateUpgrader& upgrader) {
    const auto [version, data_version, regions] = root.fields("Version", "MinecraftDataVersion", "Regions");
    if (regions.type() != nbt::Type::compound) {
        return std::nullopt;
    }
    Schematic schematic{fmt::format("Litematica {}", nbt::version(version)), nbt::version(data_version)};
    schematic.needs_rebuilding = nbt::version(version) < 5 && schematic.data_version < flattening_version;
    regions.for_each_field([&](std::string_view, const nbt::Tag& region) { read_region(region, upgrader, schematic); });
    if (schematic.pieces.empty()) {
        damaged("it has no region with cells in it");
    }
    move_to_corner(schematic);
    return schematic;
}

} // namespace mobwise
