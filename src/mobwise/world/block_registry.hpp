#pragma once

#include "mobwise/core/geometry.hpp"
#include "mobwise/world/block_state.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace mobwise {

struct BlockProperty {
    std::string_view name;
    std::span<const std::string_view> values;
};

/// A block and what its states share. They are numbered from `first_state`, the last property changing fastest.
struct Block {
    std::string_view name; ///< without `minecraft:`
    std::span<const BlockProperty> properties;
    StateId first_state;
    StateId default_state;
    std::uint16_t state_count;
    float friction;
    float speed_factor;
    float jump_factor;
    float max_offset; ///< how far a `shifted` shape can stand off centre
};

/// Boxes relative to the block's cell.
using Shape = std::span<const Box>;

struct BlockTag {
    std::string_view name;
    std::span<const std::uint16_t> blocks; ///< ascending
};

/// Every block and state of a game. It owns nothing: the tables must outlive it, and it must outlive its worlds.
/// It never changes, so any thread may read it. For blocks of your own, see custom_blocks.hpp.
class BlockRegistry {
public:
    struct Tables {
        std::span<const Block> blocks;
        std::span<const std::uint16_t> blocks_by_name; ///< indexes of the blocks in order of name
        std::span<const BlockState> states;
        std::span<const Shape> shapes;
        std::span<const BlockTag> tags;
        std::span<const std::uint32_t> map_colors; ///< 0xRRGGBB
    };

    constexpr explicit BlockRegistry(const Tables& tables) : tables_(tables) {}

    /// Java Edition 1.21.10.
    static const BlockRegistry& minecraft();

    std::span<const Block> blocks() const { return tables_.blocks; }
    std::span<const BlockState> states() const { return tables_.states; }
    const BlockState& state(StateId id) const { return tables_.states[static_cast<std::size_t>(id)]; }
    const Block& block(StateId id) const { return tables_.blocks[state(id).block]; }
    Shape shape(std::uint16_t index) const { return tables_.shapes[index]; }
    /// 0xRRGGBB, or nothing for a state that maps do not show.
    std::optional<std::uint32_t> map_color(StateId id) const;

    /// Throws an `Error` if no state has this number.
    void require(StateId id) const;

    /// By its exact name, without a namespace; null if there is none.
    const Block* find_block(std::string_view name) const;
    const BlockTag* find_tag(std::string_view name) const;
    bool has_tag(StateId id, const BlockTag& tag) const;

    /// Empty if the block has no such property.
    std::string_view property(StateId id, std::string_view name) const;
    /// The state with one property changed; nothing if the block has no such property or value.
    std::optional<StateId> with_property(StateId id, std::string_view name, std::string_view value) const;

    /// Reads `name` or `name[key=value,...]` as a person types it. Throws an `Error` with a suggestion.
    StateId parse(std::string_view text) const;
    /// `name[key=value,...]` with every property.
    std::string describe(StateId id) const;

private:
    Tables tables_;
};

} // namespace mobwise
