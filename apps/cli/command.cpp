#include "command.hpp"

namespace mobwise::cli {

Options world_options() {
    using enum Option::Kind;
    return {
        {"world", text, "world", "A schematic, a world folder, or a scene (.toml or .json)", "FILE", true},
        {"--origin", place, "origin", "Where a schematic's lowest corner stands (default: 0,0,0)", "X,Y,Z"},
        {"--dimension", text, "dimension", "overworld (default), nether, end, or a data pack's", "NAME"},
        {"--map", names, "block_map", "The block to use for an unknown or modded one; repeatable", "NAME=BLOCK"},
        {"--edit", edits, "edits", "What if: 3,64,7=stone, or 3,64,7..5,66,7=air for a box; repeatable", "X,Y,Z=BLOCK"},
        memory_option,
    };
}

Options mob_options() {
    using enum Option::Kind;
    return {
        {"--mob", text, "mob", "Which mob; `mobwise mobs` lists them", "NAME"},
        {"--from", place, "from", "Where its feet are; whole numbers stand it in the middle of that block", "X,Y,Z"},
        {"--baby,!--adult", flag, "state.baby", "Its age (default: adult)"},
        {"--size", number, "state.size", "Of a slime, magma cube, pufferfish or salmon", "N"},
        {"--follow-range", number, "state.follow_range", "Replaces its follow range attribute", "BLOCKS"},
        {"--step-height", number, "state.step_height", "Replaces its step height", "BLOCKS"},
        {"--doors,!--no-doors", flag, "state.can_open_doors", "Whether it opens or breaks wooden doors"},
        {"--float,!--no-float", flag, "state.can_float", "Whether it swims on the surface of water"},
        {"--cost", pairs, "state.costs", "Replaces a cost, as in water=0; below 0 forbids; repeatable", "TYPE=COST"},
        {"--chasing", flag, "state.has_target", "It has an attack target, and so dares deeper drops"},
        {"--health", number, "state.health", "Its health when chasing (default: full)", "POINTS"},
        {"--difficulty", text, "state.difficulty", "peaceful, easy, normal (default) or hard", "NAME"},
        {"--on-fire", flag, "state.on_fire", "It is burning"},
        {"--home", place, "state.home", "The heart that a creaking is bound to", "X,Y,Z"},
        {"--seed", number, "seed", "For the mob's random draws (default: 0)", "N"},
    };
}

} // namespace mobwise::cli
