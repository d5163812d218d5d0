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
    traits_ = traits;
    space_ = {corner_of(cells.min), corner_of(cells.max + Cell{1, 1, 1})};
    corner_ = cells.min;
    edition_ = reader.world().edition();

    const Cell size = cells.size();
    count_ = std::max({size.x, size.y, size.z}) < INT8_MAX ? 0 : static_cast<std::uint32_t>(nearby_.size() + 1);
    for_each_obstacle(reader, cells, may_have(Trait::oversize), [&](Cell cell, const BlockState& state) {
        if (count_++ < nearby_.size()) {
            const Cell offset = cell - corner_;
            nearby_[count_ - 1] = {static_cast<std::int8_t>(offset.x), static_cast<std::int8_t>(offset.y),
                                   static_cast<std::int8_t>(offset.z), is_plain_cube(state)};
        }
    });
}

bool Vicinity::were_edits_elsewhere(Reader& reader) {
    bool is_untouched = edition_ != 0 && edition_ >= reader.world().last_unload();
    for_each_section({corner_ - Cell{1, 1, 1}, cell_of(space_.max)}, [&](SectionPos position) {
        is_untouched = is_untouched && reader.blocks_around(PackedCell(position.corner())).edition <= edition_;
    });
    edition_ = is_untouched ? reader.world().edition() : 0;
    return is_untouched;
}

} // namespace mobwise
