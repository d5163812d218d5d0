#pragma once

#include "mobwise/navigation/search/node.hpp"

#include <bit>
#include <vector>

namespace mobwise::search {

/// The game's binary heap. No other structure breaks ties the same way, and ties decide most paths.
class NodeQueue {
public:
    /// An integer that orders as the float `f` does.
    enum class Rank : std::uint32_t {};

    static Rank rank_of_positive(float f) { return Rank{std::bit_cast<std::uint32_t>(f) | sign}; }
    /// `f` can be negative when the warden takes a step of no length to a rejected node.
    static Rank rank_of(float f) { return f < 0 ? Rank{~std::bit_cast<std::uint32_t>(f)} : rank_of_positive(f); }

    void reserve(std::size_t nodes) {
        if (slots_.size() < 2 * nodes + 2) {
            slots_.resize(2 * nodes + 2, vacant);
            slots_[0] = 0;
        }
    }

    void clear() {
        std::fill_n(slots_.begin() + 1, size_, vacant);
        size_ = 0;
    }

    bool empty() const { return size_ == 0; }

    void add(Nodes nodes, NodeId node, Rank rank) { rise(nodes, ++size_, node, rank); }

    /// A better offer never raises `f`, so a queued node only ever rises.
    void improve(Nodes nodes, NodeId node, Rank rank) { rise(nodes, nodes[node].place, node, rank); }

    NodeId pop(Nodes nodes) {
        Slot* const slots = slots_.data();
        const auto head = static_cast<NodeId>(slots[1]);
        const Slot last = slots[size_];
        slots[size_--] = vacant;
        if (size_ == 0) {
            return head;
        }
        const Slot least_of_its_rank = last & ~node_bits;
        std::size_t place = 1;
        while (true) {
            // Between equal children the game takes the right one.
            const std::size_t right = 2 * place + 1;
            const std::size_t child = right - ((slots[right - 1] | node_bits) < slots[right] ? 1 : 0);
            if (slots[child] >= least_of_its_rank) {
                break;
            }
            put(nodes, slots, place, slots[child]);
            place = child;
        }
        put(nodes, slots, place, last);
        return head;
    }

private:
    /// The rank over the node. Ranks alone are ever compared, by filling or clearing the node's bits on one side.
    using Slot = std::uint64_t;
    static constexpr Slot node_bits = 0xFFFFFFFF;
    static constexpr std::uint32_t sign = 1U << 31;

    /// Fills every slot past the end, so that sinking needs no test of bounds. Slot 0 does the same for rising.
    static constexpr Slot vacant = ~Slot{0};

    static void put(Nodes nodes, Slot* slots, std::size_t place, Slot slot) {
        slots[place] = slot;
        nodes[static_cast<NodeId>(slot)].place = static_cast<std::uint32_t>(place);
    }

    void rise(Nodes nodes, std::size_t place, NodeId node, Rank rank) {
        Slot* const slots = slots_.data();
        const Slot slot = static_cast<Slot>(rank) << 32 | node;
        for (; (slot | node_bits) < slots[place / 2]; place /= 2) {
            put(nodes, slots, place, slots[place / 2]);
        }
        put(nodes, slots, place, slot);
    }

    std::vector<Slot> slots_; ///< the head is slot 1
    std::uint32_t size_ = 0;
};

} // namespace mobwise::search
