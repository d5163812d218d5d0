// Every cell that a mob can get to, and whether that takes it out of a box or to a point (docs/why.md).
#pragma once

#include "mobwise/analysis/progress.hpp"
#include "mobwise/analysis/reach/body_moves.hpp"
#include "mobwise/analysis/snags/trial.hpp"

namespace mobwise {

namespace limits {
/// Cells that one flood takes in by default, and at most.
inline constexpr int usual_reach_cells = 2'000'000;
inline constexpr int reach_cells = 20'000'000;
} // namespace limits

struct ReachQuery {
    /// A mob that starts in it is to get out, and any other in.
    std::optional<CellBox> box;
    /// Or it is to get within `reach` of this cell, with any part of its footprint.
    std::optional<Cell> to;
    int reach = 0;
    /// The flood keeps to this box.
    CellBox within = limits::world;
    int most_cells = limits::usual_reach_cells;
    Progress progress;
};

struct Reach {
    enum class Verdict : std::uint8_t {
        none, ///< there was no box or point
        open,
        sealed,
        unknown, ///< no way among the cells that it had time for
    };

    /// Moves of one kind that lie side by side count as one.
    struct Exit {
        BodyMove move; ///< the first
        Cell at;       ///< the block that it climbs, falls through, crosses or leaves
        StateId block = StateId::air;
        int places = 1;
        std::string message;
    };

    struct Narrows {
        Cell at;
        int width = 0;                  ///< blocks across the way
        std::optional<double> headroom; ///< nothing if there is plenty
    };

    Verdict verdict = Verdict::none;
    bool is_complete = true;
    Cell start;
    /// Its nodes, as rows along x: those that its planner leads to, and those that only its body gets to.
    std::vector<CellBox> planned;
    std::vector<CellBox> unplanned;
    std::size_t planned_cells = 0;
    std::size_t unplanned_cells = 0;

    /// The nodes from the start to the goal, by the planner alone if that can be done.
    std::vector<Cell> way;
    bool is_way_planned = false;
    std::optional<Narrows> narrowest;
    /// What stopped the body when it walked a planned way. It may still find another.
    std::optional<Snag> snag;
    /// The body's ways out of what the planner covers: with a goal, those that lead to it.
    std::vector<Exit> exits;
    /// Where a mob that is sealed in could be pushed to the goal.
    std::vector<Exit> exits_if_pushed;

    std::string message;
};

/// "open", "sealed" and so on.
std::string_view name_of(Reach::Verdict verdict);

/// Throws an `Error` for a figure or a place outside the limits.
Reach find_reach(const std::shared_ptr<const World>& world, const Subject& mob, const ReachQuery& query = {});

/// The same for each of several mobs, side by side.
std::vector<Reach> find_reaches(const std::shared_ptr<const World>& world, std::span<const Subject> mobs,
                                const ReachQuery& query, unsigned threads);

} // namespace mobwise
