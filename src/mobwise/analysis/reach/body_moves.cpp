#include "mobwise/analysis/reach/body_moves.hpp"

#include "mobwise/motion/navigator.hpp"
#include "mobwise/navigation/step_map.hpp"

#include <utility>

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

const BodyMoves::Place& BodyMoves::place_at(Cell node) {
    Place& place = places_[node];
    if (std::exchange(place.is_known, true)) {
        return place;
    }
    const auto floor = floor_of_node(reader_, slim_, node);
    if (floor) {
        place.floor = static_cast<std::int16_t>(std::ceil((floor->box.max.y - node.y) * floor_units));
    }
    // A climber comes from below, where the fall has been measured already.
    if (const Place& below = places_[node.below()]; !floor && below.is_known && !is_borne_at(node)) {
        place.fall = static_cast<std::int16_t>(below.fall + 1);
    } else {
        place.fall = static_cast<std::int16_t>(
            fall_from(node, floor ? floor : floor_of_node(reader_, slim_, node, limits::world.size().y)));
    }
    if (climbable_at(node)) {
        place.hold = BodyMove::Kind::climb;
    } else if (wall_beside(node)) {
        place.hold = BodyMove::Kind::wall;
    } else if (is_lifted_at(node)) {
        place.hold = BodyMove::Kind::swim;
    }
    return place;
}

Vec3 BodyMoves::feet_at(Cell node) {
    return aim_at(node, slim_.width) + Vec3{0, static_cast<double>(place_at(node).floor) / floor_units, 0};
}

bool BodyMoves::is_borne_at(Cell node) {
    const BlockState& state = reader_.at(node);
    return (state.is(Trait::water) && (slim_.floats || slim_.mode == TravelMode::amphibious)) ||
           (state.is(Trait::lava) && slim_.stands_on_lava);
}

int BodyMoves::fall_from(Cell node, std::optional<Solid> floor) {
    const int lowest = floor ? floor_int(floor->box.max.y + 0.5) : std::max(build_.min.y - 1, limits::world.min.y);
    int fall = 0;
    while (node.y - fall > lowest && !is_borne_at(node.below(fall))) {
        ++fall;
    }
    return fall;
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
    // A carpet or the like is no wall.
    Box box = box_of(slim_, there);
    box.min.y += 0.1;
    for (const Cell side : side_offsets) {
        if (const auto wall =
                any_solid_in(reader_, slim_.width >= 1 ? box.moved(corner_of(side)) : box.stretched(corner_of(side)),
                             collider_of(slim_, there))) {
            return wall;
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

void BodyMoves::add_rise(Cell node, BodyMove::Kind kind, std::vector<BodyMove>& moves) {
    Vec3 feet = feet_at(node);
    feet.y = std::max<double>(feet.y, node.y);
    if (node.y < limits::world.max.y && fits(reader_, slim_, feet, {0, node.y + 1 - feet.y, 0})) {
        moves.push_back({node, node.above(), kind});
    }
}

void BodyMoves::add_stray(Cell node, Cell side, BodyMove::Kind kind, std::vector<BodyMove>& moves) {
    const Cell next = node + side;
    const int wide = static_cast<int>(slim_.width);
    const Cell leading = next + Cell{side.x > 0 ? wide : 0, 0, side.z > 0 ? wide : 0};
    if (reader_.at(leading).is(Trait::full_cube) || !limits::world.contains(next)) {
        return;
    }
    Vec3 feet = feet_at(node);
    if (place_at(node).hold || !rests_at(node)) {
        feet.y = std::max<double>(feet.y, node.y);
    }
    const double higher = feet_at(next).y;
    feet.y = higher - feet.y <= slim_.step_height ? std::max(feet.y, higher) : feet.y;
    if (fits(reader_, slim_, feet, corner_of(side))) {
        const Place& there = place_at(next);
        moves.push_back({node, there.hold ? next : next.below(there.fall), kind});
    }
}

Cell BodyMoves::block_of(const BodyMove& move) {
    const Cell from = move.from;
    switch (move.kind) {
    case BodyMove::Kind::climb:
        return climbable_at(from).value_or(from);
    case BodyMove::Kind::wall:
        return wall_beside(from).value_or(from);
    case BodyMove::Kind::swim:
    case BodyMove::Kind::current:
        return from;
    default:
        break;
    }
    const Cell next{move.to.x, from.y, move.to.z};
    for (const Cell cell : {next == from ? from.below() : next, next.below(), from.below()}) {
        if (!reader_.at(cell).is(Trait::air) &&
            (cell != next.below() || block_type(reader_.at(cell)) != NodeType::blocked)) {
            return cell;
        }
    }
    const auto floor = floor_of_node(reader_, slim_, from);
    return floor ? floor->at : from;
}

void BodyMoves::list(Cell node, unsigned planned_sides, std::vector<BodyMove>& moves) {
    const Place place = place_at(node);
    const std::optional<BodyMove::Kind> held_by = place.hold;
    if (held_by) {
        add_rise(node, *held_by, moves);
    }
    if (place.fall > 0) {
        moves.push_back({node, node.below(place.fall), BodyMove::Kind::fall});
    }
    // In mid-air it is on its way up something, or has just come over the top; either way it can lean to a side.
    const bool leans = place.fall > 0 || held_by == BodyMove::Kind::climb || held_by == BodyMove::Kind::swim;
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
