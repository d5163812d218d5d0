// The flood behind `find_reach`: first the planner's steps, then the body's moves too.
#pragma once

#include "mobwise/analysis/reach/cell_map.hpp"
#include "mobwise/analysis/reach/reach.hpp"
#include "mobwise/navigation/step_map.hpp"

namespace mobwise {

class Flood {
public:
    using Goal = std::function<bool(Cell node)>;

    /// All must outlive it. The goal may be empty.
    Flood(const World& world, const Subject& mob, const ReachQuery& query, Goal goal, BodyMoves::Options options);

    bool is_complete() const { return is_complete_; }
    bool has(Cell node) { return numbers_[node] != 0; }
    Cell start() const { return nodes_[1].cell.cell(); }
    StepMap& map() { return map_; }
    BodyMoves& body() { return body_; }

    /// The nodes as rows along x, in order: those that the planner leads to, or the others.
    std::vector<CellBox> rows(bool planned);
    /// From the start to the first node of the goal; empty if there is none.
    std::vector<Cell> way() const;
    bool is_way_planned() const { return arrival_ != 0 && arrival_ < first_unplanned_; }
    /// The body's moves from the nodes that the planner leads to short of the goal, by which it gets to the goal, or
    /// without one to anywhere new that it can stand.
    std::vector<BodyMove> exits();

private:
    /// Of a node, counted from 1.
    using Number = std::uint32_t;

    struct Node {
        PackedCell cell;
        Number parent;
        std::uint8_t planned_sides = 0;
        bool is_goal = false;
        bool is_home = false; ///< the planner leads to it without passing the goal
    };

    void walk_on();
    void swim_or_fly_on();
    Number add(PackedCell cell, Number parent);
    void take_steps(Number from);
    void take_moves(Number from);
    std::span<const StepMap::Step> steps_from(PackedCell node);
    bool is_lost(Cell node) const { return map_.needs_floor() && node.y < lowest_; }
    Number last() const { return static_cast<Number>(nodes_.size() - 1); }

    const World& world_;
    const Subject& mob_;
    const ReachQuery& query_;
    Goal goal_;
    StepMap map_;
    StepMap local_map_; ///< for a mob that stands on one particular node
    BodyMoves body_;
    CellBox bounds_;
    int lowest_;

    CellMap<Number> numbers_;
    std::vector<Node> nodes_;
    Number first_unplanned_ = 0;
    Number arrival_ = 0;
    bool is_complete_ = true;
    std::vector<BodyMove> moves_;
    std::vector<BodyMove> moves_from_home_;
    /// To and from, for every step and move that begins away from home.
    std::vector<std::pair<Number, Number>> links_;
};

} // namespace mobwise
