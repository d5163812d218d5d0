#include "mobwise/analysis/reach/body_moves.hpp"

#include "mobwise/analysis/snags/room.hpp"
#include "mobwise/motion/navigator.hpp"
#include "mobwise/navigation/step_map.hpp"

namespace mobwise {
namespace {

constexpr float two_ladders = 0.375f;
/// A body no wider fits between them anyway.
constexpr float slim_width = 0.6f;

} // namespace

std::string_view name_of(BodyMove::Kind kind) {
    constexpr std::array<std::string_view, 8> names{"climb",   "wall",     "fall", "swim",
                                                    "current", "press_on", "edge", "push"};
    return names[static_cast<std::size_t>(kind)];
}

BodyMoves::BodyMoves(Reader& reader, const MobKind& kind, Options options)
    : reader_(reader), kind_(kind), gait_(try_find_gait(kind) != nullptr ? *try_find_gait(kind) : Gait{}),
      slim_(kind.traveller), options_(options), build_(reader.world().bounds()) {
    // It must keep the size of its footprint, from which its middle is worked out.
    const float least = std::max(std::floor(slim_.width), std::min(slim_.width, slim_width));
    slim_.width = gait_.climbing == Gait::Climbing::walls ? slim_.width : std::max(least, slim_.width - two_ladders);
}

bool BodyMoves::fits_at(Cell node) {
    return fits(reader_, slim_, stance_at(reader_, slim_, node));
}

Cell BodyMoves::landing_of(Cell node) {
    if (reader_.at(node.below()).is(Trait::full_cube)) {
        return node;
    }
    const auto floor = floor_of_node(reader_, slim_, node, limits::world.size().y);
    const int lowest = floor ? floor_int(floor->box.max.y + 0.5) : std::min(node.y, build_.min.y - 1);
    const auto holds_it = [&](const BlockState& state) {
        return (state.is(Trait::water) && (slim_.floats || slim_.mode == TravelMode::amphibious)) ||
               (state.is(Trait::lava) && slim_.stands_on_lava);
    };
    while (node.y > lowest && !holds_it(reader_.at(node))) {
        node = node.below();
    }
    return node;
}

std::optional<Cell> BodyMoves::climbable_at(Cell node) {
    const int wide = static_cast<int>(slim_.width);
    std::optional<Cell> found;
    CellBox{node, node + Cell{wide, 0, wide}}.for_each([&](Cell cell) {
        if (reader_.at(cell).is(Trait::climbable | Trait::trapdoor) &&
            Body(kind_, gait_, base_of(cell)).is_climbing(reader_)) {
            found = cell;
        }
    });
    return found;
}

std::optional<Cell> BodyMoves::wall_beside(Cell node) {
    if (gait_.climbing != Gait::Climbing::walls) {
        return std::nullopt;
    }
    const Situation there{.position = aim_at(node, slim_.width)};
    for (const Cell side : side_offsets) {
        if (!fits(reader_, slim_, there.position, corner_of(side))) {
            const auto solids =
                solids_in(reader_, box_of(slim_, there).stretched(corner_of(side)), collider_of(slim_, there));
            if (!solids.empty() && solids.back().box.max.y > node.y + 0.1) {
                return solids.back().at;
            }
        }
    }
    return std::nullopt;
}

bool BodyMoves::is_lifted_at(Cell node) {
    const BlockState& state = reader_.at(node);
    return (state.is(Trait::bubble_column) && !state.is(Trait::drags)) ||
           (slim_.floats && state.is(Trait::water) && reader_.at(node.above()).is(Trait::water));
}

std::optional<BodyMove::Kind> BodyMoves::reason_to_stray(Cell node, Cell side) {
    if (options_.leaves_build && !build_.contains({node.x + side.x, build_.min.y, node.z + side.z})) {
        return BodyMove::Kind::edge;
    }
    if (gait_.climbing == Gait::Climbing::walls) {
        return BodyMove::Kind::press_on;
    }
    if (const BlockState& own = reader_.at(node); own.is(Trait::water) && kind_.pushed_by_fluids) {
        const BlockState& next = reader_.at(node + side);
        const bool flows_there = next.is(Trait::water)
                                     ? next.fluid_level < own.fluid_level
                                     : reader_.at(node + side.below()).is(Trait::water) || !own.is(Trait::fluid_source);
        if (flows_there) {
            return BodyMove::Kind::current;
        }
    }
    return options_.is_pushed ? std::optional(BodyMove::Kind::push) : std::nullopt;
}

void BodyMoves::add_rise(Cell node, BodyMove::Kind kind, Cell by, std::vector<BodyMove>& moves) {
    const Vec3 feet = stance_at(reader_, slim_, node);
    const double from = std::max<double>(feet.y, node.y);
    if (node.y < limits::world.max.y && fits(reader_, slim_, {feet.x, from, feet.z}, {0, node.y + 1 - from, 0})) {
        moves.push_back({node, node.above(), kind, by});
    }
}

void BodyMoves::add_stray(Cell node, Cell side, BodyMove::Kind kind, std::vector<BodyMove>& moves) {
    const Cell next = node + side;
    if (reader_.at(next).is(Trait::full_cube) || !limits::world.contains(next)) {
        return;
    }
    Vec3 feet = stance_at(reader_, slim_, node);
    if (kind == BodyMove::Kind::climb || kind == BodyMove::Kind::wall || kind == BodyMove::Kind::swim) {
        feet.y = std::max<double>(feet.y, node.y);
    }
    const double higher = stance_at(reader_, slim_, next).y;
    feet.y = higher - feet.y <= slim_.step_height ? std::max(feet.y, higher) : feet.y;
    if (fits(reader_, slim_, feet, corner_of(side))) {
        const bool hangs_there = climbable_at(next) || wall_beside(next) || is_lifted_at(next);
        const bool crosses = !reader_.at(next).is(Trait::air);
        moves.push_back({node, hangs_there ? next : landing_of(next), kind, crosses ? next : node.below()});
    }
}

void BodyMoves::list(Cell node, unsigned planned_sides, std::vector<BodyMove>& moves) {
    const Cell landing = landing_of(node);
    std::optional<BodyMove::Kind> held_by;
    if (const auto climbable = climbable_at(node)) {
        held_by = BodyMove::Kind::climb;
        add_rise(node, *held_by, *climbable, moves);
    } else if (const auto wall = wall_beside(node)) {
        held_by = BodyMove::Kind::wall;
        add_rise(node, *held_by, *wall, moves);
    } else if (is_lifted_at(node)) {
        held_by = BodyMove::Kind::swim;
        add_rise(node, *held_by, node, moves);
    }
    if (landing != node) {
        const Cell through = reader_.at(node.below()).is(Trait::air) ? node : node.below();
        moves.push_back({node, landing, BodyMove::Kind::fall, through});
    }
    // In mid-air it is on its way up something, or has just come over the top; either way it can lean to a side.
    const bool leans = landing != node || held_by == BodyMove::Kind::climb || held_by == BodyMove::Kind::swim;
    for (std::size_t index = 0; index < side_offsets.size(); ++index) {
        const Cell side = side_offsets[index];
        if ((planned_sides >> index & 1) != 0) {
            continue;
        }
        if (const auto kind = leans ? held_by.value_or(BodyMove::Kind::fall) : reason_to_stray(node, side)) {
            add_stray(node, side, *kind, moves);
        }
    }
}

} // namespace mobwise
