#include "mobwise/navigation/search/node_pool.hpp"

#include "mobwise/core/error.hpp"

#include <sys/mman.h>

#include <bit>
#include <utility>

namespace mobwise::search {
namespace {

constexpr int window_side = 2 * NodePool::window_radius + 1;
constexpr CellBox window_cells{{}, {window_side - 1, window_side - 1, window_side - 1}};

/// Cells that share a key lie a multiple of this apart on every axis.
constexpr int key_period = 128;

constexpr std::size_t window_bytes = sizeof(NodeId) * NodePool::y_stride * window_side;

NodeId* map_window() {
    void* const pages = mmap(nullptr, window_bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED) {
        throw std::bad_alloc();
    }
    return static_cast<NodeId*>(pages);
}

} // namespace

std::uint32_t node_key(Cell cell) {
    const auto bits = [](int value, std::uint32_t mask) { return static_cast<std::uint32_t>(value) & mask; };
    return bits(cell.y, 0xFF) | bits(cell.x, 0x7FFF) << 8 | bits(cell.z, 0xFF) << 24 | (cell.x < 0 ? 1U << 31 : 0) |
           (cell.z < 0 ? 1U << 15 : 0);
}

NodePool::NodePool() : nodes_(1), window_(map_window(), [](NodeId* window) { munmap(window, window_bytes); }) {}

void NodePool::reset(Cell centre, bool windowed, std::size_t burst) {
    if (windowed_) {
#pragma GCC unroll 4
        for (const Node& node : used()) {
            window_.get()[node.link] = 0;
        }
    } else {
        for (const Node& node : used()) {
            bucket_of(node_key(node.cell.cell())) = 0;
        }
    }
    next_ = sizeof(Node);
    nodes_[0].begin({}, 0);
    windowed_ = windowed;
    left_window_ = false;
    window_corner_ = centre - Cell{window_radius, window_radius, window_radius};
    if (any_watched_ && ++stamp_ == 0) {
        watched_.fill(0);
        stamp_ = 1;
    }
    any_watched_ = false;

    burst_ = burst;
    resize(std::max(nodes_.size(), 2 * burst_));
}

void NodePool::resize(std::size_t count) {
    if (count > std::numeric_limits<NodeId>::max() / sizeof(Node)) {
        fail("This search has touched more than {} cells; lower its follow range or visit multiplier.", nodes_.size());
    }
    nodes_.resize(count);
    crowded_ = static_cast<NodeId>((count - burst_) * sizeof(Node));
    if (!windowed_ && buckets_.size() < count) {
        buckets_.assign(std::bit_ceil(count), 0);
        for (Node& node : used()) {
            node.link = std::exchange(bucket_of(node_key(node.cell.cell())), nodes().id_of(node));
        }
    }
}

bool NodePool::is_shared_within_window(Cell centre, Cell cell) {
    const auto nearest = [](int offset) { return ((offset + key_period / 2) & (key_period - 1)) - key_period / 2; };
    const Cell offset = cell - centre;
    const Cell twin = centre + Cell{nearest(offset.x), nearest(offset.y), nearest(offset.z)};
    return twin != cell && node_key(twin) == node_key(cell);
}

void NodePool::grow() {
    resize(2 * nodes_.size());
}

Node& NodePool::at(PackedCell cell) {
    if (!windowed_) {
        return keyed(cell);
    }
    const Cell offset = cell.cell() - window_corner_;
    if (!window_cells.contains(offset)) [[unlikely]] {
        left_window_ = true;
        return nodes_[0];
    }
    // The blank record's link is the window's corner.
    const NodeId id = slot(nodes_[0], slot_offset(offset));
    return nodes()[id != 0 ? id : add(nodes(), nodes_[0], slot_offset(offset), cell)];
}

NodeId& NodePool::bucket_of(std::uint32_t key) {
    return buckets_[(key * 0x9E3779B97F4A7C15 >> 32) & (buckets_.size() - 1)];
}

Node& NodePool::keyed(PackedCell cell) {
    const std::uint32_t key = node_key(cell.cell());
    NodeId& bucket = bucket_of(key);
    const Nodes all = nodes();
    for (NodeId id = bucket; id != 0; id = all[id].link) {
        if (all[id].cell == cell || node_key(all[id].cell.cell()) == key) {
            return all[id];
        }
    }
    all[next_].begin(cell, bucket);
    bucket = std::exchange(next_, next_ + sizeof(Node));
    return all[bucket];
}

Node& NodePool::bar(PackedCell cell, NodeType type) {
    Node& node = at(cell);
    node.type = type;
    node.cost = -1;
    if (node.g != Node::unqueued && !node.sealed) {
        watch(node);
    }
    return node;
}

Node* NodePool::reject(PackedCell cell) {
    return &bar(cell, NodeType::blocked);
}

Node* NodePool::seal(PackedCell cell, NodeType type) {
    Node& node = bar(cell, type);
    node.sealed = true;
    if (node.g == Node::unqueued) {
        node.g = Node::closed;
    }
    return &node;
}

void NodePool::watch(const Node& node) {
    any_watched_ = true;
    CellBox{{-1, 0, -1}, {1, 0, 1}}.for_each([&](Cell offset) { watched_[column_of(node.cell + offset)] = stamp_; });
}

} // namespace mobwise::search
