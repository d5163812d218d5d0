// Where a body can go that its planner never would. These err on the side of escape, so that "sealed" can be trusted.
#pragma once

#include "mobwise/analysis/reach/cell_map.hpp"
#include "mobwise/analysis/snags/room.hpp"
#include "mobwise/motion/gait.hpp"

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

    /// The block that a move climbs, falls through, crosses or leaves.
    Cell block_of(const BodyMove& move);

    /// Whether the body stays there without holding on to anything.
    bool rests_at(Cell node) { return place_at(node).fall == 0; }
    bool fits_at(Cell node) { return fits(reader_, slim_, feet_at(node)); }

private:
    /// What a node is to the body. Several moves lead to each, so it is worked out once.
    struct Place {
        bool is_known = false;
        std::optional<BodyMove::Kind> hold; ///< what can take it up from there
        std::int16_t fall = 0;              ///< layers down to where it comes to rest
        std::int16_t floor = 0;             ///< of its feet over the node's layer, in `floor_units`
    };

    const Place& place_at(Cell node);
    Vec3 feet_at(Cell node);
    /// Whether a liquid holds it up there.
    bool is_borne_at(Cell node);
    int fall_from(Cell node, std::optional<Solid> floor);
    std::optional<Cell> climbable_at(Cell node);
    std::optional<Cell> wall_beside(Cell node);
    bool is_lifted_at(Cell node);
    std::optional<BodyMove::Kind> reason_to_stray(Cell node, Cell side);
    void add_rise(Cell node, BodyMove::Kind kind, std::vector<BodyMove>& moves);
    void add_stray(Cell node, Cell side, BodyMove::Kind kind, std::vector<BodyMove>& moves);

    Reader& reader_;
    const MobKind& kind_;
    Gait gait_;
    /// Narrower by a ladder on each side, since a body need not keep to the middle of its node.
    Traveller slim_;
    Options options_;
    CellBox build_;
    CellMap<Place> places_;
};

} // namespace mobwise
