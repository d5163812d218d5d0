// The record that a search keeps for a cell (docs/rules/navigation.md, "Nodes").
#pragma once

#include "mobwise/core/packed_cell.hpp"
#include "mobwise/navigation/node_type.hpp"

#include <limits>

namespace mobwise::search {

/// An offset in single precision, as the game measures distances. The fourth lane is spare.
using Offset = float __attribute__((vector_size(16), aligned(8)));

inline Offset offset_of(Cell by) {
    return Offset{static_cast<float>(by.x), static_cast<float>(by.y), static_cast<float>(by.z), 0};
}

inline float length_of(Offset by) {
    const Offset squares = by * by;
    return std::sqrt(squares[0] + squares[1] + squares[2]);
}

inline float length_of(Cell by) {
    return length_of(offset_of(by));
}

/// A record's offset in its pool, in bytes. Zero is the blank record, which stands for every cell that has none yet.
using NodeId = std::uint32_t;

struct Node {
    /// `g` doubles as the record's state, so that one comparison decides whether an offer is wanted.
    static constexpr float unqueued = std::numeric_limits<float>::infinity();
    static constexpr float closed = -unqueued;
    /// A `type` that stands for the cell's mob type, to be looked up if it is ever needed.
    static constexpr auto type_of_cell = NodeType{node_type_count};

    // Set when the record is made.
    PackedCell cell;
    float g;
    float cost;
    std::uint32_t link; ///< where its slot is in the window, or the next record in its bucket
    NodeType type;
    bool sealed; ///< closed, though it may still be in the queue and need its `g`

    // Set when it is queued.
    float walked;
    NodeId parent;
    float estimate;
    std::uint32_t place; ///< in the queue
    Offset from_target;  ///< from the first target

    void begin(PackedCell own, std::uint32_t own_link) {
        cell = own;
        g = unqueued;
        cost = 0;
        link = own_link;
        type = NodeType::blocked;
        sealed = false;
    }

    bool is_closed() const { return g == closed || sealed; }
};

/// The records of a pool, good until it grows. Copy it into a loop, and the compiler keeps it in a register.
class Nodes {
public:
    explicit Nodes(Node* first) : first_(reinterpret_cast<std::byte*>(first)) {}

    Node& operator[](NodeId id) const { return *reinterpret_cast<Node*>(first_ + id); }
    NodeId id_of(const Node& node) const {
        return static_cast<NodeId>(reinterpret_cast<const std::byte*>(&node) - first_);
    }

private:
    std::byte* first_;
};

} // namespace mobwise::search
