// A walker's expansion: by the rule, or by replaying what the rule did the last time that any search was here.
#pragma once

#include "mobwise/navigation/search/frontier.hpp"
#include "mobwise/navigation/search/ground_rule.hpp"

namespace mobwise::search {

class GroundSteps {
public:
    /// What the rule did in one direction, in a byte: how far down, and then a node type to list or one of these.
    struct Code {
        static constexpr std::uint8_t type_mask = 31;
        static constexpr std::uint8_t nothing = node_type_count;
        static constexpr std::uint8_t reject = 30;
        static constexpr std::uint8_t seal = 31;
        static constexpr int highest_rise = 1;
        static constexpr int lowest_rise = -6;

        static constexpr std::uint8_t of(int rise, std::uint8_t what) {
            return static_cast<std::uint8_t>((highest_rise - rise) << 5 | what);
        }
        static constexpr int rise(std::size_t code) { return highest_rise - static_cast<int>(code >> 5); }
    };

    GroundSteps(Terrain& terrain, LayerCursor<std::uint64_t>& stored, Frontier& frontier);

    NodeList list(const Node& origin);

    /// Makes the visit's offers from the stored steps. False, with nothing done, if the rule itself must be asked.
    [[gnu::always_inline]] bool replay(const Visit& visit) {
        NodePool& pool = frontier_.pool;
        if (!replays_ || pool.is_near_watched(visit.node.cell)) {
            return false;
        }
        const std::uint64_t steps = stored_.get(visit.node.cell, [this](PackedCell cell) { return record(cell); });
        if (has_side_effects(steps)) [[unlikely]] {
            if (steps == not_stored) {
                return false;
            }
            replay_side_effects(visit.node, steps);
        }

        // No branch here can be predicted, so all eight are tested before any is taken.
        const auto codes = std::bit_cast<std::array<std::uint8_t, 8>>(steps);
        const auto types = std::bit_cast<std::array<std::uint8_t, 8>>(steps & each_byte(Code::type_mask));
        const NodeId* const slots = &pool.slot(visit.node, 0);
        unsigned tempted = 0;
#pragma GCC unroll 8
        for (std::size_t done = 1; done <= compass.size(); ++done) {
            const std::size_t direction = compass.size() - done;
            const Hop& hop = moves_.hops[direction][codes[direction]];
            Node& neighbour = visit.nodes[slots[hop.slot_offset]];
            const float g = visit.g + hop.step + costs_[types[direction]];
            tempted += tempted + (Frontier::tempts(neighbour, visit.walked + hop.step, g) ? 1 : 0);
        }
        for_each_bit(tempted, [&](std::size_t direction) __attribute__((always_inline)) {
            const Move& move = moves_.of(direction, codes[direction]);
            if (frontier_.is_in_range(visit.walked + move.step)) {
                frontier_.take(visit, move, [&](Node& node) {
                    stored_.expect(node.cell);
                    node.type = NodeType{types[direction]};
                    return node.cost = costs_[types[direction]];
                });
            }
        });
        return true;
    }

    void finish(Node& /*start*/) {}

private:
    static constexpr std::uint64_t not_stored = ~std::uint64_t{0};

    /// The part of a move that every direction needs. A code that lists nothing hops to the visited node itself,
    /// which is closed and so is never tempted.
    struct Hop {
        int slot_offset = 0;
        float step = 0;
    };
    struct Moves {
        explicit Moves(bool level);
        std::array<std::array<Hop, 256>, 8> hops;
        std::array<Move, 64> all;

        const Move& of(std::size_t direction, std::size_t code) const { return all[(code >> 5) * 8 + direction]; }
    };
    static const Moves& moves(bool level);

    static constexpr std::uint64_t each_byte(std::uint8_t value) { return value * 0x0101010101010101U; }

    /// Whether any of the eight codes is `reject` or `seal`, the only two that carry when 2 is added.
    static constexpr bool has_side_effects(std::uint64_t steps) {
        return (((steps & each_byte(Code::type_mask)) + each_byte(2)) & ~each_byte(Code::type_mask)) != 0;
    }

    std::uint64_t record(PackedCell cell);
    void replay_side_effects(const Node& origin, std::uint64_t steps);

    Terrain& terrain_;
    LayerCursor<std::uint64_t>& stored_;
    Frontier& frontier_;
    const Moves& moves_;
    bool replays_ = false;
    std::array<float, Code::type_mask + 1> costs_{};
};

} // namespace mobwise::search
