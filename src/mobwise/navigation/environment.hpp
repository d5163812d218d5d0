// The second stage of a node's type: a cell with its surroundings (docs/rules/navigation.md, "Environment type").
#pragma once

#include "mobwise/navigation/node_type.hpp"
#include "mobwise/world/reader.hpp"

namespace mobwise {

/// Reads environment types through a reader, which must be open. Keep one beside each reader.
class Environment {
public:
    explicit Environment(Reader& reader) : reader_(reader) {}

    NodeType ground(Cell cell);
};

} // namespace mobwise
