#include "mobwise/analysis/why/way_check.hpp"

#include "mobwise/analysis/reach/cell_map.hpp"

#include <queue>

namespace mobwise {
namespace {

using Result = WayCheck;

/// With a greater reach the cells that count as arriving are too many to flood back from.
constexpr int greatest_reach_back = 8;

/// Floods from the start towards the target, and back from the target. Whichever runs dry shows that there is no way,
/// which is how a pen in an endless plain is known to be shut.
class TwoFloods {
public:
    explicit TwoFloods(Inquiry& inquiry)
        : map_(inquiry.map), destination_(inquiry.destination), bounds_(inquiry.world->bounds()) {
        const PathNode& start = inquiry.path.nodes.front();
        bounds_ = bounds_.joined({start.cell, start.cell});
        for (const Cell target : destination_.targets) {
            bounds_ = bounds_.joined({target, target});
        }
        // Beyond this there is only air, and no way that a flyer lacks inside.
        const Cell size = map_.footprint({}).size();
        bounds_ = bounds_.grown(std::max(size.x, size.y) + 2).intersection(limits::world);
        advance_to(start.cell, map_.needs_floor() && map_.cost(map_.type(start.cell)) < 0);
    }

    Result forward(int most_cells) {
        while (!has_met_ && !ahead_.empty() && std::ssize(reached) < most_cells) {
            const Entry next = ahead_.top();
            ahead_.pop();
            for (const StepMap::Step& step : map_.steps_from(next.cell, next.is_forbidden)) {
                if ((marks_[step.to] & from_start) == 0 && bounds_.contains(step.to.cell())) {
                    advance_to(step.to.cell(), step.is_forbidden);
                }
            }
        }
        return result(ahead_.empty());
    }

    Result backward(int most_cells) {
        if (destination_.reach > greatest_reach_back || forbidden_ahead()) {
            return Result::undecided;
        }
        if (behind_.empty()) {
            for (const Cell target : destination_.targets) {
                CellBox{target, target}.grown(destination_.reach).for_each([&](Cell cell) {
                    if (destination_.contains(cell) && is_unseen_node(cell)) {
                        go_back_to(cell);
                    }
                });
            }
        }
        while (!has_met_ && done_behind_ < behind_.size() && std::ssize(behind_) < most_cells) {
            add_sources_of(behind_[done_behind_++]);
        }
        return result(done_behind_ == behind_.size());
    }

    std::vector<Cell> reached;

private:
    static constexpr std::uint8_t from_start = 1;
    static constexpr std::uint8_t from_target = 2;

    struct Entry {
        std::int64_t rank;
        PackedCell cell;
        bool is_forbidden;

        bool operator<(const Entry& other) const { return rank > other.rank; }
    };

    Result result(bool has_run_dry) const {
        if (has_met_) {
            return Result::way;
        }
        return has_run_dry ? Result::no_way : Result::undecided;
    }

    /// The flood back cannot follow forbidden nodes, so they all come first on the way forward.
    bool forbidden_ahead() const { return !ahead_.empty() && ahead_.top().is_forbidden; }

    void advance_to(Cell cell, bool is_forbidden) {
        has_met_ = has_met_ || (marks_[cell] |= from_start) != from_start || destination_.contains(cell);
        reached.push_back(cell);
        ahead_.push({is_forbidden ? -1 : destination_.distance_squared_from(cell), PackedCell(cell), is_forbidden});
    }

    void go_back_to(Cell cell) {
        has_met_ = has_met_ || (marks_[cell] |= from_target) != from_target;
        behind_.push_back(cell);
    }

    bool is_unseen_node(Cell cell) {
        return bounds_.contains(cell) && map_.is_node(cell) && (marks_[cell] & from_target) == 0;
    }

    void add_sources_of(Cell node) {
        const auto try_source = [&](Cell source) {
            if (is_unseen_node(source)) {
                const auto steps = map_.steps_from(PackedCell(source));
                if (std::ranges::find(steps, PackedCell(node), &StepMap::Step::to) != steps.end()) {
                    go_back_to(source);
                }
            }
        };
        if (!map_.needs_floor()) {
            for (const Cell face : face_offsets) {
                try_source(node + face);
            }
            return;
        }
        // A step ends at the foot of a drop through air, or of a column of water.
        Cell top = node;
        while (top.y < bounds_.max.y &&
               (map_.type(top.above()) == NodeType::water ||
                (map_.type(top.above()) == NodeType::open && top.y - node.y < map_.traveller().max_fall))) {
            top = top.above();
        }
        const int climb = static_cast<int>(map_.highest_climb());
        CellBox{node - Cell{1, climb, 1}, top + Cell{1, 1, 1}}.for_each(try_source);
    }

    StepMap& map_;
    const Destination& destination_;
    CellBox bounds_;
    CellMap<std::uint8_t> marks_;
    std::priority_queue<Entry> ahead_;
    std::vector<Cell> behind_;
    std::size_t done_behind_ = 0;
    bool has_met_ = false;
};

} // namespace

WayCheck check_for_way(Inquiry& inquiry) {
    TwoFloods floods(inquiry);
    Result result = Result::undecided;
    // A cell costs several times more on the way back.
    for (const int cells : {limits::way_cells / 400, limits::way_cells / 20, limits::way_cells}) {
        result = result == Result::undecided ? floods.forward(cells) : result;
        result = result == Result::undecided ? floods.backward(cells / 4) : result;
    }
    inquiry.reached = std::move(floods.reached);
    return result;
}

} // namespace mobwise
