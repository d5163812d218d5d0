#include <mobwise/navigation/searcher.hpp>
#include <mobwise/world/custom_blocks.hpp>

#include <cstdio>

int main() {
    const mobwise::CustomBlocks blocks({{.name = "rock"}});
    mobwise::World world(nullptr, {}, nullptr, blocks.registry());
    world.fill({{0, 0, 0}, {15, 0, 15}}, blocks["rock"]);
    world.fill({{4, 1, 0}, {4, 2, 3}}, blocks["rock"]);
    const mobwise::Cell goal{8, 1, 1};
    const mobwise::Path path = mobwise::Searcher().find(world, {.width = 0.8f, .height = 1.2f},
                                                        {.position = {1.5, 1, 1.5}, .on_ground = true}, {{&goal, 1}});
    std::printf("%zu nodes, %s\n", path.nodes.size(), path.reached() ? "reached" : "fell short");
}
