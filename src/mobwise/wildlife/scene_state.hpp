// What a habitat is made of, shared by its turns and its referee.
#pragma once

#include "mobwise/simulation/items.hpp"
#include "mobwise/simulation/stage.hpp"
#include "mobwise/wildlife/hooks.hpp"
#include "mobwise/wildlife/outbox.hpp"
#include "mobwise/wildlife/physics.hpp"
#include "mobwise/wildlife/population.hpp"
#include "mobwise/wildlife/route_search.hpp"

namespace mobwise::wildlife {

/// One thread's tools.
struct Workbench {
    Reader reader;
    Terrain terrain{reader};
    Physics physics;
    RouteSearch search{terrain};
    Outbox outbox;
};

struct SceneState {
    SceneState(std::shared_ptr<World> world, const Clock& clock) : stage(std::move(world), clock) {}

    Stage stage;
    Population population;
    Items items;
    Senses senses{items};
    Hooks hooks;

    int step() const { return static_cast<int>(stage.tick()); }
    Self self(Creature& creature, Workbench& bench) const {
        return {creature, step(), senses, hooks, bench.terrain, bench.outbox};
    }
};

} // namespace mobwise::wildlife
