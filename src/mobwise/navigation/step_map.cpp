#include "mobwise/navigation/step_map.hpp"

#include "mobwise/navigation/search/endpoints.hpp"

namespace mobwise {

/// Runs the walker's rule on records that are all new. A probe keeps to its column, so one record for each will do.
class StepMap::Records {
public:
    struct Record {
        PackedCell cell;
        float cost;
        NodeType type;
        bool is_sealed;

        bool is_closed() const { return is_sealed; }
    };

    static constexpr bool are_for_storing = false;

    Records(PackedCell origin, std::span<Step> steps) : origin_(origin), steps_(steps) {}

    Record* admit(PackedCell cell, NodeType type, float cost) { return put({cell, std::max(cost, 0.0f), type, false}); }
    Record* reject(PackedCell cell) { return put({cell, -1, NodeType::blocked, false}); }
    Record* seal(PackedCell cell, NodeType type) { return put({cell, -1, type, true}); }
    void depends_on_stance() {}
    void list(std::size_t /*direction*/, const Record* record) { steps_[count_++] = {record->cell, record->cost < 0}; }

    std::span<const Step> listed() const { return steps_.first(count_); }

private:
    Record* put(const Record& record) {
        constexpr int own_column = 4;
        const int column = own_column + record.cell.x() - origin_.x() + 3 * (record.cell.z() - origin_.z());
        const bool is_overhead = column == own_column && record.cell.y() > origin_.y();
        return &(records_[is_overhead ? records_.size() - 1 : static_cast<std::size_t>(column)] = record);
    }

    PackedCell origin_;
    std::span<Step> steps_;
    std::size_t count_ = 0;
    std::array<Record, 10> records_;
};

void StepMap::open(const World& world, const Traveller& traveller, const Situation& situation) {
    traveller_ = traveller;
    situation_ = situation;
    terrain_.open(world, traveller_, situation_);
}

Cell StepMap::start(JavaRandom random) {
    return search::choose_start(terrain_, random);
}

std::span<const StepMap::Step> StepMap::steps_from(PackedCell node, bool is_forbidden) {
    if (!needs_floor()) {
        std::size_t count = 0;
#pragma GCC unroll 6
        for (const Cell face : face_offsets) {
            steps_[count] = {node + face, false};
            count += cost(terrain_.type(node + face)) >= 0 ? 1 : 0;
        }
        return {steps_.data(), count};
    }
    Records records(node, steps_);
    const Records::Record origin{node, is_forbidden ? -1.0f : 0.0f, NodeType::walkable, false};
    search::GroundRule rule(terrain_, records, origin);
    rule.list_around();
    if (traveller_.mode == TravelMode::amphibious) {
        rule.list_above_and_below();
    }
    return records.listed();
}

} // namespace mobwise
