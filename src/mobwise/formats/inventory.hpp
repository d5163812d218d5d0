// Counts all that a file holds, a column at a time, so memory does not grow with the world.
#pragma once

#include "mobwise/formats/world_file.hpp"

#include <functional>

namespace mobwise {

namespace limits {

/// Entities that an inventory lists one by one; the rest are only counted.
inline constexpr std::size_t listed_entities = 10'000;

} // namespace limits

struct Tally {
    std::string name;
    std::uint64_t count = 0;
};

struct Inventory {
    std::uint64_t non_air = 0;
    CellBox occupied;            ///< around the cells that are not air
    std::size_t chunks = 0;      ///< columns that are loaded: in a world, the finished chunks
    std::vector<Tally> blocks;   ///< without air, the commonest first
    std::vector<Tally> entities; ///< the commonest first
    std::vector<Entity> listed;  ///< the first `limits::listed_entities` that `InventoryOptions::lists` accepts
};

struct InventoryOptions {
    unsigned threads = 1;
    std::function<bool(const Entity&)> lists = [](const Entity&) { return true; };
    /// Called from one thread at a time.
    std::function<void(double done, double total)> progress = [](double, double) {};
};

/// In the file's own coordinates. The result does not depend on the number of threads.
Inventory take_inventory(const WorldFile& file, const InventoryOptions& options = {});
/// Of a world that came from no file. Throws an `Error` if its bounds are past the limit on a schematic's cells.
Inventory take_inventory(const World& world, const InventoryOptions& options = {});

} // namespace mobwise
