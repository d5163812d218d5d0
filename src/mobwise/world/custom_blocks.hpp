// Blocks of a host's own (docs/embedding.md, "Blocks").
#pragma once

#include "mobwise/world/block_registry.hpp"

#include <deque>
#include <map>
#include <vector>

namespace mobwise {

struct BlockDefinition {
    std::string name;
    /// Of "water", "lava", "climbable", "web", "fence", "door", "locked", "burning", "prickly", "sticky", "bouncy",
    /// "leaves", "grass", "passable" and "transparent".
    std::vector<std::string> tags;
    /// What bodies collide with: up to 64 boxes within the cell, which may rise to 1.5. The default is the whole cell;
    /// but nothing for "water", "lava", "climbable", "web" and "passable", and 1.5 high for "fence".
    std::optional<std::vector<Box>> boxes;
    float friction = 0.6f;  ///< the part of its speed that a body keeps: 0.1 to 1, where ice has 0.98
    float speed_factor = 1; ///< 0 to 2, like the next
    float jump_factor = 1;
    int light = 0;                  ///< that it gives, 0 to 15
    std::uint32_t color = 0x8C8C8C; ///< 0xRRGGBB, for pictures, which tell the first 255 colours apart
    /// Fixed facts that some rules read: a door of a village has a "facing" and a "half".
    std::map<std::string, std::string> properties;
};

/// A registry with no block of Minecraft's. Air has the number 0, and the others follow in the order given; a "door"
/// takes two numbers, closed and then open.
///
/// It never changes, so any thread may read it. It must outlive the worlds that use its registry.
class CustomBlocks {
public:
    /// Throws an `Error` that names the block and its fault.
    explicit CustomBlocks(std::vector<BlockDefinition> definitions);
    CustomBlocks(const CustomBlocks&) = delete;
    CustomBlocks& operator=(const CustomBlocks&) = delete;

    const BlockRegistry& registry() const { return registry_; }
    /// Throws an `Error` with a suggestion.
    StateId operator[](std::string_view name) const { return registry_.parse(name); }

    /// Throws what the constructor would for this one alone.
    static void check(const BlockDefinition& definition);

private:
    void add(BlockDefinition& definition);
    std::span<const BlockProperty> add_properties(const BlockDefinition& definition, bool opens);
    std::uint16_t add_shape(Shape boxes);
    std::uint8_t add_color(std::uint32_t color);

    std::vector<BlockDefinition> definitions_;
    std::vector<Block> blocks_;
    std::vector<std::uint16_t> blocks_by_name_;
    std::vector<BlockState> states_;
    std::vector<Shape> shapes_;
    std::vector<std::uint32_t> colors_;
    std::deque<std::vector<BlockProperty>> properties_;
    std::deque<std::string_view> property_values_;
    BlockRegistry registry_{{}};
};

} // namespace mobwise
