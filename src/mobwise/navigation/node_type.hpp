// What a cell is to a mob, and what that costs (docs/rules/navigation.md, "Node types and costs").
#pragma once

#include "mobwise/world/block_state.hpp"

#include <array>
#include <cstddef>
#include <string_view>

namespace mobwise {

/// In the game's order, which settles ties between the cells of a footprint.
enum class NodeType : std::uint8_t {
    blocked,
    open,
    walkable,
    walkable_door,
    trapdoor,
    powder_snow,
    danger_powder_snow,
    fence,
    lava,
    water,
    water_border,
    rail,
    unpassable_rail,
    danger_fire,
    damage_fire,
    danger_other,
    damage_other,
    door_open,
    door_wood_closed,
    door_iron_closed,
    breach,
    leaves,
    sticky_honey,
    cocoa,
    damage_cautious,
    danger_trapdoor,
};

inline constexpr std::size_t node_type_count = 26;

/// The game's name, such as "WATER_BORDER".
std::string_view name_of(NodeType type);
/// In any letter case. Throws an `Error` with a suggestion.
NodeType parse_node_type(std::string_view name);

/// What a mob pays to enter each type of node. A negative cost means "do not enter".
struct Costs {
    std::array<float, node_type_count> values{-1, 0,  0, 0,  0, -1, 0,  -1, -1, 8, 8, 0, -1,
                                              8,  16, 8, -1, 0, -1, -1, 4,  -1, 8, 0, 0, 0};

    constexpr float operator[](NodeType type) const { return values[static_cast<std::size_t>(type)]; }
    constexpr float& operator[](NodeType type) { return values[static_cast<std::size_t>(type)]; }
    friend constexpr bool operator==(const Costs&, const Costs&) = default;
};

namespace detail {

inline constexpr Trait typed_traits =
    Trait::trapdoor | Trait::pad | Trait::powder_snow | Trait::prickly | Trait::honey | Trait::cocoa | Trait::baneful |
    Trait::lava | Trait::burning | Trait::door | Trait::rail | Trait::leaves | Trait::fence | Trait::wall | Trait::gate;

constexpr NodeType type_by_passage(const BlockState& state) {
    if (!state.is(Trait::pass_land)) {
        return NodeType::blocked;
    }
    return state.is(Trait::water) ? NodeType::water : NodeType::open;
}

NodeType type_by_traits(const BlockState& state);

} // namespace detail

/// The first of a type's three stages: what the state is, wherever it stands.
inline NodeType block_type(const BlockState& state) {
    return state.is(detail::typed_traits) ? detail::type_by_traits(state) : detail::type_by_passage(state);
}

} // namespace mobwise
