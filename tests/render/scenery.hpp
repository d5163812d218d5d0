#pragma once

#include "mobwise/render/drawing.hpp"
#include "support/worlds.hpp"

namespace mobwise::testing {

/// A hut from 0,0 to 8,6 on endless grass, with a roof of gold and a door in its south wall at x = 4.
inline std::shared_ptr<World> world_with_hut() {
    auto world = flat_world("grass_block");
    world->fill({{0, 64, 0}, {8, 66, 6}}, block("oak_planks"));
    world->fill({{1, 64, 1}, {7, 66, 5}}, block("air"));
    world->fill({{0, 67, 0}, {8, 67, 6}}, block("gold_block"));
    world->set({4, 64, 6}, block("oak_door[half=lower]"));
    world->set({4, 65, 6}, block("oak_door[half=upper]"));
    return world;
}

/// A straight trail with its start and target.
inline Drawing walk(Cell from, Cell to) {
    return {.trails = {{{base_of(from), base_of(to)}, "path", palette::blue}},
            .markers = {{base_of(from), Mark::start, "start", palette::purple},
                        {base_of(to), Mark::target, "target", palette::vermilion}}};
}

} // namespace mobwise::testing
