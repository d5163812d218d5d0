// The second stage of a node's type: a cell with its surroundings (docs/rules/navigation.md, "Environment type").
#pragma once

#include "mobwise/navigation/node_type.hpp"
#include "mobwise/world/reader.hpp"

namespace mobwise {

/// Works out environment types through a reader. The forms that take states serve a caller who has read them already.
class Environment {
public:
    explicit Environment(Reader& reader) : reader_(reader) {}

    NodeType ground(Cell cell) {
        const PackedCell packed(cell);
        return ground(packed, reader_.at(packed), reader_.at(packed.below()));
    }

    NodeType ground(PackedCell cell, const BlockState& own, const BlockState& below) {
        const NodeType type = block_type(own);
        if (type != NodeType::open) {
            return type;
        }
        switch (const NodeType under = block_type(below)) {
        case NodeType::open:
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

    NodeType amphibious(PackedCell cell, const BlockState& own, const BlockState& below);

    /// `perched` says that the mob's own cell is the one below.
    NodeType flying(PackedCell cell, const BlockState& own, const BlockState& below, bool perched) {
        const NodeType type = block_type(own);
        if (type != NodeType::open) {
            return type;
        }
        switch (const NodeType under = block_type(below)) {
        case NodeType::open:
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

private:
    /// What the first hazard around the cell makes of it.
    NodeType scan(PackedCell cell, NodeType otherwise) {
        return reader_.may_hold_around(cell, Content::fluid | Content::harm) ? scan_each(cell, otherwise) : otherwise;
    }
    NodeType scan_each(PackedCell cell, NodeType otherwise);

    Reader& reader_;
};

} // namespace mobwise
