#include "mobwise/analysis/reach/flood.hpp"

#include "mobwise/analysis/snags/room.hpp"

#include <numeric>

namespace mobwise {
namespace {

constexpr std::size_t nodes_between_reports = 1 << 16;

} // namespace

Flood::Flood(const World& world, const Subject& mob, const ReachQuery& query, Goal goal, BodyMoves::Options options)
    : world_(world), mob_(mob), query_(query), goal_(std::move(goal)), map_(world, mob.kind.traveller, mob.situation),
      body_(map_.reader(), mob.kind, options), bounds_(query.within.intersection(limits::world)),
      lowest_(world.bounds().min.y), nodes_(1) {
    const Cell start = map_.start(mob.random);
    if (map_.traveller().mode == TravelMode::flying) {
        // A flyer's world is the build's box, with room to pass round and over it.
        const Cell size = map_.footprint({}).size();
        CellBox air = world.bounds().joined({start, start});
        air = query.to ? air.joined({*query.to, *query.to}) : air;
        bounds_ = bounds_.intersection({air.min - size, air.max + Cell{1, 2, 1}});
    }
    bounds_ = bounds_.joined({start, start});
    add(PackedCell(start), 0);

    map_.needs_floor() ? walk_on() : swim_or_fly_on();
}

void Flood::walk_on() {
    for (Number next = 1; next <= last(); ++next) {
        if (!nodes_[next].is_goal) {
            nodes_[next].is_home = true;
            take_steps(next);
        }
    }
    for (Number next = 1; next <= last(); ++next) {
        if (!nodes_[next].is_home) {
            take_steps(next);
        }
    }
    first_unplanned_ = last() + 1;
    for (Number next = 1; next <= last(); ++next) {
        if (next >= first_unplanned_) {
            take_steps(next);
        }
        take_moves(next);
    }
}

void Flood::swim_or_fly_on() {
    // A flyer has a million cells, so each is asked about once and the list is never moved.
    nodes_.reserve(static_cast<std::size_t>(std::min<double>(bounds_.volume(), query_.most_cells)) + 1);
    for (Number next = 1; next <= last(); ++next) {
        const PackedCell cell = nodes_[next].cell;
#pragma GCC unroll 6
        for (const Cell face : face_offsets) {
            if (numbers_[cell + face] == 0 && map_.is_node((cell + face).cell())) {
                add(cell + face, next);
            }
        }
    }
    first_unplanned_ = last() + 1;
}

Flood::Number Flood::add(PackedCell cell, Number parent) {
    Number& number = numbers_[cell];
    if (number != 0 || !bounds_.contains(cell.cell())) {
        return number;
    }
    if (std::ssize(nodes_) > query_.most_cells) {
        is_complete_ = false;
        return 0;
    }
    nodes_.push_back({.cell = cell, .parent = parent, .is_goal = goal_ && goal_(cell.cell())});
    number = last();
    if (arrival_ == 0 && nodes_.back().is_goal) {
        arrival_ = number;
    }
    if (number % nodes_between_reports == 0 && query_.progress) {
        query_.progress(number, query_.most_cells);
    }
    return number;
}

std::span<const StepMap::Step> Flood::steps_from(PackedCell node) {
    if (map_.is_node(node.cell())) {
        return map_.steps_from(node);
    }
    if (node == nodes_[1].cell) {
        return map_.steps_from(node, map_.cost(map_.type(node.cell())) < 0);
    }
    if (!body_.rests_at(node.cell())) {
        return {};
    }
    // Its body brought it where it would never plan to be, and its next search starts there: on a rail, say.
    Situation there = mob_.situation;
    there.position = stance_at(map_.reader(), map_.traveller(), node.cell());
    local_map_.open(world_, map_.traveller(), there);
    return local_map_.steps_from(node);
}

void Flood::take_steps(Number from) {
    const PackedCell cell = nodes_[from].cell;
    if (is_lost(cell.cell())) {
        return;
    }
    const bool is_linked = !nodes_[from].is_home;
    unsigned sides = 0;
    for (const StepMap::Step& step : steps_from(cell)) {
        // A rejected node is in mid-air or inside a block.
        if (step.is_forbidden && !body_.fits_at(step.to.cell())) {
            continue;
        }
        const Number to = add(step.to, from);
        if (is_linked) {
            links_.emplace_back(to, from);
        }
        const Cell side{step.to.x() - cell.x(), 0, step.to.z() - cell.z()};
        sides |= 1U << (std::ranges::find(side_offsets, side) - side_offsets.begin());
    }
    nodes_[from].planned_sides = static_cast<std::uint8_t>(sides);
}

void Flood::take_moves(Number from) {
    const Node node = nodes_[from];
    if (is_lost(node.cell.cell()) || !world_.bounds().grown(1).contains({node.cell.x(), lowest_, node.cell.z()})) {
        return;
    }
    moves_.clear();
    body_.list(node.cell.cell(), node.planned_sides, moves_);
    for (const BodyMove& move : moves_) {
        const Number to = add(PackedCell(move.to), from);
        if (!node.is_home) {
            links_.emplace_back(to, from);
        } else if (to != 0 && !nodes_[to].is_home) {
            moves_from_home_.push_back(move);
        }
    }
}

std::vector<CellBox> Flood::rows(bool planned) {
    const Number first = planned ? 1 : first_unplanned_;
    const Number end = planned ? first_unplanned_ : last() + 1;
    const auto belongs = [&](PackedCell cell) { return numbers_[cell] - first < end - first; };
    std::vector<CellBox> rows;
    for (Number number = first; number < end; ++number) {
        PackedCell cell = nodes_[number].cell;
        if (!belongs(cell + Cell{-1, 0, 0}) && !is_lost(cell.cell())) {
            const Cell west = cell.cell();
            while (belongs(cell + Cell{1, 0, 0})) {
                cell = cell + Cell{1, 0, 0};
            }
            rows.push_back({west, cell.cell()});
        }
    }
    std::ranges::sort(rows, {}, [](const CellBox& row) { return PackedCell(row.min).bits(); });
    return rows;
}

std::vector<Cell> Flood::way() const {
    std::vector<Cell> way;
    for (Number number = arrival_; number != 0; number = nodes_[number].parent) {
        way.push_back(nodes_[number].cell.cell());
    }
    std::ranges::reverse(way);
    return way;
}

std::vector<BodyMove> Flood::exits() {
    if (moves_from_home_.empty()) {
        return {};
    }
    // The links, grouped by where they end.
    std::vector<Number> ends(nodes_.size() + 1);
    for (const auto& [to, from] : links_) {
        ++ends[to];
    }
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    std::vector<Number> sources(links_.size());
    for (const auto& [to, from] : links_) {
        sources[--ends[to]] = from;
    }

    std::vector<bool> leads_on(nodes_.size());
    std::vector<Number> pending;
    const auto mark = [&](Number number) {
        if (!leads_on[number]) {
            leads_on[number] = true;
            pending.push_back(number);
        }
    };
    for (Number number = 1; number <= last(); ++number) {
        const Node& node = nodes_[number];
        const Cell cell = node.cell.cell();
        if (!node.is_home && (goal_ ? node.is_goal : is_lost(cell) || (map_.is_node(cell) && body_.rests_at(cell)))) {
            mark(number);
        }
    }
    while (!pending.empty()) {
        const Number number = pending.back();
        pending.pop_back();
        std::for_each(sources.begin() + ends[number], sources.begin() + ends[number + 1], mark);
    }
    std::vector<BodyMove> exits = moves_from_home_;
    std::erase_if(exits, [&](const BodyMove& move) { return !leads_on[numbers_[move.to]]; });
    return exits;
}

} // namespace mobwise
