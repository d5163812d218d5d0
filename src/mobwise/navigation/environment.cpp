#include "mobwise/navigation/environment.hpp"

#include <optional>

namespace mobwise {
namespace {

constexpr Trait hazards = Trait::water | Trait::lava | Trait::prickly | Trait::baneful | Trait::burning;

std::optional<NodeType> danger_from(const BlockState& neighbour) {
    switch (block_type(neighbour)) {
    case NodeType::damage_other:
        return NodeType::danger_other;
    case NodeType::damage_fire:
    case NodeType::lava:
        return NodeType::danger_fire;
    case NodeType::water:
        return NodeType::water_border;
    case NodeType::damage_cautious:
        return NodeType::damage_cautious;
    default:
        return std::nullopt;
    }
}

/// The cube around a cell without its centre column: x changes slowest, then y, then z.
constexpr auto scan_order = [] {
    std::array<Cell, 24> offsets;
    std::size_t count = 0;
    for (int index = 0; index < 27; ++index) {
        if (const Cell offset{index / 9 - 1, index / 3 % 3 - 1, index % 3 - 1}; offset.x != 0 || offset.z != 0) {
            offsets[count++] = offset;
        }
    }
    return offsets;
}();

template <typename Read>
NodeType first_danger(NodeType otherwise, Read&& read) {
#pragma GCC unroll 24
    for (const Cell offset : scan_order) {
        if (const BlockState& neighbour = read(offset); neighbour.is(hazards)) [[unlikely]] {
            if (const auto danger = danger_from(neighbour)) {
                return *danger;
            }
        }
    }
    return otherwise;
}

} // namespace

NodeType Environment::amphibious(PackedCell cell, const BlockState& own, const BlockState& below) {
    if (block_type(own) != NodeType::water) {
        return ground(cell, own, below);
    }
    constexpr std::array<Cell, 6> faces{{{0, -1, 0}, {0, 1, 0}, {0, 0, -1}, {0, 0, 1}, {-1, 0, 0}, {1, 0, 0}}};
    const auto is_blocked = [&](Cell face) { return block_type(reader_.at(cell + face)) == NodeType::blocked; };
    return std::ranges::any_of(faces, is_blocked) ? NodeType::water_border : NodeType::water;
}

NodeType Environment::scan_each(PackedCell cell, NodeType otherwise) {
    if (!addressing::is_interior(cell)) {
        return first_danger(otherwise, [&](Cell offset) -> const BlockState& { return reader_.at(cell + offset); });
    }
    const StateId* centre = &reader_.blocks_around(cell).states[addressing::index(cell)];
    const BlockRegistry& registry = reader_.registry();
    return first_danger(otherwise, [&](Cell offset) -> const BlockState& {
        return registry.state(centre[(offset.y * section_side + offset.z) * section_side + offset.x]);
    });
}

} // namespace mobwise
