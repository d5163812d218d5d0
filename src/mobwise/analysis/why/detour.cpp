#include "mobwise/analysis/why/detour.hpp"

#include "mobwise/analysis/why/blame.hpp"
#include "mobwise/core/words.hpp"

#include <fmt/core.h>

namespace mobwise {
namespace {

/// Blocks. A sidestep of one cell adds 0.83.
constexpr double least_detour = 0.5;

/// Seen from above, by steps in eight directions.
double plan_distance(Cell from, Cell to) {
    const auto [shorter, longer] = std::minmax({std::abs(to.x - from.x), std::abs(to.z - from.z)});
    return longer + (std::sqrt(2.0) - 1) * shorter;
}

double plan_length(const Path& path) {
    double length = 0;
    for (std::size_t index = 1; index < path.nodes.size(); ++index) {
        length += plan_distance(path.nodes[index - 1].cell, path.nodes[index].cell);
    }
    return length;
}

/// The block that makes a node dear: in its footprint, under it or beside it.
std::optional<Culprit> blame_for_cost(Inquiry& inquiry, Cell node) {
    StepMap& map = inquiry.map;
    const NodeType type = map.type(node);
    const auto gives_type = [&](NodeType own) {
        switch (type) {
        case NodeType::danger_fire:
            return own == NodeType::damage_fire || own == NodeType::lava;
        case NodeType::danger_other:
            return own == NodeType::damage_other;
        case NodeType::water_border:
            return own == NodeType::water;
        default:
            return own == type;
        }
    };
    std::optional<Cell> nearest;
    map.footprint(node).grown(1).for_each([&](Cell cell) {
        if (gives_type(block_type(map.reader().at(cell))) &&
            (!nearest || distance_squared(cell, node) < distance_squared(*nearest, node))) {
            nearest = cell;
        }
    });
    if (map.cost(type) <= 0 || !nearest) {
        return std::nullopt;
    }
    const bool is_beside = block_type(map.reader().at(*nearest)) != type;
    return Culprit{*nearest, map.reader().id(*nearest), Culprit::Kind::cost,
                   fmt::format("{} shuns this {}: each step {} it counts as {} more.", capitalised(inquiry.a_name),
                               inquiry.block_words(*nearest), is_beside ? "beside" : "in or on",
                               counted(map.cost(type), "block"))};
}

/// What lies on the path that the mob would take if nothing cost it anything.
std::vector<Culprit> shunned_blocks(Inquiry& inquiry, double length) {
    Traveller carefree = inquiry.mob.kind.traveller;
    for (float& cost : carefree.costs.values) {
        cost = std::min(cost, 0.0f);
    }
    std::vector<Culprit> culprits;
    const Path path = inquiry.search_with(carefree, inquiry.allowance);
    if (!path.reached() || plan_length(path) > length - least_detour) {
        return culprits;
    }
    for (const PathNode& node : path.nodes) {
        const bool is_taken_anyway =
            std::ranges::find(inquiry.path.nodes, node.cell, &PathNode::cell) != inquiry.path.nodes.end();
        if (auto culprit = is_taken_anyway ? std::nullopt : blame_for_cost(inquiry, node.cell);
            culprit && std::ranges::find(culprits, culprit->at, &Culprit::at) == culprits.end()) {
            culprits.push_back(std::move(*culprit));
        }
    }
    return culprits;
}

/// What stands on a way that is most of the detour shorter.
std::vector<Culprit> blocks_in_the_way(Inquiry& inquiry, double extra) {
    constexpr std::size_t most_edits = 8;
    const double longest = length_of(inquiry.path) - std::max(least_detour, extra / 2);
    BreachSearch search(inquiry, {.destination = {{inquiry.path.nodes.back().cell}},
                                  .most_edits = most_edits,
                                  .longest = static_cast<float>(longest),
                                  .price_factor = 0.25f,
                                  .most_visits = 4000});
    const std::optional<Breach> breach = search.next();
    return breach ? blame(inquiry, *breach) : std::vector<Culprit>{};
}

} // namespace

std::optional<Finding::Detour> explain_detour(Inquiry& inquiry) {
    const Path& path = inquiry.path;
    Finding::Detour detour{plan_length(path), plan_distance(path.nodes.front().cell, path.nodes.back().cell)};
    if (detour.length - detour.direct < least_detour) {
        return std::nullopt;
    }
    detour.blocks = shunned_blocks(inquiry, detour.length);
    if (detour.blocks.empty()) {
        detour.blocks = blocks_in_the_way(inquiry, detour.length - detour.direct);
    }
    const Cell climb = path.nodes.back().cell - path.nodes.front().cell;
    const std::string_view otherwise =
        std::abs(climb.y) > detour.direct
            ? " It needs the distance to make up the height."
            : " No one block is to blame; the game's search does not seek the shortest way.";
    detour.message =
        fmt::format("It goes {:.1f} blocks where the direct way is {:.1f}.{}", detour.length, detour.direct,
                    detour.blocks.empty() ? std::string(otherwise) : rules_in_words(detour.blocks));
    return detour;
}

} // namespace mobwise
