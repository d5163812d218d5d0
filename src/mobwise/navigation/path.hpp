#pragma once

#include "mobwise/core/geometry.hpp"
#include "mobwise/navigation/node_type.hpp"

#include <vector>

namespace mobwise {

struct PathNode {
    Cell cell; ///< the lowest north-west cell of the mob's footprint
    NodeType type = NodeType::blocked;
    float cost = 0; ///< as the search left it, which for a flyer or a frog can exceed the type's

    friend bool operator==(const PathNode&, const PathNode&) = default;
};

/// How a request ended. The first four have a path, if only the start alone.
enum class Outcome : std::uint8_t {
    reached,
    out_of_nodes,  ///< it tried every cell that it could get to
    out_of_range,  ///< the same, but its path length held it back somewhere
    out_of_budget, ///< it used up its visits
    no_targets,
    below_world,
    target_unloaded,
    not_able, ///< its mode forbids a search here: a walker in the air, a fish on land
};

/// "reached", "out_of_budget" and so on.
std::string_view name_of(Outcome outcome);

/// Reuse one from search to search, and nothing is allocated.
struct Path {
    Outcome outcome = Outcome::no_targets;
    std::vector<PathNode> nodes; ///< the start first; empty if there is no path
    Cell target;                 ///< the one that the path is for, after the game has moved it
    int distance = 0;            ///< Manhattan, from the last node to the target
    int visited = 0;             ///< nodes taken from the queue

    /// A path that falls short is still found.
    bool found() const { return outcome <= Outcome::out_of_budget; }
    bool reached() const { return outcome == Outcome::reached; }

    friend bool operator==(const Path&, const Path&) = default;
};

} // namespace mobwise
