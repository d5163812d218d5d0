// MCEdit .schematic (docs/rules/formats.md, "MCEdit").
#include "mobwise/formats/entity_reader.hpp"
#include "mobwise/formats/legacy_blocks.hpp"
#include "mobwise/formats/nbt_values.hpp"
#include "mobwise/formats/schematic.hpp"

#include <fmt/core.h>

namespace mobwise {

std::optional<Schematic> read_mcedit(const nbt::Tag& root, const StateUpgrader& upgrader) {
    const auto [width, height, length, blocks, data, added, materials, mapping, entities, x, y, z] =
        root.fields("Width", "Height", "Length", "Blocks", "Data", "AddBlocks", "Materials", "SchematicaMapping",
                    "Entities", "WEOriginX", "WEOriginY", "WEOriginZ");
    if (blocks.type() != nbt::Type::i8_array) {
        return std::nullopt;
    }
    Schematic schematic{.format = "MCEdit schematic", .needs_rebuilding = true};
    if (materials && materials.text() != "Alpha") {
        schematic.notes.push_back(fmt::format("The file numbers its blocks the \"{}\" way, but they are read as Java "
                                              "Edition's, so some may be wrong.",
                                              nbt::printable_id(materials.text())));
    }
    LegacyCells::Names names;
    mapping.for_each_field([&](std::string_view name, const nbt::Tag& id) {
        names[static_cast<unsigned>(id.integer().value_or(-1))] = nbt::without_namespace(name);
    });

    const bool by_worldedit = x && y && z;
    const CellBox box = box_of_shorts(width, height, length);
    auto cells =
        std::make_unique<LegacyCells>(LegacyCells::Arrays{blocks.elements(nbt::Type::i8), data.elements(nbt::Type::i8),
                                                          added.elements(nbt::Type::i8), !by_worldedit},
                                      checked_cell_count(box.size()));
    Palette palette = cells->palette(upgrader, names);
    schematic.pieces.push_back({box, std::move(palette), std::move(cells)});

    const Cell corner =
        by_worldedit ? Cell{nbt::coordinate(x, "origin"), nbt::coordinate(y, "origin"), nbt::coordinate(z, "origin")}
                     : Cell{};
    read_entities(entities, Cell{} - corner, schematic.entities);
    return schematic;
}

} // namespace mobwise
