#include "mobwise/village/block_finder.hpp"

namespace mobwise {
namespace {

std::uint64_t key_of(SectionPos section) {
    return PackedCell::spread({section.x, section.y, section.z});
}

} // namespace

void BlockFinder::find(Reader& reader, const CellBox& box, std::vector<Cell>& cells) {
    cells.clear();
    for_each_section(box.intersection(reader.world().bounds()), [&](SectionPos section) {
        std::ranges::copy_if(in_section(reader, section), std::back_inserter(cells),
                             [&](Cell cell) { return box.contains(cell); });
    });
    std::ranges::sort(cells);
}

void BlockFinder::forget(const CellBox& box) {
    if (sections_of(box).volume() > static_cast<double>(sections_.size())) {
        sections_.clear();
    } else {
        for_each_section(box, [&](SectionPos section) { sections_.erase(key_of(section)); });
    }
}

const std::vector<Cell>& BlockFinder::in_section(Reader& reader, SectionPos section) {
    if (const auto known = sections_.find(key_of(section)); known != sections_.end()) {
        return known->second;
    }
    std::vector<Cell> cells;
    const SectionBlocks& blocks = reader.blocks_around(PackedCell(section.corner()));
    if (blocks.may_hold(Content::anything)) {
        // Blocks come in runs, so the test is made once for each.
        StateId tested = StateId::air;
        bool is_wanted = false;
        section.cells().for_each([&](Cell cell) {
            if (const StateId state = blocks.states[index_in_section(cell)]; state != tested) {
                tested = state;
                is_wanted = is_wanted_(reader.registry().state(state));
            }
            if (is_wanted) {
                cells.push_back(cell);
            }
        });
    }
    return sections_[key_of(section)] = std::move(cells);
}

} // namespace mobwise
