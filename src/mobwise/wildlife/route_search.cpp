#include "mobwise/wildlife/route_search.hpp"

#include "mobwise/wildlife/vectors.hpp"
#include "mobwise/world/ray.hpp"

#include <bit>
#include <utility>

namespace mobwise::wildlife {
namespace {

double estimate(Vec3 from, Vec3 goal) {
    const double dx = std::abs(goal.x - from.x);
    const double dz = std::abs(goal.z - from.z);
    return 1.41 * std::min(dx, dz) + std::abs(dx - dz);
}

double top_of(Cell cell, const BlockState& state) {
    return cell.y + static_cast<double>(state.top) / floor_units;
}

} // namespace

Route RouteSearch::find(const Figures& walker, Vec3 start, Vec3 goal, int budget) {
    budget = std::clamp(budget, 0, most_nodes);
    walker_ = &walker;
    goal_ = goal;
    nodes_.assign(1, {start, PackedCell(foot_cell(start))});
    frontier_.assign(1, {0, 0});
    table_.assign(std::bit_ceil(static_cast<std::size_t>(budget) * 8 + 2), 0);
    entry_for(nodes_[0].cell) = 1;

    Route route;
    std::uint32_t best = 0;
    while (!frontier_.empty() && route.expanded < budget) {
        std::ranges::pop_heap(frontier_, std::less());
        const std::uint32_t next = frontier_.back().node;
        frontier_.pop_back();
        if (std::exchange(nodes_[next].is_closed, true)) {
            continue;
        }
        ++route.expanded;
        const Vec3 position = nodes_[next].position;
        const bool has_arrived = next != 0 && distance(position, goal) <= 1;
        if (has_arrived || best == 0 || estimate(position, goal) < estimate(nodes_[best].position, goal)) {
            best = next;
        }
        if (has_arrived) {
            break;
        }
        expand(next);
    }
    route.waypoints = smoothed(best);
    return route;
}

std::uint32_t& RouteSearch::entry_for(PackedCell cell) {
    for (std::size_t place = cell.bits() * 0x9E3779B97F4A7C15 >> 40;; ++place) {
        std::uint32_t& entry = table_[place & (table_.size() - 1)];
        if (entry == 0 || nodes_[entry - 1].cell == cell) {
            return entry;
        }
    }
}

void RouteSearch::expand(std::uint32_t from) {
    const Node node = nodes_[from];
    const Cell foot = foot_cell(node.position);
    if (!limits::world.contains(foot)) {
        return;
    }
    const double reach = walker_->width / 2 + 3;
    has_oversize_ = terrain_.reader().may_hold(
        cells_of({node.position - Vec3{reach, 1, reach}, node.position + Vec3{reach, walker_->height + 3, reach}}),
        Content::oversize);
    const Vec3 to_goal = unit(flat(goal_ - node.position));
    CellBox{{-1, 0, -1}, {1, 0, 1}}.for_each([&](Cell offset) {
        const auto floor = offset == Cell{} ? std::nullopt : floor_beside(foot + offset);
        if (!floor) {
            return;
        }
        const bool is_diagonal = offset.x != 0 && offset.z != 0;
        const Vec3 position = flat(base_of(foot + offset)) + up(*floor);
        // As in the game, a diagonal costs no more than a straight move.
        const double cost = node.cost + 0.999 - 0.1 * dot(corner_of(offset), to_goal) * (is_diagonal ? 0.7071 : 1);
        const PackedCell cell(foot_cell(position));
        std::uint32_t& entry = entry_for(cell);
        if ((entry != 0 && (nodes_[entry - 1].is_closed || nodes_[entry - 1].cost <= cost)) ||
            !has_room(node.position, position, is_diagonal ? 3 : 2)) {
            return;
        }
        if (entry == 0) {
            nodes_.emplace_back();
            entry = static_cast<std::uint32_t>(nodes_.size());
        }
        nodes_[entry - 1] = {position, cell, cost, from};
        frontier_.push_back({static_cast<float>(cost + estimate(position, goal_)), entry - 1});
        std::ranges::push_heap(frontier_, std::less());
    });
}

std::optional<double> RouteSearch::floor_beside(Cell cell) const {
    Reader& reader = terrain_.reader();
    const PackedCell packed(cell);
    for (int down = 0; down <= 4; ++down) {
        const BlockState& state = reader.at(packed.below(down));
        if (state.is(hazards) || (is_barrier(state) && state.top > floor_units / 2)) {
            return std::nullopt;
        }
        if (is_solid(state)) {
            return top_of(cell.below(down), state);
        }
    }
    return std::nullopt;
}

bool RouteSearch::has_room(Vec3 from, Vec3 to, std::size_t samples) {
    Reader& reader = terrain_.reader();
    const double half = walker_->width / 2;
    const Box body =
        Box{{-half, 0, -half}, {half, walker_->height, half}}.grown(-0.01).moved(up(std::max(from.y, to.y)));
    std::array<Box, 3> boxes;
    const Vec3 stride = flat(to - from) * (1.0 / static_cast<double>(samples));
    for (std::size_t sample = 0; sample < samples; ++sample) {
        boxes[sample] = body.moved(flat(from) + stride * static_cast<double>(sample + 1));
    }
    const auto meets = [&](Cell cell) {
        const Box cube{corner_of(cell), corner_of(cell + Cell{1, 1, 1})};
        return std::ranges::any_of(std::span(boxes).first(samples), [&](const Box& box) { return box.overlaps(cube); });
    };

    // Empty cells, whole cubes and hazards settle most moves, and only other shapes need the full test.
    const CellBox cells = cells_of(boxes[0]).joined(cells_of(boxes[samples - 1]));
    bool has_shapes = has_oversize_;
    for (int y = cells.min.y; y <= cells.max.y; ++y) {
        for (int z = cells.min.z; z <= cells.max.z; ++z) {
            PackedCell packed({cells.min.x, y, z});
            for (int x = cells.min.x; x <= cells.max.x; ++x, packed = packed + Cell{1, 0, 0}) {
                const BlockState& state = reader.at(packed);
                if (state.is(Trait::full_cube | hazards) && meets({x, y, z})) {
                    return false;
                }
                has_shapes = has_shapes || is_solid(state);
            }
        }
    }
    return !has_shapes || std::ranges::none_of(std::span(boxes).first(samples), [&](const Box& box) {
        return test_collision(reader, box, {}).collides;
    });
}

bool RouteSearch::is_straight_walk(Vec3 from, Vec3 to) const {
    Reader& reader = terrain_.reader();
    const Vec3 aside = right_of(unit(flat(to - from))) * (walker_->width / 2 + 0.1);
    return std::ranges::all_of(std::array{Vec3{}, aside, aside * -1}, [&](Vec3 shift) {
        const Vec3 high = shift + up(0.5);
        const Vec3 low = shift - up(0.5);
        return !first_cell_without(reader, from + low, to + low, Trait::blocks_motion) &&
               !terrain_.first_solid(from + high, to + high) && !crosses(reader, from + high, to + high, hazards) &&
               !crosses(reader, from + low, to + low, hazards);
    });
}

std::vector<Vec3> RouteSearch::smoothed(std::uint32_t last) const {
    std::vector<Vec3> path;
    for (std::uint32_t node = last; node != 0; node = nodes_[node].parent) {
        path.push_back(nodes_[node].position);
    }
    std::vector<Vec3> kept;
    for (std::size_t index = path.size(); index-- > 0;) {
        if (kept.empty() || index == 0 || !is_straight_walk(kept.back(), path[index - 1])) {
            kept.push_back(path[index]);
        }
    }
    std::ranges::reverse(kept);
    return kept;
}

} // namespace mobwise::wildlife
