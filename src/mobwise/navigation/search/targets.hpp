// What a search aims at, and which target's path it answers with (docs/rules/navigation.md, "The search").
#pragma once

#include "mobwise/navigation/path.hpp"
#include "mobwise/navigation/search/node_pool.hpp"

#include <span>

namespace mobwise::search {

class Targets {
public:
    /// Call once the start has its record. Throws an `Error` if two different cells share a key.
    void reset(std::span<const Cell> cells, int reach, NodePool& pool);

    Offset offset_from_first(Cell cell) const { return offset_of(cell - first_.position); }

    /// Gives a node that is being queued its estimate: the distance to the nearest target.
    /// Each target remembers the nearest node that it has been shown.
    [[gnu::always_inline]] void estimate(Node& node, NodeId id, Offset from_target) {
        node.from_target = from_target;
        node.estimate = first_.show(length_of(from_target), id);
        if (has_others_) [[unlikely]] {
            for (Target& other : others_) {
                node.estimate = std::min(node.estimate, other.show(length_of(node.cell.cell() - other.position), id));
            }
        }
    }

    bool is_reached_from(const Node& node) const {
        // No straight distance exceeds the Manhattan distance.
        return node.estimate <= loose_reach_ && is_reached_from(node.cell.cell());
    }

    struct Choice {
        Cell target;
        NodeId end;
    };
    /// `arrival` is the visited cell that reached a target, if one did.
    Choice choose(Nodes nodes, const Cell* arrival);

private:
    struct Target {
        Cell requested;
        Cell position; ///< its record's, which is another cell's if that asked for the key first
        float least = std::numeric_limits<float>::infinity();
        NodeId nearest = 0;

        float show(float distance, NodeId node) {
            if (distance < least) {
                least = distance;
                nearest = node;
            }
            return distance;
        }
    };

    bool is_reached_from(Cell cell) const;

    Target first_;
    bool has_others_ = false;
    int reach_ = 0;
    float loose_reach_ = 0;
    std::vector<Target> others_;
};

} // namespace mobwise::search
