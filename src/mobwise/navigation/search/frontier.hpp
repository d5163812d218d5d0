// How a visited node makes its offers to its neighbours (docs/rules/navigation.md, "The search").
#pragma once

#include "mobwise/navigation/search/node_queue.hpp"
#include "mobwise/navigation/search/targets.hpp"

namespace mobwise::search {

/// A node as it was taken from the queue.
struct Visit {
    NodeId id;
    PackedCell packed;
    Cell cell;
    float g;
    float walked;
};

/// A move to a nearby cell, with what a search in the window needs to make it.
struct Move {
    Cell offset;
    int slot_offset = 0;
    std::uint64_t packed_offset = 0;
    float step = 0;

    Move() = default;
    /// The warden's step leaves out the rise.
    explicit Move(Cell by, bool level = false)
        : offset(by), slot_offset(NodePool::slot_offset(by)), packed_offset(PackedCell::spread(by)),
          step(length_of({by.x, level ? 0 : by.y, by.z})) {}
};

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
    bool met_range = false; ///< the path length has refused a cell

    /// Records the walk to a neighbour, and tells whether the neighbour would gain by the offer. The walk is recorded
    /// even for a worse route, which does not become the parent: the game's oddity.
    static bool tempts(const Visit& from, Node& neighbour, float step, float cost) {
        neighbour.walked = from.walked + step;
        return from.g + step + cost < neighbour.g;
    }

    /// Makes the offer to an entry of a neighbour list.
    void offer(const Visit& from, Node& entry, bool level_steps) {
        const Cell cell = entry.cell.cell();
        const Cell by = cell - from.cell;
        const float step = length_of({by.x, level_steps ? 0 : by.y, by.z});
        if (tempts(from, entry, step, entry.cost) && is_in_range(from, entry, step)) {
            enqueue(from, pool.id_of(entry), cell, from.g + step + entry.cost);
        }
    }

    /// Follows up an offer that `tempts` the cell one move away in the window, whose record may not exist yet.
    /// `slots` are those around `from`.
    [[gnu::always_inline]] void take(const Visit& from, NodeId* slots, const Move& move, NodeType type, float cost) {
        NodeId* const slot = slots + move.slot_offset;
        if (!is_in_range(from, pool[*slot], move.step)) [[unlikely]] {
            return;
        }
        const NodeId id = pool.claim(slot, from.packed.plus_spread(move.packed_offset));
        Node& node = pool[id];
        node.walked = from.walked + move.step;
        node.type = type;
        node.cost = cost;
        enqueue(from, id, from.cell + move.offset, from.g + move.step + cost);
    }

private:
    bool is_in_range(const Visit& from, const Node& neighbour, float step) {
        if (from.walked + step < path_length) [[likely]] {
            return true;
        }
        met_range = met_range || neighbour.g == Node::unqueued;
        return false;
    }

    [[gnu::always_inline]] void enqueue(const Visit& from, NodeId id, Cell cell, float g) {
        // The estimate is inflated, so the path found is often not the cheapest.
        const float f = g + targets.estimate(cell, id) * 1.5f;
        Node& node = pool[id];
        const bool was_queued = node.g != Node::unqueued;
        node.g = g;
        node.parent = from.id;
        if (was_queued) {
            queue.improve(id, f);
        } else {
            queue.add(id, f);
        }
    }
};

} // namespace mobwise::search
