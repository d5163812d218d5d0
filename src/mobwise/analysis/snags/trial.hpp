// Lets the real body walk a plan, and says what stopped it.
#pragma once

#include "mobwise/analysis/snags/culprit.hpp"
#include "mobwise/analysis/subject.hpp"
#include "mobwise/mobs/walk.hpp"

namespace mobwise {

/// A step that the planner accepts, and that the body failed to make.
struct Snag {
    Culprit culprit;
    Cell from; ///< the step's two nodes
    Cell to;
    Walk::Ending ending = Walk::Ending::stuck;
    Vec3 end; ///< where the body ended up
    int ticks = 0;
};

/// Walks any number of plans in one world, which it leaves as it is. For one thread.
class Trial {
public:
    /// The kind must outlive it.
    Trial(std::shared_ptr<const World> world, const MobKind& kind);

    /// Whether the kind's movement is modelled. If not, `snag_on` throws an `Error`.
    static bool can_walk(const MobKind& kind) { return try_find_gait(kind) != nullptr; }

    /// Puts a new mob at `start`, and has it follow the plan. Nothing if it gets to the end.
    std::optional<Snag> snag_on(Path plan, Vec3 start);

private:
    Walk follow(const Path& plan, Vec3 start);

    std::shared_ptr<const World> world_;
    const MobKind& kind_;
    Reader reader_;
    std::optional<LoneMob> walker_;
    std::uint64_t edition_ = 0; ///< of the walker's world before it opened any door
};

/// A plan through these nodes that counts as arriving.
template <typename TypeOf>
Path plan_through(std::span<const Cell> nodes, TypeOf&& type_of) {
    Path plan{.outcome = Outcome::reached, .target = nodes.back()};
    for (const Cell node : nodes) {
        plan.nodes.push_back({node, type_of(node)});
    }
    return plan;
}

} // namespace mobwise
