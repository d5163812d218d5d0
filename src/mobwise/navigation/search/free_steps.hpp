// The neighbours of flyers and swimmers, who have no floor to keep to (docs/rules/navigation.md, "Neighbours").
#pragma once

#include "mobwise/navigation/search/frontier.hpp"
#include "mobwise/navigation/search/terrain.hpp"

namespace mobwise::search {

struct Flying {
    static constexpr std::array<Cell, 26> offsets{{
        {0, 0, 1},   {-1, 0, 0},  {1, 0, 0},    {0, 0, -1},  {0, 1, 0}, {0, -1, 0}, // faces
        {0, 1, 1},   {-1, 1, 0},  {1, 1, 0},    {0, 1, -1},                         // upper edges
        {0, -1, 1},  {-1, -1, 0}, {1, -1, 0},   {0, -1, -1},                        // lower edges
        {1, 0, -1},  {1, 0, 1},   {-1, 0, -1},  {-1, 0, 1},                         // level edges
        {1, 1, -1},  {1, 1, 1},   {-1, 1, -1},  {-1, 1, 1},                         // upper corners
        {1, -1, -1}, {1, -1, 1},  {-1, -1, -1}, {-1, -1, 1},                        // lower corners
    }};
    static constexpr bool flies = true;
};

struct Swimming {
    static constexpr std::array<Cell, 10> offsets{{
        {0, -1, 0},
        {0, 1, 0},
        {0, 0, -1},
        {0, 0, 1},
        {-1, 0, 0},
        {1, 0, 0}, // faces
        {1, 0, -1},
        {1, 0, 1},
        {-1, 0, 1},
        {-1, 0, -1}, // level edges
    }};
    static constexpr bool flies = false;
};

/// A survey of a cell's surroundings says all that the rule needs, so surveys are what is stored.
template <typename Mode>
class FreeSteps {
public:
    FreeSteps(Terrain& terrain, LayerCursor<std::uint64_t>& stored, Frontier& frontier)
        : terrain_(terrain), stored_(stored), frontier_(frontier), moves_(moves()) {
        const auto key = terrain.key_for_steps(CellBox{{}, {}}.grown(1));
        replays_ = key && frontier.pool.is_windowed();
        if (replays_) {
            stored_.open(*key);
        }
    }

    NodeList list(const Node& origin) {
        const PackedCell cell = origin.cell;
        const Survey around = survey(cell);
        NodeList listed;
        // A flyer probes every cell, and a swimmer only those that it could list.
        for (std::uint32_t left = Mode::flies ? around.passable : around.listed; left != 0; left &= left - 1) {
            const auto direction = static_cast<std::size_t>(std::countr_zero(left));
            const PackedCell neighbour = cell + Mode::offsets[direction];
            Node& node = frontier_.pool.at(neighbour);
            enter(node, terrain_.type(neighbour));
            if ((around.listed >> direction & 1) != 0 && !node.is_closed()) {
                listed.add(&node);
            }
        }
        return listed;
    }

    /// Makes the visit's offers from a stored survey. False, with nothing done, if surveys cannot be stored.
    [[gnu::always_inline]] bool replay(const Visit& visit) {
        if (!replays_) {
            return false;
        }
        const std::uint64_t stored = stored_.get(visit.packed, [this](PackedCell cell) { return pack(survey(cell)); });
        NodePool& pool = frontier_.pool;
        NodeId* const slots = pool.slots_around(pool[visit.id]);
        if constexpr (Mode::flies) {
            // Entering a free cell changes only its type, which is looked up if the cell ends up on the path.
            for (auto dear = static_cast<std::uint32_t>(stored >> 32) & everywhere; dear != 0; dear &= dear - 1) {
                const Move& move = moves_[static_cast<std::size_t>(std::countr_zero(dear))];
                const PackedCell cell = visit.packed.plus_spread(move.packed_offset);
                const NodeType type = (stored & only_walkable_is_dear) != 0 ? NodeType::walkable : terrain_.type(cell);
                enter(pool[pool.claim(slots + move.slot_offset, cell)], type);
            }
        }
        const auto listed = static_cast<std::uint32_t>(stored);
        std::uint32_t tempted = listed == everywhere ? tempt(visit, slots, everywhere) : tempt(visit, slots, listed);
        for (; tempted != 0; tempted &= tempted - 1) {
            const Move& move = moves_[static_cast<std::size_t>(std::countr_zero(tempted))];
            frontier_.take(visit, slots, move, Mode::flies ? Node::type_of_cell : NodeType::water,
                           cost_of(pool[slots[move.slot_offset]]));
        }
        return true;
    }

