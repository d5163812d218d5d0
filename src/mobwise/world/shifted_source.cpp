#include "mobwise/world/shifted_source.hpp"

#include <cstring>

namespace mobwise {

SectionSource::Result ShiftedSource::read(SectionPos section, SectionStates& out) const {
    const CellBox wanted = section.cells().moved(Cell{} - origin_);
    bool loaded = false;
    bool has_blocks = false;
    for_each_section(wanted, [&](SectionPos position) {
        const auto piece = base_.section(position);
        loaded = loaded || piece->is_loaded();
        has_blocks = has_blocks || piece->blocks().may_hold(Content::anything);
    });
    if (!has_blocks) {
        return loaded ? Result::air : Result::unloaded;
    }
    for_each_section(wanted, [&](SectionPos position) {
        const auto piece = base_.section(position);
        const CellBox part = wanted.intersection(position.cells());
        const StateId* from = &piece->blocks().states[index_in_section(part.min)];
        StateId* to = &out[index_in_section(part.min + origin_)];
        // Whole rows lie end to end, so a shift along y and z alone takes one copy for each plane.
        const Cell size = part.size();
        const int rows_at_once = size.x == section_side ? size.z : 1;
        const auto bytes = static_cast<std::size_t>(size.x * rows_at_once) * sizeof(StateId);
        for (int y = 0; y < size.y; ++y) {
            for (int z = 0; z < size.z; z += rows_at_once) {
                const std::size_t row = index_in_section({0, y, z});
                std::memcpy(to + row, from + row, bytes);
            }
        }
    });
    return Result::blocks;
}

} // namespace mobwise
