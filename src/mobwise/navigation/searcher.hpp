// The game's path search: the same nodes, the same visits and the same winner of every tie.
#pragma once

#include "mobwise/core/random.hpp"
#include "mobwise/navigation/path.hpp"
#include "mobwise/navigation/traveller.hpp"

#include <memory>
#include <span>

namespace mobwise {

/// Told of each node as the search takes it from the queue.
class SearchObserver {
public:
    virtual ~SearchObserver() = default;
    /// Forget the visits so far: the search begins, or begins again.
    virtual void on_start() = 0;
    virtual void on_visit(const PathNode& node, float cost_so_far) = 0;
};

struct PathRequest {
    /// The game's three ways in. Only `exact` leaves a ground mob's target where it is.
    enum class Aim : std::uint8_t { cell, entity, exact };

    std::span<const Cell> targets; ///< must outlive the call
    int reach = 1;                 ///< the Manhattan distance that counts as arrival
    /// `cell` and `entity` are taken as `exact` when there are several targets or a `range`.
    Aim aim = Aim::cell;
    std::optional<float> range; ///< replaces the mob's path length, but not its allowance
    float visit_multiplier = 1;
    JavaRandom* random = nullptr; ///< the mob's own, from which a small flyer may draw its start; seed 0 if null
    SearchObserver* observer = nullptr;
};

/// The first step of a search.
struct FirstStep {
    Cell start;
    std::vector<PathNode> neighbours;
};

/// Scratch space for searches. Keep one for each thread; it serves any worlds and mobs, and pins the sections that it
/// last read. What it learns about a world is stored in that world, for every searcher.
class Searcher {
public:
    Searcher();
    Searcher(Searcher&&) noexcept;
    Searcher& operator=(Searcher&&) noexcept;
    ~Searcher();

    /// Throws an `Error` for a figure or a place outside `limits`, and for two targets that the game cannot tell apart.
    void find(const World& world, const Traveller& traveller, const Situation& situation, const PathRequest& request,
              Path& out);
    Path find(const World& world, const Traveller& traveller, const Situation& situation, const PathRequest& request);

    /// Where the game moves a request's one target before it searches; nothing if the target's chunk is not loaded.
    std::optional<Cell> adjusted_target(const World& world, const Traveller& traveller, Cell target);

    /// Whether `find` would search, and with `target` among its targets once the game has moved them.
    bool would_aim_at(const World& world, const Traveller& traveller, const Situation& situation,
                      const PathRequest& request, Cell target);

    /// The type of each cell to this mob, as a search from here would see it.
    std::vector<NodeType> node_types(const World& world, const Traveller& traveller, const Situation& situation,
                                     std::span<const Cell> cells);

    /// The start node and its neighbour list, whether or not the mob is able to search.
    FirstStep first_step(const World& world, const Traveller& traveller, const Situation& situation,
                         JavaRandom* random = nullptr);

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Whether the mob's mode lets it search in this situation.
bool is_able_to_search(const Traveller& traveller, const Situation& situation);

} // namespace mobwise
