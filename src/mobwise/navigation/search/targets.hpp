// What a search aims at, and which target's path it answers with (docs/rules/navigation.md, "The search").
#pragma once

#include "mobwise/navigation/path.hpp"
#include "mobwise/navigation/search/node_pool.hpp"

#include <span>

namespace mobwise::search {

/// In single precision, as the game has it.
inline float length_of(Cell offset) {
    const auto x = static_cast<float>(offset.x);
    const auto y = static_cast<float>(offset.y);
    const auto z = static_cast<float>(offset.z);
    return std::sqrt(x * x + y * y + z * z);
}

class Targets {
public:
    /// Call once the start has its record. Throws an `Error` if two different cells share a key.
    void reset(std::span<const Cell> cells, int reach, NodePool& pool);

    /// The distance to the nearest target. Each target remembers the nearest node that it has been shown.
    float estimate(Cell cell, NodeId node) {
        float least = first_.show(cell, node);
        if (has_others_) [[unlikely]] {
            for (Target& other : others_) {
                least = std::min(least, other.show(cell, node));
            }
        }
        return least;
    }

    bool is_reached_from(Cell cell) const {
        const auto is_reached = [&](const Target& target) {
            return manhattan_distance(cell, target.position) <= reach_;
        };
        return is_reached(first_) || (has_others_ && std::ranges::any_of(others_, is_reached));
    }

    struct Choice {
        Cell target;
        NodeId end;
    };
    /// `arrival` is the visited cell that reached a target, if one did.
    Choice choose(const NodePool& pool, const Cell* arrival);

private:
    struct Target {
        Cell requested;
        Cell position; ///< its record's, which is another cell's if that asked for the key first
        float least = std::numeric_limits<float>::infinity();
        NodeId nearest = 0;

        float show(Cell cell, NodeId node) {
            const float distance = length_of(cell - position);
            nearest = distance < least ? node : nearest;
            least = std::min(least, distance);
            return distance;
        }
    };

    Target first_;
    bool has_others_ = false;
    int reach_ = 0;
    std::vector<Target> others_;
};

} // namespace mobwise::search
