// A walker's neighbours (docs/rules/navigation.md, "Neighbours"). This is the only statement of the rule: it runs
// over a search's records, or over a recorder whose notes later searches replay.
#pragma once

#include "mobwise/navigation/search/terrain.hpp"

namespace mobwise::search {

/// North, east, south and west; then north-east, south-east, south-west and north-west.
inline constexpr std::array<Cell, 8> compass{
    {{0, 0, -1}, {1, 0, 0}, {0, 0, 1}, {-1, 0, 0}, {1, 0, -1}, {1, 0, 1}, {-1, 0, 1}, {-1, 0, -1}}};

constexpr bool is_barrier(NodeType type) {
    return type == NodeType::fence || type == NodeType::door_wood_closed || type == NodeType::door_iron_closed;
}

/// The most by which one step of a walker can raise its floor.
inline double highest_climb(const Traveller& traveller) {
    return std::max(1.125, static_cast<double>(traveller.step_height));
}

/// Whether the mob's box meets a block on a straight line from where the mob really is to the cell.
bool is_sweep_obstructed(Terrain& terrain, Cell cell);

/// Whether a mob that stands in `column` would hit its head on the way up to `landing`.
Collision test_headroom(Terrain& terrain, PackedCell column, PackedCell landing);

/// `Records` has `admit`, `reject` and `seal`, which give a pointer to a record; `list(direction, record)`;
/// `are_for_storing`; and `depends_on_stance()`, called when the result would not hold for a mob standing elsewhere.
template <typename Records>
class GroundRule {
public:
    using Record = typename Records::Record;

    GroundRule(Terrain& terrain, Records& records, const Record& origin)
        : terrain_(terrain), traveller_(terrain.traveller()), records_(records), origin_(origin), cell_(origin.cell) {
        const Footing footing = footing_of(cell_);
        origin_type_ = footing.type();
        leaves_barrier_ = is_barrier(origin_type_);
        highest_floor_ = footing.floor(cell_.y()) + static_cast<int>(highest_climb(traveller_) * floor_units);
    }

    void list_around() {
        std::array<Record*, 4> sides;
#pragma GCC unroll 4
        for (std::size_t side = 0; side < 4; ++side) {
            sides[side] = probe(cell_ + compass[side], heading_of(side), 0);
            if (passes_as_side(sides[side])) {
                records_.list(side, sides[side]);
            }
        }
        // A corner's probe stays in its own column, so it cannot change a side's record.
        std::array<Flank, 4> flanks;
#pragma GCC unroll 4
        for (std::size_t side = 0; side < 4; ++side) {
            flanks[side] = flank_of(sides[side]);
        }
#pragma GCC unroll 4
        for (std::size_t side = 0; side < 4; ++side) {
            if ((flanks[side] & flanks[(side + 1) % 4]) == 0) {
                continue;
            }
            // The heading is that of one side, so a corner's headroom is tested in the other side's column.
            Record* corner = probe(cell_ + compass[4 + side], heading_of(side), 0);
            if (corner != nullptr && !corner->is_closed() && corner->type != NodeType::walkable_door &&
                corner->cost >= 0) {
                records_.list(4 + side, corner);
            }
        }
    }

    /// An amphibious mob's two further neighbours.
    void list_above_and_below() {
        Record* upper = probe(cell_.above(), {}, 1);
        Record* lower = probe(cell_.below(), {}, 0);
        if (passes_as_side(upper) && upper->type == NodeType::water) {
            records_.list(compass.size(), upper);
        }
        if (passes_as_side(lower) && lower->type == NodeType::water && origin_type_ != NodeType::trapdoor) {
            records_.list(compass.size() + 1, lower);
        }
    }

private:
    /// The offset of one step back against the way of travel, as `PackedCell::spread` gives it.
    using Heading = std::uint64_t;

    static constexpr Heading heading_of(std::size_t side) { return PackedCell::spread(Cell{} - compass[side]); }

    [[gnu::always_inline]] Footing footing_of(PackedCell cell) {
        return Records::are_for_storing ? terrain_.shared_footing(cell) : terrain_.footing(cell);
    }

    bool passes_as_side(const Record* yield) const {
        return yield != nullptr && !yield->is_closed() && (yield->cost >= 0 || origin_.cost < 0);
    }

    /// The grounds on which a side lets a corner by. Both sides must share one.
    using Flank = unsigned;
    static constexpr Flank clear = 1;
    static constexpr Flank slim_past_fence = 2;

