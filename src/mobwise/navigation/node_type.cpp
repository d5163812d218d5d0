#include "mobwise/navigation/node_type.hpp"

#include "mobwise/core/error.hpp"
#include "mobwise/core/text.hpp"

namespace mobwise {
namespace {

constexpr std::array<std::string_view, node_type_count> names{"BLOCKED",
                                                              "OPEN",
                                                              "WALKABLE",
                                                              "WALKABLE_DOOR",
                                                              "TRAPDOOR",
                                                              "POWDER_SNOW",
                                                              "DANGER_POWDER_SNOW",
                                                              "FENCE",
                                                              "LAVA",
                                                              "WATER",
                                                              "WATER_BORDER",
                                                              "RAIL",
                                                              "UNPASSABLE_RAIL",
                                                              "DANGER_FIRE",
                                                              "DAMAGE_FIRE",
                                                              "DANGER_OTHER",
                                                              "DAMAGE_OTHER",
                                                              "DOOR_OPEN",
                                                              "DOOR_WOOD_CLOSED",
                                                              "DOOR_IRON_CLOSED",
                                                              "BREACH",
                                                              "LEAVES",
                                                              "STICKY_HONEY",
                                                              "COCOA",
                                                              "DAMAGE_CAUTIOUS",
                                                              "DANGER_TRAPDOOR"};

struct Row {
    Trait any;
    NodeType type;
};

/// The first row that matches decides. Leaves are much the commonest, and share no trait with another row.
constexpr std::array by_trait{
    Row{Trait::leaves, NodeType::leaves},
    Row{Trait::trapdoor | Trait::pad, NodeType::trapdoor},
    Row{Trait::powder_snow, NodeType::powder_snow},
    Row{Trait::prickly, NodeType::damage_other},
    Row{Trait::honey, NodeType::sticky_honey},
    Row{Trait::cocoa, NodeType::cocoa},
    Row{Trait::baneful, NodeType::damage_cautious},
    Row{Trait::lava, NodeType::lava},
    Row{Trait::burning, NodeType::damage_fire},
    Row{Trait::rail, NodeType::rail},
    Row{Trait::fence | Trait::wall, NodeType::fence},
};

} // namespace

std::string_view name_of(NodeType type) {
    return names[static_cast<std::size_t>(type)];
}

NodeType parse_node_type(std::string_view name) {
    const std::string wanted = plain_name(name);
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (plain_name(names[index]) == wanted) {
            return static_cast<NodeType>(index);
        }
    }
    fail("There is no node type {}{}", in_quotes(name), suggestion(name, names));
}

NodeType detail::type_by_traits(const BlockState& state) {
    for (const Row& row : by_trait) {
        if (state.is(row.any)) {
            return row.type;
        }
    }
    if (state.is(Trait::door)) {
        if (state.is(Trait::open)) {
            return NodeType::door_open;
        }
        return state.is(Trait::opens_by_hand) ? NodeType::door_wood_closed : NodeType::door_iron_closed;
    }
    return state.is(Trait::gate) && !state.is(Trait::open) ? NodeType::fence : type_by_passage(state);
}

} // namespace mobwise
