#include "mobwise/analysis/farm/block_roles.hpp"

namespace mobwise::farm {
namespace {

constexpr BlockRole no_role;

} // namespace

BlockRoles::BlockRoles(const BlockRegistry& registry) : roles_(registry.blocks().size(), &no_role) {
    for (const BlockRole& role : block_roles()) {
        if (const Block* block = registry.find_block(role.name)) {
            roles_[static_cast<std::size_t>(block - registry.blocks().data())] = &role;
        }
    }
}

} // namespace mobwise::farm
