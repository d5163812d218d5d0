#pragma once

#include "mobwise/tactics/cost_map.hpp"

namespace mobwise::tactics {

/// The battle as one unit sees it: zones of control, the strike map and the cost maps. Reuse one.
class Scout {
public:
    /// Fills the strike map and the forward map. The battle must stay as it is while the rest is used.
    void survey(const Battle& battle, int slot, int limit);
    /// With the unit's movement as the limit, or 0 if it is confused.
    void survey(const Battle& battle, int slot) {
        survey(battle, slot, battle[slot].is_confused ? 0 : battle[slot].movement());
    }

    const CostMap& forward() const { return forward_; }
    const CostMap& reverse() const { return reverse_; }
    /// A foe that the unit could hit from the cell, or `nobody`.
    int strike(int cell) const { return (marks_[cell] & mark::in_striking_range) != 0 ? strikes_[cell] : nobody; }
    /// Whether a move can end there.
    bool is_stop(int cell) const { return forward_.has(cell) && (cell == home_ || battle_->occupant(cell) == nobody); }
    /// In label order.
    std::vector<Spot> stops() const;

    int nearest_foe() const { return nearest_foe_on(forward_); }
    bool is_engaged() const { return first_strike(forward_) != nobody; }
    /// However far away it is.
    int distant_foe();

    /// Fills the reverse map, and returns the cells from the unit to the waypoint; none if the route is blocked.
    std::span<const Spot> approach(Spot goal);
    /// The cells from the unit to a stop.
    std::vector<Spot> path_to(Spot stop) const;

private:
    FloodRequest flood_from(int seed) const;
    int first_strike(const CostMap& map) const;
    int nearest_foe_on(const CostMap& map) const;
    void walk_down(const CostMap& map, int cell, int points, Rules rules, std::vector<Spot>& walk) const;

    const Battle* battle_ = nullptr;
    const Unit* unit_ = nullptr;
    int home_ = 0;
    std::vector<int> foe_cells_;
    std::vector<std::uint8_t> marks_;
    std::vector<int> strikes_; ///< good only where marked
    CostMap forward_;
    CostMap distant_;
    CostMap reverse_;
    std::vector<Spot> walk_;
};

} // namespace mobwise::tactics
