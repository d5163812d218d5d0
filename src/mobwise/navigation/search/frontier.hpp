// How a visited node makes its offers to its neighbours (docs/rules/navigation.md, "The search").
#pragma once

#include "mobwise/navigation/search/node_queue.hpp"
#include "mobwise/navigation/search/targets.hpp"

namespace mobwise::search {

/// A node as it was taken from the queue.
struct Visit {
    Nodes nodes;
    const Node& node;
    NodeId id;
    float g;
    float walked;
};

/// A move to a nearby cell, with what a search in the window needs to make it.
struct Move {
    Offset offset{};
    std::uint64_t packed_offset = 0;
    int slot_offset = 0;
    float step = 0;

    Move() = default;
    /// The warden's step leaves out the rise.
    explicit Move(Cell by, bool level = false)
        : offset(offset_of(by)), packed_offset(PackedCell::spread(by)), slot_offset(NodePool::slot_offset(by)),
          step(length_of(Cell{by.x, level ? 0 : by.y, by.z})) {}
};

/// Calls `use(index)` for each set bit, the lowest first.
template <typename Use>
[[gnu::always_inline]] inline void for_each_bit(std::uint64_t bits, Use&& use) {
    for (; bits != 0; bits &= bits - 1) {
        use(static_cast<std::size_t>(std::countr_zero(bits)));
    }
}

/// A neighbour list: a flyer's is the longest.
class NodeList {
public:
    void add(Node* node) { nodes_[size_++] = node; }
    Node* const* begin() const { return nodes_.data(); }
    Node* const* end() const { return nodes_.data() + size_; }

private:
    std::array<Node*, 26> nodes_;
    std::size_t size_ = 0;
};

struct Frontier {
    NodePool pool;
    NodeQueue queue;
    Targets targets;
    float path_length = 0;
    bool met_range = false; ///< the path length has ruled out an offer

    /// Records the walk to a neighbour, and tells whether the neighbour would gain by an offer of `g`. The walk is
    /// recorded even for a worse route, which does not become the parent: the game's oddity.
    static bool tempts(Node& neighbour, float walked, float g) {
        neighbour.walked = walked;
        return !(g >= neighbour.g); // one instruction shorter than `<`, for want of a care for NaN
    }

    /// Makes the offer to an entry of a neighbour list.
    void offer(const Visit& from, Node& entry, bool level_steps) {
        const Cell cell = entry.cell.cell();
        const Cell by = cell - from.node.cell.cell();
        const float step = length_of(Cell{by.x, level_steps ? 0 : by.y, by.z});
        const float g = from.g + step + entry.cost;
        if (tempts(entry, from.walked + step, g) && is_in_range(entry.walked)) {
            enqueue(from, from.nodes.id_of(entry), g, NodeQueue::rank_of,
                    [&] { return targets.offset_from_first(cell); });
        }
    }

    /// Follows up an offer that `tempts` the cell one move away in the window, and `is_in_range`. The cell's record may
    /// not exist yet: `admit(record)` brings it up to date, and gives its cost.
    template <typename Admit>
    [[gnu::always_inline]] void take(const Visit& from, const Move& move, Admit&& admit) {
        const NodeId id = pool.slot(from.node, move.slot_offset);
        const auto finish = [&](NodeId made) __attribute__((always_inline)) {
            Node& node = from.nodes[made];
            node.walked = from.walked + move.step;
            enqueue(from, made, from.g + move.step + admit(node), NodeQueue::rank_of_positive,
                    [&] { return from.node.from_target + move.offset; });
        };
        // Two copies, since all the tests in the first fold away.
        if (id == 0) {
            finish(pool.add(from.nodes, from.node, move.slot_offset, from.node.cell.plus_spread(move.packed_offset)));
        } else {
            finish(id);
        }
    }

    /// Asked of an offer that tempts.
    bool is_in_range(float walked) {
        if (walked < path_length) [[likely]] {
            return true;
        }
        met_range = true;
        return false;
    }

private:
    template <typename Rank, typename FromTarget>
    [[gnu::always_inline]] void enqueue(const Visit& from, NodeId id, float g, Rank rank, FromTarget from_target) {
        Node& node = from.nodes[id];
        const bool was_queued = node.g < Node::unqueued;
        node.g = g;
        node.parent = from.id;
        // The estimate is inflated, so the path found is often not the cheapest.
        constexpr float inflation = 1.5f;
        if (was_queued) {
            queue.improve(from.nodes, id, rank(g + node.estimate * inflation));
        } else {
            targets.estimate(node, id, from_target());
            queue.add(from.nodes, id, rank(g + node.estimate * inflation));
        }
    }
};

} // namespace mobwise::search
