#include "mobwise/navigation/environment.hpp"

#include <optional>

namespace mobwise {
namespace {

constexpr Trait hazards = Trait::water | Trait::lava | Trait::prickly | Trait::baneful | Trait::burning;

[[gnu::noinline]] std::optional<NodeType> danger_from(const BlockState& neighbour) {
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

} // namespace

NodeType Environment::ground_over(NodeType under, PackedCell cell) {
    switch (under) {
    case NodeType::water:
    case NodeType::lava:
        return NodeType::open;
    case NodeType::damage_fire:
    case NodeType::damage_other:
    case NodeType::sticky_honey:
    case NodeType::damage_cautious:
        return under;
    case NodeType::powder_snow:
        return NodeType::danger_powder_snow;
    case NodeType::trapdoor:
        return NodeType::danger_trapdoor;
    default:
        return scan(cell, NodeType::walkable);
    }
}

NodeType Environment::flying_over(NodeType under, PackedCell cell, bool perched) {
    switch (under) {
    case NodeType::water:
        return scan(cell, NodeType::open);
    case NodeType::lava:
        return NodeType::damage_fire;
    case NodeType::damage_fire:
    case NodeType::damage_other:
    case NodeType::cocoa:
        return under;
    case NodeType::fence:
        return perched ? scan(cell, NodeType::open) : NodeType::fence;
    default:
        return scan(cell, NodeType::walkable);
    }
}

NodeType Environment::amphibious(PackedCell cell, const BlockState& own, const BlockState& below) {
    if (block_type(own) != NodeType::water) {
        return ground(cell, own, below);
    }
    constexpr std::array<Cell, 6> faces{{{0, -1, 0}, {0, 1, 0}, {0, 0, -1}, {0, 0, 1}, {-1, 0, 0}, {1, 0, 0}}};
    const auto is_blocked = [&](Cell face) { return block_type(reader_.at(cell + face)) == NodeType::blocked; };
    return std::ranges::any_of(faces, is_blocked) ? NodeType::water_border : NodeType::water;
}

NodeType Environment::scan_each(PackedCell cell, NodeType otherwise) {
    std::optional<NodeType> danger;
    reader_.for_neighbours(cell, scan_order, [&](std::size_t, const BlockState& neighbour) {
        if (neighbour.is(hazards)) [[unlikely]] {
            danger = danger_from(neighbour);
            return !danger;
        }
        return true;
    });
    return danger.value_or(otherwise);
}

} // namespace mobwise