    /// A swimmer's start is BLOCKED until a neighbour probes it, and a replay's only trace of that is the walk.
    void finish(Node& start) {
        if (!Mode::flies && start.walked > 0) {
            enter(start, NodeType::water);
        }
    }

private:
    static constexpr std::size_t directions = Mode::offsets.size();
    static constexpr std::uint32_t everywhere = (1U << directions) - 1;
    static constexpr std::uint64_t only_walkable_is_dear = 1ULL << 62;

    /// One bit for each direction.
    struct Survey {
        std::uint32_t passable = 0;
        std::uint32_t listed = 0;   ///< unless closed
        std::uint32_t walkable = 0; ///< of the passable ones, like the next
        std::uint32_t costly = 0;
    };

    static std::uint64_t pack(const Survey& around) {
        const std::uint64_t dear = around.walkable | around.costly;
        return 1ULL << 63 | (dear == around.walkable ? only_walkable_is_dear : 0) | dear << 32 | around.listed;
    }

    /// For each direction, the diagonals that pass by it.
    static constexpr auto passers_by = [] {
        const auto is_part = [](int part, int whole) { return part == 0 || part == whole; };
        std::array<std::uint32_t, directions> masks{};
        for (std::size_t part = 0; part < directions; ++part) {
            for (std::size_t whole = 0; whole < directions; ++whole) {
                const Cell a = Mode::offsets[part];
                const Cell b = Mode::offsets[whole];
                masks[part] |= is_part(a.x, b.x) && is_part(a.y, b.y) && is_part(a.z, b.z) ? 1U << whole : 0;
            }
        }
        return masks;
    }();

    static const std::array<Move, directions>& moves() {
        static const auto table = [] {
            std::array<Move, directions> all;
            std::ranges::transform(Mode::offsets, all.begin(), [](Cell offset) { return Move(offset); });
            return all;
        }();
        return table;
    }

    Survey survey(PackedCell cell) {
        Survey around{.passable = everywhere, .listed = everywhere};
#pragma GCC unroll 26
        for (std::size_t direction = 0; direction < directions; ++direction) {
            const PackedCell neighbour = cell + Mode::offsets[direction];
            const std::uint32_t bit = 1U << direction;
            bool passable = false;
            if constexpr (Mode::flies) {
                const NodeType type = terrain_.footing(neighbour).type();
                const float cost = terrain_.cost(type);
                passable = cost >= 0;
                around.walkable |= passable && type == NodeType::walkable ? bit : 0;
                around.costly |= cost > 0 ? bit : 0;
            } else {
                passable = terrain_.is_swimmable(neighbour);
            }
            if (!passable) {
                around.passable &= ~bit;
                around.listed &= ~passers_by[direction];
            }
        }
        return Mode::flies || terrain_.cost(NodeType::water) >= 0 ? around : Survey{};
    }

    void enter(Node& node, NodeType type) {
        NodePool::admit(node, type, terrain_.cost(type));
        // On every probe, so a cell on the ground grows dearer with each neighbour that is expanded.
        if (Mode::flies && type == NodeType::walkable) {
            node.cost += 1;
        }
    }

    float cost_of(const Node& node) const { return Mode::flies ? node.cost : water_cost_; }

    [[gnu::always_inline]] std::uint32_t tempt(const Visit& visit, const NodeId* slots, std::uint32_t listed) {
        std::uint32_t tempted = 0;
#pragma GCC unroll 26
        for (std::size_t done = 1; done <= directions; ++done) {
            const std::size_t direction = directions - done;
            const Cell offset = Mode::offsets[direction];
            const NodeId neighbour = slots[NodePool::slot_offset(offset)];
            // What is not listed is stood in for by the blank record, whose walk means nothing.
            Node& node = frontier_.pool[(listed >> direction & 1) != 0 ? neighbour : 0];
            tempted = 2 * tempted + (Frontier::tempts(visit, node, length_of(offset), cost_of(node)) ? 1 : 0);
        }
        return tempted & listed;
    }

    Terrain& terrain_;
    LayerCursor<std::uint64_t>& stored_;
    Frontier& frontier_;
    const std::array<Move, directions>& moves_;
    float water_cost_ = terrain_.cost(NodeType::water);
    bool replays_ = false;
};

} // namespace mobwise::search
