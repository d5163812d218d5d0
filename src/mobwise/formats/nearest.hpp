// Finds blocks and entities by name, for people who do not know their coordinates.
#pragma once

#include "mobwise/formats/world_file.hpp"

#include <optional>

namespace mobwise {

namespace limits {

/// Blocks to look for the nearest block or mob of a name; few mobs plan farther than 64.
inline constexpr int nearest_range = 256;
/// Chunks of a world to look through for a mob when there is no place to look near.
inline constexpr std::size_t searched_chunks = 4096;

} // namespace limits

/// The states that a word stands for, by state number; empty if it stands for none. It may be a block ("bell"), a
/// state ("oak_door[open=true]"), a tag ("#beds", "beds", "bed") or the ending of some names ("planks").
/// A bed is its head, where a villager goes, and a door or tall plant its lower half.
std::vector<bool> states_named(const BlockRegistry& registry, std::string_view typed);

/// The nearest cell in a straight line, up to `limits::nearest_range`, that has a wanted state. Of equals, the least.
std::optional<Cell> nearest_block(const World& world, const std::vector<bool>& wanted, Cell from);

/// The entity with that id nearest to a place, in the file's own coordinates, leaving out one that stands exactly at
/// `except`. A world is searched up to `limits::nearest_range`.
std::optional<Entity> nearest_entity(const WorldFile& file, std::string_view id, Vec3 from,
                                     std::optional<Vec3> except = {});

/// A schematic's first entity with that id. A world is searched outwards from 0,0, up to `limits::searched_chunks`.
std::optional<Entity> first_entity(const WorldFile& file, std::string_view id);

} // namespace mobwise
