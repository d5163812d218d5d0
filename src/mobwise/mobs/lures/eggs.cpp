#include "mobwise/mobs/lures/eggs.hpp"

namespace mobwise {
namespace {

constexpr int farthest_ring = 23;

std::optional<Cell> first_in_layer(Reader& reader, const CellBox& layer, Cell mob) {
    std::optional<Cell> first;
    for_each_section(layer, [&](SectionPos position) {
        const CellBox part = layer.intersection(position.cells());
        if (!reader.may_hold(part, Content::egg)) {
            return;
        }
        part.for_each([&](Cell cell) {
            if (egg_counts(reader, cell) && (!first || ring_turn(cell - mob) < ring_turn(*first - mob))) {
                first = cell;
            }
        });
    });
    return first;
}

} // namespace

std::array<int, 3> ring_turn(Cell offset) {
    const auto zigzag = [](int value) { return value > 0 ? 2 * value - 1 : -2 * value; };
    return {std::max(std::abs(offset.x), std::abs(offset.z)), zigzag(offset.x), zigzag(offset.z)};
}

bool egg_counts(Reader& reader, Cell cell) {
    return reader.at(cell).is(Trait::turtle_egg) && reader.at(cell.above()).is(Trait::air) &&
           reader.at(cell.above(2)).is(Trait::air);
}

std::optional<Cell> find_egg(Reader& reader, Cell mob) {
    const CellBox range =
        CellBox{mob - Cell{farthest_ring, 4, farthest_ring}, mob + Cell{farthest_ring, 2, farthest_ring}}.intersection(
            reader.world().bounds());
    if (range.empty() || !reader.may_hold(range, Content::egg)) {
        return std::nullopt;
    }
    for (const int rise : {-1, 0, -2, 1, -3, 2, -4}) {
        const CellBox layer{{range.min.x, mob.y + rise, range.min.z}, {range.max.x, mob.y + rise, range.max.z}};
        if (const std::optional<Cell> egg = first_in_layer(reader, layer, mob)) {
            return egg;
        }
    }
    return std::nullopt;
}

} // namespace mobwise
