#include "mobwise/formats/chunk.hpp"

#include "mobwise/formats/damage.hpp"
#include "mobwise/formats/legacy_blocks.hpp"
#include "mobwise/formats/nbt_values.hpp"
#include "mobwise/formats/packed_cells.hpp"

namespace mobwise {
namespace {

constexpr int padded_version = 2529;

std::unique_ptr<const CellIndexes> packed_cells(ByteSpan longs, std::size_t palette_size, int data_version) {
    if (palette_size == 1) {
        return std::make_unique<UniformCells>();
    }
    const auto packing =
        data_version < padded_version ? PackedCells::Packing::straddling : PackedCells::Packing::padded;
    // A modded server may use more bits than the palette needs.
    for (unsigned bits = PackedCells::bits_for(palette_size, 4); bits <= PackedCells::widest; ++bits) {
        if (PackedCells::longs_for(section_cells, bits, packing) == longs.size() / 8) {
            return std::make_unique<PackedCells>(longs, bits, packing);
        }
    }
    damaged("the blocks of a section do not fit its palette");
}

} // namespace

ChunkOutline::ChunkOutline(ByteSpan bytes) {
    const auto content_of = [](const nbt::Tag& tag) {
        return tag.fields("DataVersion", "Level", "Status", "xPos", "zPos", "sections", "Sections", "Entities");
    };
    const auto outer = content_of(nbt::Tag::root(bytes));
    const auto [version, level, status, x, z, new_sections, old_sections, inner_entities] =
        outer[1] ? content_of(outer[1]) : outer;
    data_version = nbt::version(outer[0]);
    if (x && z) {
        place = ColumnPos{nbt::coordinate(x, "place"), nbt::coordinate(z, "place")};
    }
    const std::string_view stage = nbt::without_namespace(status.text());
    is_finished = !status || stage == "full" || stage == "fullchunk" || stage == "postprocessed";
    sections = new_sections.or_else(old_sections);
    entities = inner_entities;
}

Chunk::Chunk(Bytes bytes, const ChunkOutline& outline, const StateUpgrader& upgrader,
             std::shared_ptr<MemoryBudget> budget)
    : bytes_(std::move(bytes)), outline_(outline), charge_(std::move(budget), bytes_.size()) {
    if (!outline.place && !outline.sections) {
        damaged("it holds no terrain");
    }
    outline.sections.for_each([&](const nbt::Tag& section) { add_section(section, upgrader); });
    for (const auto& [y, stored] : sections_) {
        charge_.add(stored.palette.table().size_bytes());
    }
}

void Chunk::add_section(const nbt::Tag& section, const StateUpgrader& upgrader) {
    const auto [y_tag, states, old_palette, old_data, ids, data, high_bits] =
        section.fields("Y", "block_states", "Palette", "BlockStates", "Blocks", "Data", "Add");
    const auto [entries, longs] = states ? states.fields("palette", "data") : std::array{old_palette, old_data};
    if (!states && entries.size() == 0 && !ids) {
        return; // It holds only light.
    }
    const int y = nbt::coordinate(y_tag, "section's height");
    if (y != static_cast<std::int8_t>(y) || sections_.contains(y)) {
        damaged("a section's height is out of range or given twice");
    }
    if (ids) {
        auto cells =
            std::make_unique<LegacyCells>(LegacyCells::Arrays{ids.elements(nbt::Type::i8), data.elements(nbt::Type::i8),
                                                              high_bits.elements(nbt::Type::i8)},
                                          section_cells);
        Palette palette = cells->palette(upgrader);
        sections_[y] = {std::move(palette), std::move(cells)};
        return;
    }
    Palette palette = Palette::of_list(
        entries, [&](const StoredState& stored) { return upgrader.upgrade(stored, outline_.data_version); });
    if (entries.size() != 1 || palette.table()[0] != StateId::air) {
        sections_[y] = {std::move(palette),
                        packed_cells(longs.elements(nbt::Type::i64), entries.size(), outline_.data_version)};
    }
}

bool Chunk::read(int section_y, SectionStates& out) const {
    const auto found = sections_.find(section_y);
    if (found == sections_.end()) {
        return false;
    }
    found->second.cells->decode(0, found->second.palette.table(), out);
    return true;
}

bool Chunk::reaches_outside(int lowest_section, int highest_section) const {
    return !sections_.empty() &&
           (sections_.begin()->first < lowest_section || sections_.rbegin()->first > highest_section);
}

std::vector<UnknownBlock> Chunk::count_unknown() const {
    std::vector<UnknownBlock> all;
    for (const auto& [y, stored] : sections_) {
        std::ranges::move(stored.palette.count_unknown(*stored.cells, section_cells), std::back_inserter(all));
    }
    return all;
}

} // namespace mobwise
