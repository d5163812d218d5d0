// Guesses the edits that would let a mob make one step. Only a search in the edited world can confirm them.
#pragma once

#include "mobwise/analysis/why/why.hpp"
#include "mobwise/navigation/step_map.hpp"

namespace mobwise {

class Repairer {
public:
    /// `spared` are cells that must stay as they are, and `floors` those that must not be cleared. All must outlive it.
    Repairer(StepMap& map, std::span<const Cell> spared, std::span<const Cell> floors);

    /// The edits made so far on the way to the node that the next steps leave.
    void begin(std::span<const BlockEdit> made, std::size_t most_edits);
    /// Whether one of those bears on a step.
    bool is_disturbed(Cell from, Cell to) const;

    /// Whether the step can be had within the limit. A walker's goes to one of eight columns, and up or down.
    bool enable_step(Cell from, Cell to);
    /// Whether the last step failed for want of room, so that no deeper one on that side can be had.
    bool was_walled_off() const { return was_walled_off_; }
    /// The same as `enable_step` for making room at the node that the mob is in.
    bool free_node(Cell node);

    /// What the last of those calls added, and the blocks of walking that a player would trade it for.
    std::span<const BlockEdit> added() const { return std::span(edits_).subspan(made_); }
    float price() const { return price_; }

private:
    StateId id_at(Cell cell);
    const BlockState& at(Cell cell) { return registry_.state(id_at(cell)); }
    NodeType type_at(Cell cell) { return map_.type_if(cell, at(cell), at(cell.below())); }
    double floor_at(Cell node);

    void reset();
    bool edit(Cell cell, StateId block, float price);
    bool clear(Cell cell);
    bool fill(Cell cell);
    bool admit_to(Cell cell, bool is_lowest);
    bool admit_to(const CellBox& cells);
    bool is_supported(Cell node);
    bool is_passable(Cell node);
    bool enable_climb(Cell from, Cell to);
    bool enable_descent(Cell from, Cell to);

    StepMap& map_;
    const BlockRegistry& registry_;
    std::span<const Cell> spared_;
    std::span<const Cell> floors_;
    StateId filler_ = StateId::air; ///< a plain full block
    StateId medium_ = StateId::air; ///< what the mob moves through
    std::vector<BlockEdit> edits_;
    std::size_t made_ = 0;
    std::size_t most_edits_ = 0;
    float price_ = 0;
    bool was_walled_off_ = false;
    int level_ = 0; ///< of the node that it leaves
};

/// The block that fixes build with; air if the registry has none.
StateId plain_block(const BlockRegistry& registry);

} // namespace mobwise
