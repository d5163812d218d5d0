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

    [[gnu::always_inline]] NodeType ground(PackedCell cell, const BlockState& own, const BlockState& below) {
        if (own.is(Trait::air) && below.is(Trait::air)) {
            return NodeType::open;
        }
        const NodeType type = block_type(own);
        if (type != NodeType::open) {
            return type;
        }
        const NodeType under = block_type(below);
        if (under == NodeType::open) {
            return NodeType::open;
        }
        return under == NodeType::blocked ? scan(cell, NodeType::walkable) : ground_over(under, cell);
    }

    NodeType amphibious(PackedCell cell, const BlockState& own, const BlockState& below);

    /// `perched` says that the mob's own cell is the one below.
    [[gnu::always_inline]] NodeType flying(PackedCell cell, const BlockState& own, const BlockState& below,
                                           bool perched) {
        if (own.is(Trait::air) && below.is(Trait::air)) {
            return scan(cell, NodeType::open);
        }
        const NodeType type = block_type(own);
        if (type != NodeType::open) {
            return type;
        }
        const NodeType under = block_type(below);
        if (under == NodeType::open || under == NodeType::blocked) {
            return scan(cell, under == NodeType::open ? NodeType::open : NodeType::walkable);
        }
        return flying_over(under, cell, perched);
    }

private:
    /// The type of an open cell over anything less common than air or a full block.
    NodeType ground_over(NodeType under, PackedCell cell);
    NodeType flying_over(NodeType under, PackedCell cell, bool perched);

    /// What the first hazard around the cell makes of it.
    NodeType scan(PackedCell cell, NodeType otherwise) {
        return reader_.may_hold_around(cell, Content::fluid | Content::harm) ? scan_each(cell, otherwise) : otherwise;
    }
    NodeType scan_each(PackedCell cell, NodeType otherwise);

    Reader& reader_;
};

} // namespace mobwise
