// Opens a schematic, a region file or a world folder (docs/files.md).
#pragma once

#include "mobwise/formats/file_source.hpp"
#include "mobwise/world/world.hpp"

#include <filesystem>

namespace mobwise {

struct OpenOptions {
    /// "overworld", "nether", "end" or a data pack's "namespace:name", as a person types it. It picks the part of a
    /// world folder, and gives any file its heights and sky. Empty means the overworld, unless the path shows another.
    std::string dimension;
    /// The user's choice of block for unknown names: "create:andesite_casing" to "stone".
    std::map<std::string, std::string> block_map;
    /// The file's bytes and its sections count against it. With none it gets the default cap to itself.
    std::shared_ptr<MemoryBudget> budget;
};

/// An opened file. Safe from any thread.
struct WorldFile {
    /// As users know it: "Sponge schematic 3", "world folder".
    std::string format;
    /// The game's number for the version that saved it; 0 if the file does not say.
    int data_version = 0;
    /// A schematic has its lowest corner at 0,0,0 and may be placed anywhere. Regions and worlds have fixed places.
    bool is_schematic = false;
    /// The dimension as the game has it, which a tall schematic may not fit.
    Dimension dimension;
    std::shared_ptr<const FileSource> source;
    /// All of the blocks: its heights are the dimension's, raised if a schematic is taller.
    std::shared_ptr<const World> world;

    /// A schematic's declared box, air included, or the box around a world's region files.
    CellBox box() const { return source->bounds(); }
    /// Passengers too. In a world, this reads the chunks in the box.
    std::vector<Entity> entities(const CellBox& within = limits::world) const { return source->entities(within); }
    /// Sentences on unknown blocks, damaged chunks and the like. Ask after the work: chunks are read on first use.
    std::vector<std::string> notes() const { return source->notes().sentences(); }
    std::vector<UnknownBlock> unknown_blocks() const { return source->notes().unknown_blocks(); }

    /// The dimension for `World::view(world, origin, ...)`: the game's, with its heights stretched only as far as is
    /// needed to lose no part of the schematic.
    Dimension dimension_at(Cell origin) const;
};

/// Tells the format by content. Never locks or changes anything. Throws an `Error` that says what is wrong.
std::shared_ptr<const WorldFile> open_world_file(const std::filesystem::path& path, const OpenOptions& options = {});

} // namespace mobwise
