// One search from its start to its path (docs/rules/navigation.md, "The search").
#pragma once

#include "mobwise/navigation/search/frontier.hpp"
#include "mobwise/navigation/search/terrain.hpp"
#include "mobwise/navigation/searcher.hpp"

namespace mobwise::search {

class Search {
public:
    struct Order {
        Cell start;
        std::span<const Cell> targets;
        int reach;
        float path_length;
        int budget;
        SearchObserver* observer;
    };

    /// Must be open before a search.
    Terrain& terrain() { return terrain_; }

    void run(const Order& order, Path& out);
    std::vector<PathNode> neighbours_of(Cell start);

private:
    /// Calls `use(steps)` with the expansion of the traveller's mode.
    template <typename Use>
    auto with_steps(Use&& use);
    /// False if the search outgrew the window, and must be run again without one.
    template <typename Steps>
    bool explore(Steps& steps, const Order& order, Path& out);
    template <typename Steps>
    void expand_by_rule(Steps& steps, NodeId id, float g);

    void begin(Cell start, bool windowed);
    float distance_from_start(const Node& node);
    /// `arrival` is the visited node that reached a target, or the blank one.
    void conclude(NodeId arrival, Path& out);
    void trace(NodeId end, Path& out);
    PathNode describe(const Node& node);

    Terrain terrain_;
    LayerCursor<std::uint64_t> stored_steps_{terrain_.reader()};
    Frontier frontier_;
};

} // namespace mobwise::search
