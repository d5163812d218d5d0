#include "mobwise/navigation/search/ground_steps.hpp"

namespace mobwise::search {
namespace {

using Code = GroundSteps::Code;

/// Runs the rule on a search's own records.
class LiveRecords {
public:
    using Record = Node;
    static constexpr bool are_for_storing = false;

    explicit LiveRecords(NodePool& pool) : pool_(pool) {}

    Node* admit(PackedCell cell, NodeType type, float cost) { return pool_.admit(cell, type, cost); }
    Node* reject(PackedCell cell) { return pool_.reject(cell); }
    Node* seal(PackedCell cell, NodeType type) { return pool_.seal(cell, type); }
    void depends_on_stance() {}

    void list(std::size_t /*direction*/, Node* node) {
        if (node->cost < 0) {
            pool_.watch(*node);
        }
        listed.add(node);
    }

    NodeList listed;

private:
    NodePool& pool_;
};

/// Runs the rule as if every record were new, and notes what it does in each direction.
class Recorder {
public:
    struct Record {
        PackedCell cell;
        float cost;
        NodeType type;

        /// A sealed record is never listed anyway, since its cost is negative and the origin's is not.
        static bool is_closed() { return false; }
    };

    static constexpr bool are_for_storing = true;

    explicit Recorder(PackedCell origin) : origin_(origin) { codes_.fill(Code::nothing); }

    Record* admit(PackedCell cell, NodeType type, float cost) {
        Record* record = &records_[count_ % records_.size()];
        ++count_;
        *record = {cell, cost, type};
        return record;
    }
    Record* reject(PackedCell cell) { return bar(cell, NodeType::blocked, Code::reject); }
    Record* seal(PackedCell cell, NodeType type) { return bar(cell, type, Code::seal); }
    void depends_on_stance() { storable_ = false; }
    void list(std::size_t direction, Record* record) {
        note(direction, record->cell, static_cast<std::uint8_t>(record->type));
    }

    std::optional<std::uint64_t> steps() const {
        const bool storable = storable_ && count_ <= records_.size();
        return storable ? std::optional(std::bit_cast<std::uint64_t>(codes_)) : std::nullopt;
    }

private:
    Record* bar(PackedCell cell, NodeType type, std::uint8_t what) {
        const Cell offset{cell.x() - origin_.x(), 0, cell.z() - origin_.z()};
        note(static_cast<std::size_t>(std::ranges::find(compass, offset) - compass.begin()), cell, what);
        return admit(cell, type, -1);
    }

    void note(std::size_t direction, PackedCell cell, std::uint8_t what) {
        const int rise = cell.y() - origin_.y();
        if (rise < Code::lowest_rise || rise > Code::highest_rise) [[unlikely]] {
            storable_ = false;
        }
        codes_[direction] = Code::of(rise, what);
    }

    PackedCell origin_;
    std::array<std::uint8_t, 8> codes_;
    bool storable_ = true;
    std::size_t count_ = 0;
    /// Enough for any steps that can be stored; a deeper sink goes round again and is not stored.
    std::array<Record, 64> records_;
};

} // namespace

GroundSteps::Moves::Moves(bool level) {
    for (std::size_t index = 0; index < all.size(); ++index) {
        const std::size_t direction = index % 8;
        const std::size_t first_code = index / 8 << 5;
        const Move& move = all[index] = Move(compass[direction].above(Code::rise(first_code)), level);
        std::fill_n(&hops[direction][first_code], node_type_count, Hop{move.slot_offset, move.step});
    }
}

const GroundSteps::Moves& GroundSteps::moves(bool level) {
    static const std::array both{Moves(false), Moves(true)};
    return both[level ? 1 : 0];
}

GroundSteps::GroundSteps(Terrain& terrain, LayerCursor<std::uint64_t>& stored, Frontier& frontier)
    : terrain_(terrain), stored_(stored), frontier_(frontier), moves_(moves(terrain.traveller().climbs_for_free)) {
    const Traveller& traveller = terrain.traveller();
    // What a sink costs a mob that shuns water depends on all that happened to the record before.
    const bool has_history = !traveller.floats && terrain.cost(NodeType::water) < 0;
    if (traveller.mode != TravelMode::ground || traveller.prefers_shallow_water || has_history ||
        !frontier.pool.is_windowed()) {
        return;
    }
    // A sink looks one cell past its end, and a headroom test up to two past the footprint of the highest climb.
    const int climbs = static_cast<int>(std::max(1.0f, traveller.step_height));
    if (const auto key = terrain.key_for_steps({{-1, Code::lowest_rise - 1, -1}, {1, climbs + 2, 1}})) {
        replays_ = true;
        stored_.open(*key);
        std::ranges::copy(terrain.costs().values, costs_.begin());
    }
}

NodeList GroundSteps::list(const Node& origin) {
    LiveRecords records(frontier_.pool);
    GroundRule rule(terrain_, records, origin);
    rule.list_around();
    if (terrain_.traveller().mode == TravelMode::amphibious) {
        rule.list_above_and_below();
    }
    if (terrain_.traveller().prefers_shallow_water) {
        const int deep = terrain_.dimension().sea_level - 10;
        for (Node* node : records.listed) {
            // This stays on the record, so it mounts each time that the node is listed.
            node->cost += node->type == NodeType::water && node->cell.y() < deep ? 1.0f : 0.0f;
        }
    }
    return records.listed;
}

std::uint64_t GroundSteps::record(PackedCell cell) {
    Recorder recorder(cell);
    const Recorder::Record origin{cell, 0, NodeType::walkable};
    GroundRule(terrain_, recorder, origin).list_around();
    return recorder.steps().value_or(not_stored);
}

void GroundSteps::replay_side_effects(const Node& origin, std::uint64_t steps) {
    NodePool& pool = frontier_.pool;
    const auto codes = std::bit_cast<std::array<std::uint8_t, 8>>(steps);
    for (std::size_t direction = 0; direction < compass.size(); ++direction) {
        const std::uint8_t what = codes[direction] & Code::type_mask;
        if (what < Code::reject) {
            continue;
        }
        const Move& move = moves_.of(direction, codes[direction]);
        const PackedCell cell = origin.cell.plus_spread(move.packed_offset);
        const NodeId id = pool.slot(origin, move.slot_offset);
        // Any admission undoes a rejection, so a cell without a record needs none; and one seal is as good as two.
        if (what == Code::reject && id != 0) {
            pool.reject(cell);
        } else if (what == Code::seal && !pool.nodes()[id].sealed) {
            pool.seal(cell, terrain_.footing(cell).type());
        }
    }
}

} // namespace mobwise::search
