#pragma once

#include "mobwise/core/thread_pool.hpp"
#include "mobwise/wildlife/scene_state.hpp"

namespace mobwise::wildlife {

/// The game serves four searches a second and lets ten wait, however large the world. Here each 64 creatures
/// bring that much, so that a large population does not starve.
class SearchQueue {
public:
    /// One that finds the queue full is answered empty at once.
    void ask(SceneState& scene, Creature& creature, const deed::Search& search);
    /// Once a step. `benches` has one for each of the pool's threads.
    void serve(SceneState& scene, ThreadPool& pool, std::span<const std::unique_ptr<Workbench>> benches);

private:
    struct Request {
        CreatureId who;
        int asked_at;
        deed::Search search;
        Route route;
    };

    std::vector<Request> waiting_;
    std::size_t credit_ = SIZE_MAX / 2; ///< in fifths of a search
};

} // namespace mobwise::wildlife