    [[gnu::always_inline]] Flank flank_of(const Record* side) const {
        if (side == nullptr || side->cell.y() > cell_.y() || side->type == NodeType::walkable_door) {
            return 0;
        }
        const bool slips = side->type == NodeType::fence && traveller_.width < 0.5f;
        return (side->cost >= 0 || side->cell.y() < cell_.y() ? clear : 0) | (slips ? slim_past_fence : 0);
    }

    [[gnu::always_inline]] Record* probe(PackedCell cell, Heading heading, int climbed) {
        const Footing footing = footing_of(cell);
        if (footing.floor(cell.y()) > highest_floor_) {
            return nullptr;
        }
        const NodeType type = footing.type();
        Record* candidate = nullptr;
        if (const float cost = terrain_.cost(type); cost >= 0) {
            candidate = records_.admit(cell, type, cost);
            if (leaves_barrier_) [[unlikely]] {
                records_.depends_on_stance();
                candidate = is_sweep_obstructed(terrain_, candidate->cell.cell()) ? nullptr : candidate;
            }
        }
        return type == NodeType::walkable ? candidate : probe_further(cell, heading, climbed, type, candidate);
    }

    Record* probe_further(PackedCell cell, Heading heading, int climbed, NodeType type, Record* candidate) {
        if (type == NodeType::water && traveller_.mode == TravelMode::amphibious) {
            return candidate;
        }
        if (candidate == nullptr && can_climb(type) && climbed < most_climbs()) {
            return climb(cell, heading, climbed);
        }
        if (type == NodeType::water && !traveller_.floats) {
            return sink(cell, candidate);
        }
        if (type == NodeType::open) {
            return drop(cell);
        }
        return candidate == nullptr && is_barrier(type) ? records_.seal(cell, type) : candidate;
    }

    /// Asked only at an obstacle, since on open ground nothing else needs the type of the cell overhead.
    int most_climbs() {
        const bool is_free =
            origin_type_ != NodeType::sticky_honey && terrain_.cost(footing_of(cell_.above()).type()) >= 0;
        return is_free ? static_cast<int>(std::max(1.0f, traveller_.step_height)) : 0;
    }

    bool can_climb(NodeType type) const {
        return type != NodeType::unpassable_rail && type != NodeType::trapdoor && type != NodeType::powder_snow &&
               (type != NodeType::fence || traveller_.crosses_fences);
    }

    Record* climb(PackedCell cell, Heading heading, int climbed) {
        Record* landing = probe(cell.above(), heading, climbed + 1);
        if (landing == nullptr || traveller_.width >= 1 ||
            (landing->type != NodeType::open && landing->type != NodeType::walkable)) {
            return landing;
        }
        const Collision headroom = test_headroom(terrain_, cell.above().plus_spread(heading), landing->cell);
        if (headroom.varies) {
            records_.depends_on_stance();
        }
        return headroom.collides ? nullptr : landing;
    }

    /// The cost of water is not checked here, so a mob that shuns it can get a node in it for nothing.
    Record* sink(PackedCell cell, Record* lowest) {
        const int min_y = terrain_.dimension().min_y;
        for (cell = cell.below(); cell.y() > min_y && footing_of(cell).type() == NodeType::water; cell = cell.below()) {
            lowest = records_.admit(cell, NodeType::water, terrain_.cost(NodeType::water));
        }
        return lowest;
    }

    Record* drop(PackedCell from) {
        const int depth = from.y() - terrain_.dimension().min_y;
        PackedCell cell = from;
        for (int fall = 1; fall <= depth; ++fall) {
            cell = cell.below();
            if (fall > traveller_.max_fall) {
                // Rejected unseen, even if it is good ground that the search has reached another way.
                return records_.reject(cell);
            }
            if (const NodeType type = footing_of(cell).type(); type != NodeType::open) {
                const float cost = terrain_.cost(type);
                return cost >= 0 ? records_.admit(cell, type, cost) : records_.reject(cell);
            }
        }
        return records_.reject(from);
    }

    Terrain& terrain_;
    const Traveller& traveller_;
    Records& records_;
    const Record& origin_;
    PackedCell cell_;
    NodeType origin_type_;
    bool leaves_barrier_;
    int highest_floor_; ///< that one move may end on, in `floor_units`
};

} // namespace mobwise::search
