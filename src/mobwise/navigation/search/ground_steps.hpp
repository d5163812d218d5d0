// A walker's expansion: by the rule, or by replaying what the rule did the last time that any search was here.
#pragma once

#include "mobwise/navigation/search/frontier.hpp"
#include "mobwise/navigation/search/ground_rule.hpp"

#include <cstring>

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
        if (!replays_ || pool.is_near_watched(visit.packed)) {
            return false;
        }
        const std::uint64_t steps = stored_.get(visit.packed, [this](PackedCell cell) { return record(cell); });
        if (has_side_effects(steps)) [[unlikely]] {
            if (steps == not_stored) {
                return false;
            }
            replay_side_effects(visit, steps);
        }

        // No branch here can be predicted, so all eight are tested before any is taken.
        const auto codes = std::bit_cast<std::array<std::uint8_t, 8>>(steps);
        NodeId* const slots = pool.slots_around(pool[visit.id]);
        unsigned tempted = 0;
#pragma GCC unroll 8
        for (std::size_t done = 1; done <= compass.size(); ++done) {
            const std::size_t direction = compass.size() - done;
            const std::uint8_t code = codes[direction];
            const Hop& hop = moves_.hops[direction][code];
            const bool wanted =
                Frontier::tempts(visit, pool[slots[hop.slot_offset]], hop.step, costs_[code & Code::type_mask]);
            tempted = 2 * tempted + (wanted ? 1 : 0);
        }
        for (; tempted != 0; tempted &= tempted - 1) {
            const auto direction = static_cast<std::size_t>(std::countr_zero(tempted));
            const std::uint8_t code = codes[direction];
            const std::uint8_t type = code & Code::type_mask;
            frontier_.take(visit, slots, moves_.by_rise[direction][code >> 5], NodeType{type}, costs_[type]);
        }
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
        std::array<std::array<Move, 8>, 8> by_rise;
    };
    static const Moves& moves(bool level);

    /// Whether any of the eight codes is `reject` or `seal`, the only two with bits 1 to 4 all set.
    static constexpr bool has_side_effects(std::uint64_t steps) {
        return (((steps & 0x1F1F1F1F1F1F1F1F) + 0x0202020202020202) & 0x2020202020202020) != 0;
    }

    std::uint64_t record(PackedCell cell);
    void replay_side_effects(const Visit& visit, std::uint64_t steps);

    Terrain& terrain_;
    LayerCursor<std::uint64_t>& stored_;
    Frontier& frontier_;
    const Moves& moves_;
    bool replays_ = false;
    std::array<float, Code::type_mask + 1> costs_{};
};

} // namespace mobwise::search
