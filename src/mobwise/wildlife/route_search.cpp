#include "mobwise/wildlife/route_search.hpp"

#include "mobwise/wildlife/vectors.hpp"
#include "mobwise/world/ray.hpp"

#include <bit>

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
    nodes_.assign(1, {start});
    frontier_.assign(1, {0, 0});
    table_.assign(std::bit_ceil(static_cast<std::size_t>(budget) * 8 + 2), 0);
    entry_for(start) = 1;

    Route route;
    std::uint32_t best = 0;
    while (!frontier_.empty() && route.expanded < budget) {
        std::pop_heap(frontier_.begin(), frontier_.end());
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

std::uint32_t& RouteSearch::entry_for(Vec3 position) {
    const Cell cell = foot_cell(position);
    for (std::size_t place = PackedCell(cell).bits() * 0x9E3779B97F4A7C15 >> 40;; ++place) {
        std::uint32_t& entry = table_[place & (table_.size() - 1)];
        if (entry == 0 || foot_cell(nodes_[entry - 1].position) == cell) {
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
        std::uint32_t& entry = entry_for(position);
        if ((entry != 0 && (nodes_[entry - 1].is_closed || nodes_[entry - 1].cost <= cost)) ||
            !has_room(node.position, position, is_diagonal ? 3 : 2)) {
            return;
        }
        if (entry == 0) {
            nodes_.emplace_back();
            entry = static_cast<std::uint32_t>(nodes_.size());
        }
        nodes_[entry - 1] = {position, cost, from};
        frontier_.push_back({static_cast<float>(cost + estimate(position, goal_)), entry - 1});
        std::push_heap(frontier_.begin(), frontier_.end());
    });
}

std::optional<double> RouteSearch::floor_beside(Cell cell) const {
    Reader& reader = terrain_.reader();
    for (int down = 0; down <= 4; ++down) {
        const BlockState& state = reader.at(cell.below(down));
        if (state.is(hazards) || (is_barrier(state) && state.top > floor_units / 2)) {
            return std::nullopt;
        }
        if (is_solid(state)) {
            return top_of(cell.below(down), state);
        }
    }
    return std::nullopt;
}

bool RouteSearch::has_room(Vec3 from, Vec3 to, int samples) {
    Reader& reader = terrain_.reader();
    const double half = walker_->width / 2;
    const Box body =
        Box{{-half, 0, -half}, {half, walker_->height, half}}.grown(-0.01).moved(up(std::max(from.y, to.y)));
    const auto box_at = [&](int sample) { return body.moved(flat(from + (to - from) * (1.0 * sample / samples))); };

    // Most moves cross only empty cells, which one look at all of them shows.
    const CellBox cells = cells_of(box_at(1)).joined(cells_of(box_at(samples)));
    bool is_empty = !reader.may_hold(cells.grown(1), Content::oversize);
    bool has_hazard = false;
    cells.for_each([&](Cell cell) {
        const BlockState& state = reader.at(cell);
        is_empty = is_empty && !is_solid(state);
        has_hazard = has_hazard || state.is(hazards);
    });
    for (int sample = samples; sample >= 1 && (has_hazard || !is_empty); --sample) {
        bool is_blocked = test_collision(reader, box_at(sample), {}).collides;
        if (has_hazard) {
            cells_of(box_at(sample)).for_each([&](Cell cell) {
                is_blocked = is_blocked || reader.at(cell).is(hazards);
            });
        }
        if (is_blocked) {
            return false;
        }
    }
    return true;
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
