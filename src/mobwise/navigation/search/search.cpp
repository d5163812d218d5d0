#include "mobwise/navigation/search/search.hpp"

#include "mobwise/navigation/search/free_steps.hpp"
#include "mobwise/navigation/search/ground_steps.hpp"

#include <utility>

namespace mobwise::search {
namespace {

constexpr NodeId start_id = sizeof(Node);

/// A node this near the start has all of its stored steps inside the window.
constexpr float window_range = NodePool::window_radius + GroundSteps::Code::lowest_rise;

/// Offsets from a nearer target add up exactly in single precision.
constexpr int farthest_window_target = 1 << 23;

} // namespace

template <typename Use>
auto Search::with_steps(Use&& use) {
    if (terrain_.traveller().mode == TravelMode::flying) {
        FreeSteps<Flying> steps(terrain_, stored_steps_, frontier_);
        return use(steps);
    }
    if (terrain_.traveller().mode == TravelMode::swimming) {
        FreeSteps<Swimming> steps(terrain_, stored_steps_, frontier_);
        return use(steps);
    }
    GroundSteps steps(terrain_, stored_steps_, frontier_);
    return use(steps);
}

void Search::run(const Order& order, Path& out) {
    const auto attempt = [&](bool windowed) {
        begin(order.start, windowed);
        return with_steps([&](auto& steps) { return explore(steps, order, out); });
    };
    const auto needs_keys = [&](Cell target) {
        return NodePool::is_shared_within_window(order.start, target) ||
               manhattan_distance(order.start, target) > farthest_window_target;
    };
    if (std::ranges::any_of(order.targets, needs_keys) || !attempt(true)) {
        attempt(false);
    }
}

std::vector<PathNode> Search::neighbours_of(Cell start) {
    begin(start, false);
    Node& origin = frontier_.pool.nodes()[start_id];
    origin.g = Node::closed;
    std::vector<PathNode> neighbours;
    for (const Node* node : with_steps([&](auto& steps) { return steps.list(origin); })) {
        neighbours.push_back(describe(*node));
    }
    return neighbours;
}

void Search::begin(Cell start, bool windowed) {
    // Each of ten probes may climb, and then sink through the whole height of the world.
    const int height = terrain_.dimension().max_y - terrain_.dimension().min_y;
    const std::size_t burst = 10 * (static_cast<std::size_t>(height) + 2 * static_cast<std::size_t>(limits::body_size));
    NodePool& pool = frontier_.pool;
    pool.reset(start, windowed, burst);
    frontier_.queue.reserve(pool.capacity());
    frontier_.queue.clear();

    Node& node = pool.at(PackedCell(start));
    if (terrain_.traveller().mode != TravelMode::swimming) {
        node.type = terrain_.footing(node.cell).type();
        node.cost = terrain_.cost(node.type);
        if (node.cost < 0 || node.type == NodeType::open) {
            pool.watch(node);
        }
    }
}

template <typename Steps>
[[gnu::noinline]] void Search::expand_by_rule(Steps& steps, NodeId id, float g) {
    const Nodes nodes = frontier_.pool.nodes();
    const Visit visit{nodes, nodes[id], id, g, nodes[id].walked};
    for (Node* entry : steps.list(visit.node)) {
        if (!frontier_.pool.has_left_window()) {
            frontier_.offer(visit, *entry, terrain_.traveller().climbs_for_free);
        }
    }
}

template <typename Steps>
[[gnu::noinline]] bool Search::explore(Steps& steps, const Order& order, Path& out) {
    auto& [pool, queue, targets, path_length, met_range] = frontier_;
    path_length = order.path_length;
    met_range = false;
    targets.reset(order.targets, order.reach, pool);
    Nodes nodes = pool.nodes();
    Node& start = nodes[start_id];
    start.g = 0;
    start.walked = 0;
    start.parent = 0;
    targets.estimate(start, start_id, targets.offset_from_first(order.start));
    queue.add(nodes, start_id, NodeQueue::rank_of(start.estimate));
    SearchObserver* const observer = order.observer;
    if (observer != nullptr) {
        observer->on_start();
    }

    // No node is farther from the start than its walk, unless climbing is free; so most need no test of distance.
    const float safe_walk = terrain_.traveller().climbs_for_free ? 0 : std::min(path_length, window_range) - 0.01f;
    NodeId arrival = 0;
    int visits_left = order.budget - 1;
    while (!queue.empty() && visits_left > 0) {
        if (pool.is_crowded()) [[unlikely]] {
            pool.grow();
            queue.reserve(pool.capacity());
            nodes = pool.nodes();
        }
        const NodeId id = queue.pop(nodes);
        Node& node = nodes[id];
        --visits_left;
        if (observer != nullptr) [[unlikely]] {
            observer->on_visit(describe(node), node.g);
        }
        const Visit visit{nodes, node, id, std::exchange(node.g, Node::closed), node.walked};
        if (targets.is_reached_from(node)) [[unlikely]] {
            arrival = id;
            break;
        }
        if (visit.walked >= safe_walk) [[unlikely]] {
            const float distance = distance_from_start(node);
            if (distance >= path_length) {
                met_range = true;
                continue;
            }
            if (distance >= window_range && pool.is_windowed()) {
                return false;
            }
        }
        if (!steps.replay(visit)) [[unlikely]] {
            expand_by_rule(steps, id, visit.g);
            if (pool.has_left_window()) {
                return false;
            }
        }
    }
    steps.finish(nodes[start_id]);
    out.visited = order.budget - 1 - visits_left;
    conclude(arrival, out);
    return true;
}

inline float Search::distance_from_start(const Node& node) {
    const Node& start = frontier_.pool.nodes()[start_id];
    return frontier_.pool.is_windowed() ? length_of(node.from_target - start.from_target)
                                        : length_of(node.cell.cell() - start.cell.cell());
}

void Search::conclude(NodeId arrival, Path& out) {
    if (arrival != 0) {
        out.outcome = Outcome::reached;
    } else if (!frontier_.queue.empty()) {
        out.outcome = Outcome::out_of_budget;
    } else {
        out.outcome = frontier_.met_range ? Outcome::out_of_range : Outcome::out_of_nodes;
    }
    const Nodes nodes = frontier_.pool.nodes();
    const Cell last = nodes[arrival].cell.cell();
    const Targets::Choice choice = frontier_.targets.choose(nodes, arrival != 0 ? &last : nullptr);
    out.target = choice.target;
    trace(choice.end, out);
}

void Search::trace(NodeId end, Path& out) {
    const Nodes nodes = frontier_.pool.nodes();
    out.nodes.clear();
    for (NodeId id = end; id != 0; id = nodes[id].parent) {
        out.nodes.push_back(describe(nodes[id]));
    }
    out.distance = manhattan_distance(out.nodes.front().cell, out.target);
    std::ranges::reverse(out.nodes);
}

inline PathNode Search::describe(const Node& node) {
    return {node.cell.cell(), node.type == Node::type_of_cell ? terrain_.type(node.cell) : node.type, node.cost};
}

} // namespace mobwise::search
