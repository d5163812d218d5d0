// What blocks are to villagers and golems (data/farms.json).
#pragma once

#include "mobwise/world/world.hpp"

#include <vector>

namespace mobwise::farm {

struct BlockRole {
    std::string_view name;
    std::string_view profession; ///< whose job site it is; empty if nobody's
    bool is_bell = false;
    bool golem_skips = false; ///< the search for a golem's floor passes through it
    bool golem_shuns = false; ///< no golem appears with its body in it
    bool is_food_crop = false;
};

/// Every block that has a role, in order of name.
std::span<const BlockRole> block_roles();

/// The roles of one registry's blocks.
class BlockRoles {
public:
    explicit BlockRoles(const BlockRegistry& registry);

    const BlockRole& operator[](const BlockState& state) const { return *roles_[state.block]; }

private:
    std::vector<const BlockRole*> roles_;
};

/// Calls `visit(Cell, StateId)` for the cells of the box, skipping sections that have none of the content.
template <typename Visit>
void scan_blocks(const World& world, const CellBox& box, Content any, Visit&& visit) {
    const CellBox inside = box.intersection(world.bounds());
    for_each_section(inside, [&](SectionPos position) {
        const auto section = world.section(position);
        const SectionBlocks& blocks = section->blocks();
        if (blocks.may_hold(any)) {
            inside.intersection(position.cells()).for_each([&](Cell cell) {
                visit(cell, blocks.states[index_in_section(cell)]);
            });
        }
    });
}

} // namespace mobwise::farm
