#include "mobwise/navigation/planner.hpp"

namespace mobwise {

Planner::Result Planner::plan(Searcher& searcher, const World& world, Traveller& traveller, const Situation& situation,
                              const PathRequest& request, bool following, Path& out) {
    // Reuse asks only where the path was aimed: not whether it gets there, nor what reach is wanted now.
    if (following && target_ && searcher.would_aim_at(world, traveller, situation, request, *target_)) {
        return Result::reused;
    }
    searcher.find(world, traveller, situation, request, out);
    if (!out.found()) {
        return Result::none;
    }
    target_ = out.target;
    reach_ = request.reach;
    if (traveller.mode == TravelMode::amphibious) {
        traveller.costs[NodeType::water] = 0;
    }
    if (traveller.wades_when_pressed) {
        traveller.costs[NodeType::water] = -1;
    }
    return Result::searched;
}

bool steers(const MobKind& rider, bool mount_has_ai) {
    return rider.can_steer && mount_has_ai;
}

const Costs& costs_read_by(const Traveller& rider, const Traveller* steered) {
    return steered != nullptr && steered->stands_on_lava ? steered->costs : rider.costs;
}

void trim_for_cauldrons(Reader& reader, Path& path) {
    for (std::size_t index = 0; index < path.nodes.size(); ++index) {
        PathNode& node = path.nodes[index];
        if (!reader.at(node.cell).is(Trait::cauldron)) {
            continue;
        }
        ++node.cell.y;
        if (index + 1 < path.nodes.size()) {
            if (PathNode& next = path.nodes[index + 1]; next.cell.y < node.cell.y) {
                next = {{next.cell.x, node.cell.y, next.cell.z}, node.type, node.cost};
            }
        }
    }
}

} // namespace mobwise
