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
    static constexpr std::array<std::size_t, 3> runs{0, 6, 18};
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
    static constexpr std::array<std::size_t, 2> runs{0, 6};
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
        for_each_bit(Mode::flies ? around.passable : around.listed, [&](std::size_t direction) {
            const PackedCell neighbour = cell + Mode::offsets[direction];
            Node& node = frontier_.pool.at(neighbour);
            enter(node, Mode::flies ? terrain_.footing(neighbour).type() : NodeType::water);
            if ((around.listed >> direction & 1) != 0 && !node.is_closed()) {
                listed.add(&node);
            }
        });
        return listed;
    }

    /// Makes the visit's offers from a stored survey. False, with nothing done, if surveys cannot be stored.
    [[gnu::always_inline]] bool replay(const Visit& visit) {
        if (!replays_) {
            return false;
        }
        const std::uint64_t stored =
            stored_.get(visit.node.cell, [this](PackedCell cell) { return pack(survey(cell)); });
        const auto listed = static_cast<std::uint32_t>(stored);
        const auto dear = Mode::flies ? static_cast<std::uint32_t>(stored >> 32) & everywhere : 0;
        if (Mode::flies && (stored & only_walkable_is_dear) != 0) {
            enter_dear(visit.node, dear, [](PackedCell) { return NodeType::walkable; });
        } else if (Mode::flies) {
            enter_dear(visit.node, dear, [&](PackedCell cell) { return terrain_.footing(cell).type(); });
        }
        const auto own_cost = [water = water_cost_](const Node& node) { return Mode::flies ? node.cost : water; };
        const auto open_cost = [water = water_cost_](const Node&) { return Mode::flies ? 0 : water; };
        const NodeId* const slots = &frontier_.pool.slot(visit.node, 0);
        // Open air and open water get a copy with no tests in it.
        std::uint32_t tempted = listed == everywhere && dear == 0
                                    ? tempt<true>(visit.nodes, slots, visit.g, visit.walked, listed, open_cost)
                                    : tempt<false>(visit.nodes, slots, visit.g, visit.walked, listed, own_cost);
        if (visit.walked + longest_step >= frontier_.path_length) {
            tempted = within_range(visit, tempted);
        }
        for_each_bit(tempted, [&](std::size_t direction) __attribute__((always_inline)) {
            frontier_.take(visit, moves_[direction], [&](Node& node) {
                node.type = Mode::flies ? Node::type_of_cell : NodeType::water;
                return node.cost = own_cost(node);
            });
        });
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
    static constexpr float longest_step = 1.75f;
    static constexpr std::uint64_t only_walkable_is_dear = 1ULL << 62;

    /// One bit for each direction.
    struct Survey {
        std::uint32_t passable = 0;
        std::uint32_t listed = 0;   ///< unless closed
        std::uint32_t walkable = 0; ///< of the passable ones
        std::uint32_t costly = 0;   ///< of the other passable ones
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
        const auto bar = [&](std::size_t direction) {
            around.passable &= ~(1U << direction);
            around.listed &= ~passers_by[direction];
        };
        if constexpr (Mode::flies) {
            const Terrain::Cube cube = terrain_.footings_around(cell);
            const NodeType plain = terrain_.cost(NodeType::open) == 0 ? NodeType::open : Node::type_of_cell;
            if (plain == NodeType::open && cube.is_open_air()) {
                return around;
            }
#pragma GCC unroll 26
            for (std::size_t direction = 0; direction < directions; ++direction) {
                const Footing footing = cube.at(Mode::offsets[direction]);
                if (footing.type() == plain) [[likely]] {
                    continue;
                }
                const float cost = terrain_.cost(footing.type());
                if (cost < 0) {
                    bar(direction);
                } else if (footing.type() == NodeType::walkable) {
                    around.walkable |= 1U << direction;
                } else if (cost > 0) {
                    around.costly |= 1U << direction;
                }
            }
        } else if (water_cost_ < 0) {
            return {};
        } else {
            terrain_.for_unswimmable(cell, Mode::offsets, bar);
        }
        return around;
    }

    void enter(Node& node, NodeType type) {
        NodePool::admit(node, type, terrain_.cost(type));
        // On every probe, so a cell on the ground grows dearer with each neighbour that is expanded.
        if (Mode::flies && type == NodeType::walkable) {
            node.cost += 1;
        }
    }

    /// Entering any other cell changes only its type, which is looked up if the cell ends up on the path.
    template <typename TypeOf>
    void enter_dear(const Node& origin, std::uint32_t dear, TypeOf type_of) {
        NodePool& pool = frontier_.pool;
        const Nodes nodes = pool.nodes();
        for_each_bit(dear, [&](std::size_t direction) {
            const Move& move = moves_[direction];
            const PackedCell cell = origin.cell.plus_spread(move.packed_offset);
            const NodeId id = pool.slot(origin, move.slot_offset);
            enter(nodes[id != 0 ? id : pool.add(nodes, origin, move.slot_offset, cell)], type_of(cell));
        });
    }

    /// The directions come in runs of equal step, the shortest first.
    std::uint32_t within_range(const Visit& visit, std::uint32_t tempted) {
#pragma GCC unroll 3
        for (const std::size_t first : Mode::runs) {
            if (tempted >> first != 0 && !frontier_.is_in_range(visit.walked + moves_[first].step)) {
                return tempted & ((1U << first) - 1);
            }
        }
        return tempted;
    }

    /// Tests every direction before any is taken, since no branch here could be predicted.
    template <bool Everywhere, typename CostOf>
    [[gnu::noinline]] static std::uint32_t tempt(Nodes nodes, const NodeId* slots, float g, float walked,
                                                 std::uint32_t listed, CostOf cost_of) {
        std::uint32_t tempted = 0;
#pragma GCC unroll 26
        for (std::size_t done = 1; done <= directions; ++done) {
            const std::size_t direction = directions - done;
            const Cell offset = Mode::offsets[direction];
            const float step = std::sqrt(static_cast<float>(distance_squared(offset, {})));
            // The blank record stands in for what is not listed. A face that is not listed has no use for its walk.
            const bool counts = Everywhere || (listed >> direction & 1) != 0 || (Mode::flies && step == 1);
            Node& node = nodes[slots[NodePool::slot_offset(offset)] & (counts ? ~NodeId{0} : 0)];
            tempted += tempted + (Frontier::tempts(node, walked + step, g + step + cost_of(node)) ? 1 : 0);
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
