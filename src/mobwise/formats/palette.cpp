#include "mobwise/formats/palette.hpp"

#include "mobwise/core/limits.hpp"
#include "mobwise/formats/damage.hpp"
#include "mobwise/formats/nbt_values.hpp"

namespace mobwise {

bool replace_missing_states(SectionStates& states) {
    // No real state has its top bit set, and a loop this plain is vectorised.
    std::uint16_t bits = 0;
    for (const StateId state : states) {
        bits |= static_cast<std::uint16_t>(state);
    }
    if (bits < 0x8000) {
        return false;
    }
    std::ranges::replace(states, missing_state, BlockRegistry::minecraft().find_block("stone")->default_state);
    return true;
}

void Palette::set(std::int64_t index, UpgradedState upgraded, std::string_view name) {
    const auto slot = static_cast<std::size_t>(index);
    if (slot >= limits::palette_entries || unknown_.size() >= limits::palette_entries) {
        damaged("its palette has an index outside 0 to {}", limits::palette_entries - 1);
    }
    if (slot + 2 > table_.size()) {
        table_.resize(slot + 2, missing_state);
    }
    table_[slot] = upgraded.state;
    if (upgraded.is_stand_in) {
        unknown_.emplace_back(slot, UnknownBlock{nbt::printable_id(name), upgraded.state});
    }
}

std::vector<UnknownBlock> Palette::count_unknown(const CellIndexes& cells, std::size_t count) const {
    if (unknown_.empty()) {
        return {};
    }
    // Decoding through a table of ordinals gives each cell's place in `found`; place 0 is for known blocks.
    std::vector<UnknownBlock> found(1);
    std::map<std::string_view, StateId> ordinal_by_name;
    std::vector<StateId> ordinals(table_.size(), StateId{0});
    for (const auto& [index, block] : unknown_) {
        const auto next = static_cast<StateId>(std::min<std::size_t>(found.size(), UINT16_MAX));
        const auto [entry, added] = ordinal_by_name.try_emplace(block.name, next);
        if (added) {
            found.push_back(block);
        }
        ordinals[index] = entry->second;
    }
    SectionStates batch;
    for (std::size_t first = 0; first < count; first += batch.size()) {
        const std::span part = std::span(batch).first(std::min(batch.size(), count - first));
        cells.decode(first, ordinals, part);
        for (const StateId ordinal : part) {
            ++found[static_cast<std::size_t>(ordinal)].count;
        }
    }
    found[0].count = 0;
    std::erase_if(found, [](const UnknownBlock& block) { return block.count == 0; });
    return found;
}

} // namespace mobwise
