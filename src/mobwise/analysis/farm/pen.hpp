// Where a mob can stand, and where a penned one can get to.
#pragma once

#include "mobwise/analysis/farm/build.hpp"
#include "mobwise/motion/workspace.hpp"

namespace mobwise::farm {

/// Where the feet of a body centred in the cell come to rest; nothing if it has no floor or no room there.
std::optional<Vec3> footing_in(Workspace& work, const Traveller& traveller, Cell cell);

/// Where a walker that was saved or put in mid-air comes down. One with nothing under it stays.
Vec3 landing_of(Workspace& work, const Occupant& mob);

/// The smallest box that holds both.
Box joined(const Box& a, const Box& b);

/// The cells that a mob walks to by steps that both its planner and its body can make.
struct Pen {
    struct Spot {
        Vec3 feet;
        std::vector<std::uint16_t> next; ///< indexes of the spots one step on
    };

    Pen() = default;
    Pen(Workspace& work, const Occupant& mob);

    std::vector<Spot> spots; ///< first where it is, then the middles of cells, the nearest first
    Box extent;              ///< around its body in all of them
    bool is_open = false;    ///< it has more than `limits::pen_cells`, or leads into a chunk that is missing

    const Spot& nearest_to(Vec3 point) const;
    /// Strictly within that distance of the middle of the block, as the game measures it.
    static bool is_within(const Spot& spot, double distance, Cell block) {
        return (spot.feet - centre_of(block)).length_squared() < distance * distance;
    }
    /// An open pen is taken to lead everywhere.
    bool comes_within(double distance, Cell block) const {
        return is_open || is_within(nearest_to(centre_of(block)), distance, block);
    }
};

} // namespace mobwise::farm
