#pragma once

#include "mobwise/navigation/environment.hpp"
#include "mobwise/navigation/searcher.hpp"
#include "mobwise/world/sweep.hpp"

namespace mobwise {

/// One thread's scratch space for moving mobs. It serves any number of them, and is large: keep it.
struct Workspace {
    Workspace() = default;
    Workspace(const Workspace&) = delete;
    Workspace& operator=(const Workspace&) = delete;

    /// Required before the first use, and after each edit of the world.
    void open(const World& world) { reader.open(world); }

    Reader reader;
    Environment environment{reader};
    Searcher searcher;
    Obstacles obstacles;
    Path planned; ///< the result of the latest search
    std::int64_t game_time = 0;
    std::int64_t searches = 0; ///< made so far
    std::int64_t visited = 0;  ///< nodes, in all of them
};

} // namespace mobwise
