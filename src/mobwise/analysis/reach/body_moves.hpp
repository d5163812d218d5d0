// Where a body can go that its planner never would. These err on the side of escape, so that "sealed" can be trusted.
#pragma once

#include "mobwise/motion/gait.hpp"
#include "mobwise/world/reader.hpp"

#include <vector>

namespace mobwise {

struct BodyMove {
    enum class Kind : std::uint8_t {
        climb,    ///< a ladder, vine or scaffolding
        wall,     ///< a spider climbs it
        fall,     ///< through what the planner takes for a floor
        swim,     ///< up through water
        current,  ///< flowing water carries it
        press_on, ///< a spider walks straight on where its path ends
        edge,     ///< off the side of the build, where the world goes on
        push,     ///< not by its own doing
    };

    Cell from;
    Cell to; ///< for a fall with no end, the cell under the build
    Kind kind = Kind::climb;
    Cell by; ///< the block that it climbs, falls through or crosses
};

/// "climb", "press_on" and so on.
std::string_view name_of(BodyMove::Kind kind);

class BodyMoves {
public:
    struct Options {
        bool is_pushed = false;
        bool leaves_build = false;
    };

    /// The reader and the kind must outlive it.
    BodyMoves(Reader& reader, const MobKind& kind, Options options);

    /// Adds the moves from a node. Bit n of `planned_sides` says that the planner has a step towards side n.
    void list(Cell node, unsigned planned_sides, std::vector<BodyMove>& moves);

    /// Whether the body stays there without holding on to anything.
    bool rests_at(Cell node) { return landing_of(node) == node; }
    bool fits_at(Cell node);

private:
    Cell landing_of(Cell node);
    std::optional<Cell> climbable_at(Cell node);
    std::optional<Cell> wall_beside(Cell node);
    bool is_lifted_at(Cell node);
    std::optional<BodyMove::Kind> reason_to_stray(Cell node, Cell side);
    void add_rise(Cell node, BodyMove::Kind kind, Cell by, std::vector<BodyMove>& moves);
    void add_stray(Cell node, Cell side, BodyMove::Kind kind, std::vector<BodyMove>& moves);

    Reader& reader_;
    const MobKind& kind_;
    Gait gait_;
    /// Narrower by a ladder on each side, since a body need not keep to the middle of its node.
    Traveller slim_;
    Options options_;
    CellBox build_;
};

} // namespace mobwise
