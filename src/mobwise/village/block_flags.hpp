// What the village rules of 1.12 ask of a block (docs/rules/villages.md, "Blocks").
#pragma once

#include "mobwise/world/block_registry.hpp"

#include <array>
#include <vector>

namespace mobwise {

/// Join several with `|`.
enum class VillageFlag : std::uint8_t {
    shade = 1,        ///< hides the sky from the cells below
    floor = 2,        ///< a golem can appear on it
    zombie_floor = 4, ///< and so can a siege zombie
    cube = 8,         ///< leaves no room for a golem
    no_zombie = 16,   ///< leaves no room for a siege zombie
    passable = 32,    ///< free space beside a door
    ground = 64,      ///< a random target may lie on it
};

constexpr VillageFlag operator|(VillageFlag a, VillageFlag b) {
    return static_cast<VillageFlag>(static_cast<unsigned>(a) | static_cast<unsigned>(b));
}

struct VillageBlockRow {
    struct Test {
        std::string_view property; ///< empty for none
        std::string_view value;
    };

    std::string_view block;
    std::array<Test, 2> when;
    VillageFlag flags;
};

/// The blocks of 1.12.2 under their present names, in order of name.
std::span<const VillageBlockRow> village_block_rows();

/// The nearest flags for a block that 1.12 did not have.
VillageFlag village_flags_from_traits(const BlockState& state);

/// Either half of a door that a villager can open: any but the iron one.
constexpr bool is_wooden_door(const BlockState& state) {
    return state.is(Trait::opens_by_hand);
}

/// The flags of each state, looked up on first use.
class VillageFlags {
public:
    explicit VillageFlags(const BlockRegistry& registry) : registry_(registry), flags_(registry.states().size()) {}

    bool has(StateId state, VillageFlag any) {
        const std::uint8_t flags = flags_[static_cast<std::size_t>(state)];
        return ((flags != 0 ? flags : look_up(state)) & static_cast<std::uint8_t>(any)) != 0;
    }

    /// The names, in order, of the blocks asked about so far whose flags had to be guessed from their traits.
    const std::vector<std::string_view>& newer_blocks() const { return newer_blocks_; }

private:
    std::uint8_t look_up(StateId state);

    const BlockRegistry& registry_;
    std::vector<std::uint8_t> flags_; ///< 0 until looked up
    std::vector<std::string_view> newer_blocks_;
};

} // namespace mobwise
