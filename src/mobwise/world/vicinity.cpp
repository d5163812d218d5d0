#include "mobwise/world/vicinity.hpp"

namespace mobwise {

void Vicinity::scan(Reader& reader, const CellBox& cells) {
    const BlockState* states = reader.registry().states().data();
    const CellBox read = cells.grown(1);
    std::uint64_t traits = 0;
    for_each_section(read, [&](SectionPos position) {
        const CellBox part = read.intersection(position.cells());
        const StateId* first = &reader.blocks_around(PackedCell(part.min)).states[index_in_section(part.min)];
        CellBox{{}, part.max - part.min}.for_each([&](Cell offset) {
            traits |= states[static_cast<std::size_t>(first[offset.y * 256 + offset.z * 16 + offset.x])].traits;
        });
    });
    cells_ = cells;
    traits_ = traits;
    edition_ = reader.world().edition();
}

} // namespace mobwise
