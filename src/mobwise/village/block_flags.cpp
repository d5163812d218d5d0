#include "mobwise/village/block_flags.hpp"

#include <algorithm>

namespace mobwise {

VillageFlag village_flags_from_traits(const BlockState& state) {
    using enum VillageFlag;
    constexpr std::uint8_t top_face = 2;
    const bool is_opaque = state.is(Trait::stable);
    const bool is_slab_or_stairs = !state.is(Trait::full_cube) && state.light_shape != 0;
    const auto flag_if = [](bool holds, VillageFlag flag) { return holds ? flag : VillageFlag{}; };
    return flag_if(state.light_opacity > 0 || is_slab_or_stairs, shade) |
           flag_if(is_opaque || (is_slab_or_stairs && (state.sturdy_faces & top_face) != 0), floor | zombie_floor) |
           flag_if(is_opaque, cube) |
           flag_if(state.is(Trait::stable | Trait::water | Trait::lava | Trait::rail | Trait::leaves), no_zombie) |
           flag_if(state.is(Trait::pass_land), passable) | flag_if(state.is(Trait::stable | Trait::leaves), ground);
}

std::uint8_t VillageFlags::look_up(StateId state) {
    constexpr unsigned looked_up = 128;
    const std::string_view name = registry_.block(state).name;
    const auto passes = [&](const VillageBlockRow::Test& test) {
        return test.property.empty() || registry_.property(state, test.property) == test.value;
    };
    const auto rows = std::ranges::equal_range(village_block_rows(), name, {}, &VillageBlockRow::block);
    const auto row =
        std::ranges::find_if(rows, [&](const auto& each) { return std::ranges::all_of(each.when, passes); });
    const BlockState& traits = registry_.state(state);
    if (row == rows.end() && !traits.is(Trait::air) && !std::ranges::binary_search(newer_blocks_, name)) {
        newer_blocks_.insert(std::ranges::lower_bound(newer_blocks_, name), name);
    }
    const VillageFlag flags = row == rows.end() ? village_flags_from_traits(traits) : row->flags;
    return flags_[static_cast<std::size_t>(state)] =
               static_cast<std::uint8_t>(static_cast<unsigned>(flags) | looked_up);
}

} // namespace mobwise
