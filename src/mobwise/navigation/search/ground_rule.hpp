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

/// Whether the mob's box meets a block on a straight line from where the mob really is to the cell.
bool is_sweep_obstructed(Terrain& terrain, Cell cell);

/// Whether a mob that stands in `column` would hit its head on the way up to `landing`.
Collision test_headroom(Terrain& terrain, PackedCell column, PackedCell landing);

/// `Records` has `admit`, `reject` and `seal`, which give a pointer to a record; `list(direction, record)`; and
/// `depends_on_stance()`, called when the result would not hold for a mob standing elsewhere.
template <typename Records>
class GroundRule {
public:
    using Record = typename Records::Record;

    GroundRule(Terrain& terrain, Records& records, const Record& origin)
        : terrain_(terrain), traveller_(terrain.traveller()), records_(records), origin_(origin), cell_(origin.cell) {
        const Footing footing = terrain.footing(cell_);
        origin_type_ = footing.type();
        const double rise = std::max(1.125, static_cast<double>(traveller_.step_height));
        highest_floor_ = footing.floor(cell_.y()) + static_cast<int>(rise * floor_units);
        if (origin_type_ != NodeType::sticky_honey && terrain.cost(terrain.footing(cell_.above()).type()) >= 0) {
            climbs_ = static_cast<int>(std::max(1.0f, traveller_.step_height));
        }
    }

    void list_around() {
        std::array<Record*, 4> sides;
#pragma GCC unroll 4
        for (std::size_t side = 0; side < 4; ++side) {
            sides[side] = probe(cell_ + compass[side], compass[side], climbs_);
            if (passes_as_side(sides[side])) {
                records_.list(side, sides[side]);
            }
        }
#pragma GCC unroll 4
        for (std::size_t side = 0; side < 4; ++side) {
            if (!allow_corner(sides[side], sides[(side + 1) % 4])) {
                continue;
            }
            // The heading is that of one side, so a corner's headroom is tested in the other side's column.
            Record* corner = probe(cell_ + compass[4 + side], compass[side], climbs_);
            if (corner != nullptr && !corner->is_closed() && corner->type != NodeType::walkable_door &&
                corner->cost >= 0) {
                records_.list(4 + side, corner);
            }
        }
    }

    /// An amphibious mob's two further neighbours.
    void list_above_and_below() {
        Record* upper = probe(cell_.above(), {}, std::max(0, climbs_ - 1));
        Record* lower = probe(cell_.below(), {}, climbs_);
        if (passes_as_side(upper) && upper->type == NodeType::water) {
            records_.list(compass.size(), upper);
        }
        if (passes_as_side(lower) && lower->type == NodeType::water && origin_type_ != NodeType::trapdoor) {
            records_.list(compass.size() + 1, lower);
        }
    }

private:
    bool passes_as_side(const Record* yield) const {
        return yield != nullptr && !yield->is_closed() && (yield->cost >= 0 || origin_.cost < 0);
    }

    bool allow_corner(const Record* a, const Record* b) const {
        if (a == nullptr || b == nullptr) {
            return false;
        }
        const bool slips_through = a->type == NodeType::fence && b->type == NodeType::fence && traveller_.width < 0.5f;
        const auto is_clear = [&](const Record& side) {
            const int rise = side.cell.y() - cell_.y();
            return rise <= 0 && side.type != NodeType::walkable_door && (rise < 0 || side.cost >= 0 || slips_through);
        };
        return is_clear(*a) && is_clear(*b);
    }

    [[gnu::always_inline]] Record* probe(PackedCell cell, Cell heading, int climbs) {
        const Footing footing = terrain_.footing(cell);
        if (footing.floor(cell.y()) > highest_floor_) {
            return nullptr;
        }
        const NodeType type = footing.type();
        Record* candidate = nullptr;
        if (const float cost = terrain_.cost(type); cost >= 0) {
            candidate = records_.admit(cell, type, cost);
            if (is_barrier(origin_type_)) [[unlikely]] {
                records_.depends_on_stance();
                candidate = is_sweep_obstructed(terrain_, candidate->cell.cell()) ? nullptr : candidate;
            }
        }
        return type == NodeType::walkable ? candidate : probe_further(cell, heading, climbs, type, candidate);
    }

    Record* probe_further(PackedCell cell, Cell heading, int climbs, NodeType type, Record* candidate) {
        if (type == NodeType::water && traveller_.mode == TravelMode::amphibious) {
            return candidate;
        }
        if (candidate == nullptr && climbs > 0 && can_climb(type)) {
            return climb(cell, heading, climbs);
        }
        if (type == NodeType::water && !traveller_.floats) {
            return sink(cell, candidate);
        }
        if (type == NodeType::open) {
            return drop(cell);
        }
        return candidate == nullptr && is_barrier(type) ? records_.seal(cell, type) : candidate;
    }

    bool can_climb(NodeType type) const {
        return type != NodeType::unpassable_rail && type != NodeType::trapdoor && type != NodeType::powder_snow &&
               (type != NodeType::fence || traveller_.crosses_fences);
    }

    Record* climb(PackedCell cell, Cell heading, int climbs) {
        Record* landing = probe(cell.above(), heading, climbs - 1);
        if (landing == nullptr || traveller_.width >= 1 ||
            (landing->type != NodeType::open && landing->type != NodeType::walkable)) {
            return landing;
        }
        const Collision headroom = test_headroom(terrain_, cell.above() + (Cell{} - heading), landing->cell);
        if (headroom.varies) {
            records_.depends_on_stance();
        }
        return headroom.collides ? nullptr : landing;
    }

    /// The cost of water is not checked here, so a mob that shuns it can get a node in it for nothing.
    Record* sink(PackedCell cell, Record* lowest) {
        const int min_y = terrain_.dimension().min_y;
        for (cell = cell.below(); cell.y() > min_y && terrain_.footing(cell).type() == NodeType::water;
             cell = cell.below()) {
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
            if (const NodeType type = terrain_.footing(cell).type(); type != NodeType::open) {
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
    int highest_floor_; ///< that one move may end on, in `floor_units`
    int climbs_ = 0;
};

} // namespace mobwise::search
