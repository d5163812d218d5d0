// One request under examination: what the parts of `explain_path` share.
#pragma once

#include "mobwise/analysis/why/why.hpp"
#include "mobwise/navigation/step_map.hpp"

namespace mobwise {

/// Cells to come within a Manhattan distance of.
struct Destination {
    std::vector<Cell> targets;
    int reach = 0;

    bool contains(Cell node) const {
        return std::ranges::any_of(targets, [&](Cell target) { return manhattan_distance(node, target) <= reach; });
    }
    std::int64_t distance_squared_from(Cell node) const {
        std::int64_t least = INT64_MAX;
        for (const Cell target : targets) {
            least = std::min(least, distance_squared(node, target));
        }
        return least;
    }
};

struct Inquiry {
    /// All must outlive it. Runs the search.
    Inquiry(Searcher& own_searcher, const std::shared_ptr<const World>& own_world, const Subject& subject,
            const PathRequest& own_request);

    /// The request again, in another world.
    Path search_in(const World& other) const;
    /// The request again, by another traveller or with other limits.
    Path search_with(Traveller traveller, Finding::Allowance limits) const;
    std::shared_ptr<World> edited(std::span<const BlockEdit> edits) const;

    bool is_target_moved() const { return request.targets.size() == 1 && request.targets[0] != path.target; }
    std::string block_words(Cell cell) const { return one_block_in_words(world->registry(), world->block(cell)); }

    Searcher& searcher;
    const std::shared_ptr<const World>& world;
    const Subject& mob;
    const PathRequest& request;
    std::string name;   ///< "baby zombie"
    std::string a_name; ///< "a baby zombie"
    Finding::Allowance allowance;
    Path path;
    Destination destination;   ///< after the game's move
    std::vector<Cell> reached; ///< by `check_for_way`; not all that can be, if it found the target shut in
    StepMap map;
};

/// Along the nodes, in blocks.
double length_of(const Path& path);

} // namespace mobwise
