// The structure block's .nbt (docs/rules/formats.md, "Structures").
#include "mobwise/formats/damage.hpp"
#include "mobwise/formats/entity_reader.hpp"
#include "mobwise/formats/legacy_blocks.hpp"
#include "mobwise/formats/nbt_values.hpp"
#include "mobwise/formats/schematic.hpp"

namespace mobwise {
namespace {

/// Only the cells that the file lists are kept, so a large box costs nothing by itself.
class ListedCells final : public CellIndexes {
public:
    /// `unlisted` is the index of every other cell, and no listed one may reach it.
    ListedCells(const nbt::Tag& blocks, const CellBox& box, std::size_t unlisted) : unlisted_(unlisted) {
        const Cell size = box.size();
        blocks.for_each([&](const nbt::Tag& block) {
            const auto [position, state] = block.fields("pos", "state");
            const Cell cell = nbt::cell(position, "block's position");
            const auto index = static_cast<std::size_t>(state.integer().value_or(-1));
            if (!box.contains(cell) || index >= unlisted) {
                damaged("it lists a block outside its size or its palette");
            }
            listed_.push_back({static_cast<std::uint32_t>((cell.y * size.z + cell.z) * size.x + cell.x),
                               static_cast<std::uint32_t>(index)});
        });
        std::ranges::sort(listed_, {}, [](const Listed& each) { return std::pair(each.cell, each.index); });
    }

    void decode(std::size_t first, std::span<const StateId> table, std::span<StateId> out) const override {
        std::ranges::fill(out, table[unlisted_]);
        for (auto at = std::ranges::lower_bound(listed_, first, {}, &Listed::cell);
             at != listed_.end() && at->cell - first < out.size(); ++at) {
            out[at->cell - first] = table[at->index];
        }
    }

    std::size_t own_bytes() const override { return std::span(listed_).size_bytes(); }

private:
    struct Listed {
        std::uint32_t cell;
        std::uint32_t index;
    };

    std::vector<Listed> listed_;
    std::size_t unlisted_;
};

nbt::Tag first_of(const nbt::Tag& list) {
    nbt::Tag first;
    list.for_each([&](const nbt::Tag& element) { first = first.or_else(element); });
    return first;
}

} // namespace

std::optional<Schematic> read_structure(const nbt::Tag& root, const StateUpgrader& upgrader) {
    const auto [size, only_palette, palettes, blocks, entities, data_version] =
        root.fields("size", "palette", "palettes", "blocks", "entities", "DataVersion");
    if (!size || blocks.type() != nbt::Type::list) {
        return std::nullopt;
    }
    Schematic schematic{"structure", nbt::version(data_version)};
    // Tools that write no version write today's names.
    schematic.needs_rebuilding = schematic.data_version != 0 && schematic.data_version < flattening_version;

    const CellBox box{{}, nbt::cell(size, "size") - Cell{1, 1, 1}};
    checked_cell_count(box.size());
    // The game picks one of several palettes at random.
    const nbt::Tag entries = only_palette.or_else(first_of(palettes));
    Palette palette = Palette::of_list(entries, [&](const StoredState& stored) {
        return schematic.needs_rebuilding ? upgrade_legacy_name(stored, upgrader)
                                          : upgrader.upgrade(stored, schematic.data_version);
    });
    palette.set(static_cast<std::int64_t>(entries.size()), {StateId::air}, "air");
    schematic.pieces.push_back({box, std::move(palette), std::make_unique<ListedCells>(blocks, box, entries.size())});

    entities.for_each([&](const nbt::Tag& entity) {
        const auto [place, data] = entity.fields("pos", "nbt");
        if (const auto position = nbt::position(place)) {
            read_entity(data, *position, schematic.entities);
        }
    });
    return schematic;
}

} // namespace mobwise
