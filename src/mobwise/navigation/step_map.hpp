// The search's own rules, asked cell by cell: for floods and diagnoses, which no path length or budget holds back.
#pragma once

#include "mobwise/core/random.hpp"
#include "mobwise/navigation/search/ground_rule.hpp"

#include <span>

namespace mobwise {

/// One thread's view of a world as one mob's searches see it. It is large, so keep it.
class StepMap {
public:
    struct Step {
        PackedCell to;
        /// A node that the search has rejected. It lists these only from another such, or from a forbidden start.
        bool is_forbidden;
    };

    StepMap() = default;
    StepMap(const World& world, const Traveller& traveller, const Situation& situation) {
        open(world, traveller, situation);
    }
    StepMap(const StepMap&) = delete;
    StepMap& operator=(const StepMap&) = delete;

    void open(const World& world, const Traveller& traveller, const Situation& situation);

    Reader& reader() { return terrain_.reader(); }
    const Traveller& traveller() const { return traveller_; }
    const Situation& situation() const { return situation_; }
    /// Whether the mob keeps to floors, as flyers and swimmers do not.
    bool needs_floor() const { return traveller_.mode <= TravelMode::amphibious; }
    double highest_climb() const { return search::highest_climb(traveller_); }
    /// The cells that the mob takes up at a node.
    CellBox footprint(Cell node) const { return {node, node + terrain_.far_corner()}; }

    Cell start(JavaRandom random);
    NodeType type(Cell node) { return terrain_.type(PackedCell(node)); }
    /// The type that one cell would have by itself if it held `own` over `below`.
    NodeType type_if(Cell cell, const BlockState& own, const BlockState& below) {
        return terrain_.type_if(PackedCell(cell), own, below);
    }
    float cost(NodeType type) const { return terrain_.cost(type); }
    /// Whether a step can end there.
    bool is_node(Cell cell) {
        const NodeType own = type(cell);
        return cost(own) >= 0 && (own != NodeType::open || !needs_floor());
    }
    /// The height at which the planner takes a walker to stand.
    double floor(Cell node) {
        return static_cast<double>(terrain_.footing(PackedCell(node)).floor(node.y)) / floor_units;
    }

    /// The neighbours of a node in a search that has touched no other. Good until the next call.
    /// For flyers and swimmers only the six faces are given: a diagonal needs its faces free, so it leads nowhere new.
    std::span<const Step> steps_from(PackedCell node, bool is_forbidden = false);

private:
    class Records;

    Traveller traveller_;
    Situation situation_;
    search::Terrain terrain_;
    std::array<Step, 10> steps_;
};

/// The offsets of a cell's face neighbours: north, east, south, west, up and down.
inline constexpr std::array<Cell, 6> face_offsets{
    {{0, 0, -1}, {1, 0, 0}, {0, 0, 1}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}}};
inline constexpr std::span<const Cell, 4> side_offsets = std::span(face_offsets).first<4>();

} // namespace mobwise
