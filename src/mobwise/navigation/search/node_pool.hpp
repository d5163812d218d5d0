#pragma once

#include "mobwise/navigation/search/node.hpp"

#include <memory>
#include <span>
#include <vector>

namespace mobwise::search {

/// The game finds records by this, not by position, so far-apart cells can share one.
std::uint32_t node_key(Cell cell);

/// Finds records in one of two ways. The *window* is a dense table around the start, where a neighbour is a fixed
/// offset away; it is too small for two of its cells to share a key. A search that outgrows it starts again *keyed*.
class NodePool {
public:
    static constexpr int window_radius = 62;
    /// Strides that are no power of two, so that neighbouring rows fall in different cache sets.
    static constexpr int z_stride = 144;
    static constexpr int y_stride = z_stride * (2 * window_radius + 1);

    static constexpr int slot_offset(Cell offset) { return offset.x + offset.z * z_stride + offset.y * y_stride; }

    NodePool();

    /// Forgets every record. `burst` is the most records that may be made between two looks at `is_crowded`.
    void reset(Cell centre, bool windowed, std::size_t burst);
    /// Whether a record for `cell` would be shared with another cell of a window around `centre`.
    static bool is_shared_within_window(Cell centre, Cell cell);

    bool is_windowed() const { return windowed_; }
    bool has_left_window() const { return left_window_; }
    std::size_t capacity() const { return nodes_.size(); }

    bool is_crowded() const { return next_ > crowded_; }
    /// Moves the records.
    void grow();

    Nodes nodes() { return Nodes(nodes_.data()); }

    /// The cell's record, made if need be.
    Node& at(PackedCell cell);

    /// The window's slot for the cell at that `slot_offset` from a record.
    NodeId& slot(const Node& from, std::ptrdiff_t offset) { return (window_.get() + from.link)[offset]; }

    /// Makes the record of a cell whose slot is blank.
    NodeId add(Nodes all, const Node& from, int offset, PackedCell cell) {
        const NodeId id = next_;
        next_ = id + sizeof(Node);
        const std::uint32_t link = from.link + static_cast<std::uint32_t>(offset);
        window_.get()[link] = id;
        all[id].begin(cell, link);
        return id;
    }

    // Merely probing a cell changes its record, closed or not, and a finished path shows the last change.
    static Node& admit(Node& node, NodeType type, float cost) {
        node.type = type;
        node.cost = std::max(node.cost, cost);
        return node;
    }
    Node* admit(PackedCell cell, NodeType type, float cost) { return &admit(at(cell), type, cost); }
    Node* reject(PackedCell cell);
    Node* seal(PackedCell cell, NodeType type);

    /// Stored steps leave out each change to a record that is normally undone or repeated. That is wrong only next
    /// to a record that the search has queued and that is no longer as its admission left it: such ones are watched.
    void watch(const Node& node);
    bool is_near_watched(PackedCell cell) const { return any_watched_ && watched_[column_of(cell)] == stamp_; }

private:
    static constexpr std::size_t columns_a_side = 128;

    static std::size_t column_of(PackedCell cell) {
        return static_cast<std::size_t>(cell.x()) % columns_a_side +
               static_cast<std::size_t>(cell.z()) % columns_a_side * columns_a_side;
    }

    std::span<Node> used() { return {nodes_.data() + 1, next_ / sizeof(Node) - 1}; }
    void resize(std::size_t count);
    Node& keyed(PackedCell cell);
    NodeId& bucket_of(std::uint32_t key);
    Node& bar(PackedCell cell, NodeType type);

    std::vector<Node> nodes_;
    NodeId next_ = sizeof(Node);
    NodeId crowded_ = 0;
    std::size_t burst_ = 0;

    bool windowed_ = true;
    bool left_window_ = false;
    Cell window_corner_;
    /// Mapped, so that the nine megabytes cost nothing until they are touched. `calloc` may clear them all.
    std::unique_ptr<NodeId, void (*)(NodeId*)> window_;
    std::vector<NodeId> buckets_;

    bool any_watched_ = false;
    std::uint8_t stamp_ = 1;
    std::array<std::uint8_t, columns_a_side * columns_a_side> watched_{};
};

} // namespace mobwise::search
