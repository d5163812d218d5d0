#include "mobwise/analysis/why/breach.hpp"

#include <ranges>
#include <utility>

namespace mobwise {
namespace {

/// The deepest drop that is dug or built for.
constexpr int deepest_repair = 6;
/// Flyers and swimmers cut the corners of the six steps that are taken here.
constexpr float free_step = 0.75f;

} // namespace

std::vector<BlockEdit> Breach::edits() const {
    std::vector<BlockEdit> all(repairs.size());
    std::ranges::transform(repairs, all.begin(), &Repair::edit);
    return all;
}

std::vector<Breach::Repair> Breach::barrier_first(std::span<const Cell> reached) const {
    CellMap<std::uint16_t> indexes;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        indexes[nodes[index]] = static_cast<std::uint16_t>(index);
    }
    std::size_t last_reached = 0;
    for (const Cell cell : reached) {
        last_reached = std::max<std::size_t>(last_reached, indexes[cell]);
    }
    std::vector<Repair> ordered = repairs;
    std::ranges::stable_partition(ordered,
                                  [&](const Repair& repair) { return repair.node > last_reached || repair.node == 0; });
    return ordered;
}

BreachSearch::BreachSearch(Inquiry& inquiry, Order order)
    : map_(inquiry.map), order_(std::move(order)), repairer_(map_, order_.spared, order_.floors) {
    constexpr double ordinary_cells = 12;
    order_.most_visits =
        static_cast<int>(order_.most_visits * std::min(1.0, ordinary_cells / map_.footprint({}).volume()));
    const Cell start = inquiry.path.nodes.front().cell;
    labels_.push_back({start});
    offer(0, start, {}, 0);
    repairer_.begin({}, order_.most_edits);
    if (repairer_.free_node(start) && !repairer_.added().empty()) {
        // It would lose to the start as it is, though its steps differ.
        latest_[start] = 0;
        offer(0, start, repairer_.added(), repairer_.price());
    }
}

float BreachSearch::distance_left(Cell cell) const {
    const float distance = std::sqrt(static_cast<float>(order_.destination.distance_squared_from(cell)));
    return std::max(0.0f, distance - static_cast<float>(order_.destination.reach)) *
           (map_.needs_floor() ? 1 : free_step);
}

float BreachSearch::length_after(const Label& from, Cell to) const {
    const Cell by{to.x - from.cell.x, map_.traveller().climbs_for_free ? 0 : to.y - from.cell.y, to.z - from.cell.z};
    return from.length + std::sqrt(static_cast<float>(distance_squared(by, {}))) * (map_.needs_floor() ? 1 : free_step);
}

bool BreachSearch::beats(const Label& one, const Label& other) const {
    constexpr float slack = 0.05f;
    if (one.price + one.length > other.price + other.length + slack) {
        return false;
    }
    return !order_.longest || (one.count <= other.count && one.length <= other.length + slack);
}

void BreachSearch::offer(Number parent, Cell to, std::span<const BlockEdit> added, float price) {
    const Label from = labels_[parent];
    Label label{.cell = to,
                .parent = parent,
                .edits = from.edits,
                .count = static_cast<std::uint16_t>(from.count + added.size()),
                .length = length_after(from, to),
                .price = from.price + price * order_.price_factor};
    if (!is_in_range(to, label.length) || !limits::world.contains(to)) {
        return;
    }
    Number& latest = latest_[to];
    for (Number rival = latest; rival != 0; rival = labels_[rival].rival) {
        if (beats(labels_[rival], label)) {
            return;
        }
        labels_[rival].is_beaten = labels_[rival].is_beaten || beats(label, labels_[rival]);
    }
    if (!added.empty()) {
        label.edits = static_cast<std::uint32_t>(edits_.size());
        for (std::size_t index = from.edits; index < from.edits + from.count; ++index) {
            edits_.push_back(edits_[index]);
        }
        edits_.insert(edits_.end(), added.begin(), added.end());
    }
    label.rival = std::exchange(latest, static_cast<Number>(labels_.size()));
    labels_.push_back(label);
    queue_.push({label.price + label.length + distance_left(to) * order_.greed, latest});
}

void BreachSearch::take_steps(Number number) {
    const Label from = labels_[number];
    for (const StepMap::Step& step : map_.steps_from(PackedCell(from.cell))) {
        if (!repairer_.is_disturbed(from.cell, step.to.cell())) {
            offer(number, step.to.cell(), {}, 0);
        }
    }
}

bool BreachSearch::try_repair(Number number, Cell to) {
    const Label& from = labels_[number];
    // Away from edits the planner's own rule has had its say on a step that needs none.
    const bool is_disturbed = repairer_.is_disturbed(from.cell, to);
    if (!is_in_range(to, length_after(from, to)) || (!is_disturbed && from.count == order_.most_edits)) {
        return true;
    }
    if (repairer_.enable_step(from.cell, to) && (is_disturbed || !repairer_.added().empty())) {
        offer(number, to, repairer_.added(), repairer_.price());
    }
    return !repairer_.was_walled_off();
}

void BreachSearch::take_repairs(Number number) {
    const Cell from = labels_[number].cell;
    if (!map_.needs_floor()) {
        for (const Cell face : face_offsets) {
            try_repair(number, from + face);
        }
        return;
    }
    const int deepest = std::min(map_.traveller().max_fall, deepest_repair);
    for (const Cell side : search::compass) {
        // Corners only save length, so those that lead away are not worth their cost.
        if (side.x != 0 && side.z != 0 && distance_left(from + side) > distance_left(from) - 0.5f) {
            continue;
        }
        for (int rise = 1; rise >= -deepest; --rise) {
            if (!try_repair(number, from + side.above(rise))) {
                break;
            }
        }
    }
}

std::optional<Breach> BreachSearch::next() {
    while (!queue_.empty() && visits_ < order_.most_visits) {
        const Number number = queue_.top().label;
        queue_.pop();
        const Label label = labels_[number];
        if (label.is_beaten) {
            continue;
        }
        if (order_.destination.contains(label.cell)) {
            return traced(number);
        }
        ++visits_;
        if (label.count > 0 &&
            (labels_[nearest_].count == 0 || distance_left(label.cell) < distance_left(labels_[nearest_].cell))) {
            nearest_ = number;
        }
        repairer_.begin(edits_of(label), order_.most_edits);
        take_steps(number);
        take_repairs(number);
    }
    return std::nullopt;
}

Breach BreachSearch::traced(Number end) const {
    std::vector<Number> chain;
    for (Number number = end; number != 0 && number < labels_.size(); number = labels_[number].parent) {
        chain.push_back(number);
    }
    Breach breach;
    for (const Number number : chain | std::views::reverse) {
        for (const BlockEdit& edit : edits_of(labels_[number]).subspan(breach.repairs.size())) {
            breach.repairs.push_back({edit, breach.nodes.size()});
        }
        breach.nodes.push_back(labels_[number].cell);
    }
    return breach;
}

} // namespace mobwise
