// The wildlife's own path search, for walkers (docs/rules/wildlife.md, "The search").
#pragma once

#include "mobwise/wildlife/species.hpp"
#include "mobwise/wildlife/terrain.hpp"
#include "mobwise/world/sweep.hpp"

namespace mobwise::wildlife {

struct Route {
    std::vector<Vec3> waypoints; ///< the last first, without the start; it may fall short of the goal
    int expanded = 0;
};

/// One thread's. Keep it, and only the answers are allocated.
class RouteSearch {
public:
    static constexpr int most_nodes = 100'000;

    explicit RouteSearch(Terrain& terrain) : terrain_(terrain) {}

    Route find(const Figures& walker, Vec3 start, Vec3 goal, int budget);

private:
    struct Node {
        Vec3 position;
        PackedCell cell;
        double cost = 0;
        std::uint32_t parent = 0;
        bool is_closed = false;
    };

    struct Offer {
        float total;
        std::uint32_t node;

        /// The heap gives the least first, and of equals the latest.
        bool operator<(const Offer& other) const {
            return total != other.total ? total > other.total : node < other.node;
        }
    };

    void expand(std::uint32_t from);
    /// The table's entry for a place: one more than its node's number, or 0.
    std::uint32_t& entry_for(PackedCell cell);
    std::optional<double> floor_beside(Cell cell) const;
    bool has_room(Vec3 from, Vec3 to, std::size_t samples);
    bool is_straight_walk(Vec3 from, Vec3 to) const;
    std::vector<Vec3> smoothed(std::uint32_t last) const;

    Terrain& terrain_;
    const Figures* walker_ = nullptr;
    Vec3 goal_;
    bool has_oversize_ = false; ///< near the node in hand
    std::vector<Node> nodes_;
    std::vector<Offer> frontier_;
    std::vector<std::uint32_t> table_;
};

} // namespace mobwise::wildlife
