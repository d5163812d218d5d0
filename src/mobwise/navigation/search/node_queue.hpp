#pragma once

#include "mobwise/navigation/search/node_pool.hpp"

#include <bit>

namespace mobwise::search {

/// The game's binary heap. No other structure breaks ties the same way, and ties decide most paths.
class NodeQueue {
public:
    /// Makes room for records numbered below `nodes`.
    void reserve(std::size_t nodes) {
        if (places_.size() < nodes) {
            places_.resize(nodes);
            slots_.resize(2 * nodes + 2, vacant);
            slots_[0] = {std::numeric_limits<std::int32_t>::min(), 0};
        }
    }

    void clear() {
        std::fill_n(slots_.begin() + 1, size_, vacant);
        size_ = 0;
    }

    bool empty() const { return size_ == 0; }

    void add(NodeId node, float f) { rise(++size_, {rank(f), node}); }

    /// A better offer never raises `f`, so a queued node only ever rises.
    void improve(NodeId node, float f) { rise(places_[node], {rank(f), node}); }

    NodeId pop() {
        Slot* const slots = slots_.data();
        std::uint32_t* const places = places_.data();
        const NodeId head = slots[1].node;
        const Slot last = slots[size_];
        slots[size_--] = vacant;
        if (size_ == 0) {
            return head;
        }
        std::size_t place = 1;
        while (true) {
            // Between equal children the game takes the right one.
            const std::size_t child = 2 * place + (slots[2 * place].rank < slots[2 * place + 1].rank ? 0 : 1);
            const Slot candidate = slots[child];
            if (candidate.rank >= last.rank) {
                break;
            }
            slots[place] = candidate;
            places[candidate.node] = static_cast<std::uint32_t>(place);
            place = child;
        }
        slots[place] = last;
        places[last.node] = static_cast<std::uint32_t>(place);
        return head;
    }

private:
    struct Slot {
        std::int32_t rank;
        NodeId node;
    };

    /// Fills every slot past the end, so that sinking needs no test of bounds. Slot 0 does the same for rising.
    static constexpr Slot vacant{std::numeric_limits<std::int32_t>::max(), 0};

    /// An integer that orders as the float does.
    static std::int32_t rank(float f) {
        const auto bits = std::bit_cast<std::int32_t>(f);
        return bits < 0 ? bits ^ std::numeric_limits<std::int32_t>::max() : bits;
    }

    void rise(std::size_t place, Slot slot) {
        Slot* const slots = slots_.data();
        std::uint32_t* const places = places_.data();
        for (; slot.rank < slots[place / 2].rank; place /= 2) {
            const Slot parent = slots[place / 2];
            slots[place] = parent;
            places[parent.node] = static_cast<std::uint32_t>(place);
        }
        slots[place] = slot;
        places[slot.node] = static_cast<std::uint32_t>(place);
    }

    std::vector<Slot> slots_; ///< the head is slot 1
    std::vector<std::uint32_t> places_;
    std::size_t size_ = 0;
};

} // namespace mobwise::search
