// The cheapest way to a target if blocks may be changed: it shows what to blame, and what might fix it.
#pragma once

#include "mobwise/analysis/reach/cell_map.hpp"
#include "mobwise/analysis/why/inquiry.hpp"
#include "mobwise/analysis/why/repair.hpp"

#include <queue>

namespace mobwise {

struct Breach {
    struct Repair {
        BlockEdit edit;
        std::size_t node; ///< the index of the one that it lets the mob step to
    };

    std::vector<Cell> nodes;
    std::vector<Repair> repairs;

    std::vector<BlockEdit> edits() const;
    /// The repairs, with those last that come before a node which is `reached` anyway: they only shorten the way.
    std::vector<Repair> barrier_first(std::span<const Cell> reached) const;
};

class BreachSearch {
public:
    struct Order {
        Destination destination;
        std::size_t most_edits = limits::fix_edits;
        /// Blocks that the way must stay under, if any.
        std::optional<float> longest;
        float price_factor = 1;   ///< a lower one makes it readier to edit than to go round
        float greed = 1;          ///< weighs the distance left; above 1 it is faster, and may miss the cheapest
        int most_visits = 30'000; ///< by a mob of ordinary size; a larger gets fewer
        std::vector<Cell> spared; ///< as for a `Repairer`
        std::vector<Cell> floors;
    };

    BreachSearch(Inquiry& inquiry, Order order);

    /// The cheapest breach that has not been given yet; nothing once the search or its effort is at an end.
    std::optional<Breach> next();
    /// The one that came nearest among those with an edit, though it does not arrive.
    Breach nearest() const { return traced(nearest_); }

private:
    /// Of a label, counted from 1.
    using Number = std::uint32_t;

    /// One way to a node. A node keeps each that no other beats in price, edits and length at once.
    struct Label {
        Cell cell;
        Number parent = 0;
        Number rival = 0;        ///< the one before it at this node
        std::uint32_t edits = 0; ///< where its own begin in `edits_`; they include its parent's
        std::uint16_t count = 0;
        bool is_beaten = false;
        float length = 0;
        float price = 0;
    };

    struct Entry {
        float rank;
        Number label;

        bool operator<(const Entry& other) const { return rank > other.rank; }
    };

    float distance_left(Cell cell) const;
    float length_after(const Label& from, Cell to) const;
    bool is_in_range(Cell cell, float length) const {
        return !order_.longest || length + distance_left(cell) < *order_.longest;
    }
    bool beats(const Label& one, const Label& other) const;
    void offer(Number parent, Cell to, std::span<const BlockEdit> added, float price);
    void take_steps(Number number);
    void take_repairs(Number number);
    /// False if no deeper step on that side is worth trying.
    bool try_repair(Number number, Cell to);
    std::span<const BlockEdit> edits_of(const Label& label) const { return {edits_.data() + label.edits, label.count}; }
    Breach traced(Number end) const;

    StepMap& map_;
    Order order_;
    Repairer repairer_;
    std::vector<Label> labels_;
    std::vector<BlockEdit> edits_;
    CellMap<Number> latest_;
    std::priority_queue<Entry> queue_;
    int visits_ = 0;
    Number nearest_ = 1;
};

} // namespace mobwise
