#include "mobwise/world/box_source.hpp"

namespace mobwise {

void fill_section(SectionPos section, const FilledBox& fill, SectionStates& states) {
    const CellBox part = fill.box.intersection(section.cells());
    if (part.empty()) {
        return;
    }
    const CellBox row_starts{part.min, {part.min.x, part.max.y, part.max.z}};
    row_starts.for_each([&](Cell start) { std::fill_n(&states[index_in_section(start)], part.size().x, fill.state); });
}

BoxSource::BoxSource(std::vector<FilledBox> boxes) : boxes_(std::move(boxes)) {
    for (const FilledBox& fill : boxes_) {
        bounds_ = bounds_.joined(fill.box);
    }
}

SectionSource::Result BoxSource::read(SectionPos section, SectionStates& out) const {
    if (bounds_.intersection(section.cells()).empty()) {
        return Result::air;
    }
    out.fill(StateId::air);
    for (const FilledBox& fill : boxes_) {
        fill_section(section, fill, out);
    }
    return Result::blocks;
}

} // namespace mobwise
