#include "mobwise/navigation/search/node_pool.hpp"

#include <bit>
#include <span>
#include <utility>

namespace mobwise::search {
namespace {

constexpr int window_side = 2 * NodePool::window_radius + 1;
constexpr CellBox window_cells{{}, {window_side - 1, window_side - 1, window_side - 1}};

/// Cells that share a key lie a multiple of this apart on every axis.
constexpr int key_period = 128;

} // namespace

std::uint32_t node_key(Cell cell) {
    const auto bits = [](int value, std::uint32_t mask) { return static_cast<std::uint32_t>(value) & mask; };
    return bits(cell.y, 0xFF) | bits(cell.x, 0x7FFF) << 8 | bits(cell.z, 0xFF) << 24 | (cell.x < 0 ? 1U << 31 : 0) |
           (cell.z < 0 ? 1U << 15 : 0);
}

NodePool::NodePool()
    : nodes_(1), window_(static_cast<NodeId*>(std::calloc(y_stride * window_side, sizeof(NodeId))), &std::free) {
    if (!window_) {
        throw std::bad_alloc();
    }
}

void NodePool::reset(Cell centre, bool windowed, std::size_t burst) {
    const std::span used(nodes_.data() + 1, count_ - 1);
    if (windowed_) {
        for (const Node& node : used) {
            window_.get()[node.link] = 0;
        }
    } else {
        for (const Node& node : used) {
            bucket_of(node_key(node.cell.cell())) = 0;
        }
    }
    count_ = 1;
    nodes_[0] = {};
    windowed_ = windowed;
    left_window_ = false;
    window_corner_ = centre - Cell{window_radius, window_radius, window_radius};
    if (any_watched_ && ++stamp_ == 0) {
        watched_.fill(0);
        stamp_ = 1;
    }
    any_watched_ = false;

    burst_ = burst;
    if (nodes_.size() < 2 * burst_) {
        nodes_.resize(2 * burst_);
    }
    crowded_ = nodes_.size() - burst_;
    if (!windowed_ && buckets_.size() < nodes_.size()) {
        buckets_.assign(std::bit_ceil(nodes_.size()), 0);
    }
}

bool NodePool::is_shared_within_window(Cell centre, Cell cell) {
    const auto nearest = [](int offset) { return ((offset + key_period / 2) & (key_period - 1)) - key_period / 2; };
    const Cell offset = cell - centre;
    const Cell twin = centre + Cell{nearest(offset.x), nearest(offset.y), nearest(offset.z)};
    return twin != cell && node_key(twin) == node_key(cell);
}

bool NodePool::grow() {
    nodes_.resize(2 * nodes_.size());
    crowded_ = nodes_.size() - burst_;
    if (!windowed_) {
        buckets_.assign(std::bit_ceil(nodes_.size()), 0);
        for (NodeId id = 1; id < count_; ++id) {
            nodes_[id].link = std::exchange(bucket_of(node_key(nodes_[id].cell.cell())), id);
        }
    }
    return true;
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
    return nodes_[claim(window_.get() + slot_offset(offset), cell)];
}

NodeId& NodePool::bucket_of(std::uint32_t key) {
    return buckets_[(key * 0x9E3779B97F4A7C15 >> 32) & (buckets_.size() - 1)];
}

Node& NodePool::keyed(PackedCell cell) {
    const std::uint32_t key = node_key(cell.cell());
    NodeId& bucket = bucket_of(key);
    for (NodeId id = bucket; id != 0; id = nodes_[id].link) {
        if (nodes_[id].cell == cell || node_key(nodes_[id].cell.cell()) == key) {
            return nodes_[id];
        }
    }
    nodes_[count_] = {.cell = cell, .link = bucket};
    bucket = count_++;
    return nodes_[bucket];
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
