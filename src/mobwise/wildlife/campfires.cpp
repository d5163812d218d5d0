#include "mobwise/wildlife/campfires.hpp"

namespace mobwise::wildlife {

std::vector<Cell> lit_campfires(Reader& reader, const CellBox& box) {
    std::vector<Cell> lit;
    const BlockRegistry& registry = reader.registry();
    const BlockTag* campfires = registry.find_tag("campfires");
    const CellBox searched = campfires != nullptr ? box.intersection(reader.world().bounds()) : CellBox{};
    for_each_section(searched, [&](SectionPos section) {
        const CellBox part = searched.intersection(section.cells());
        if (reader.may_hold(part, Content::harm)) {
            part.for_each([&](Cell cell) {
                if (reader.at(cell).is(Trait::burning) && registry.has_tag(reader.id(cell), *campfires)) {
                    lit.push_back(cell);
                }
            });
        }
    });
    return lit;
}

} // namespace mobwise::wildlife
