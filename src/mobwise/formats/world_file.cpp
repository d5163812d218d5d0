#include "mobwise/formats/world_file.hpp"

#include "mobwise/core/text.hpp"
#include "mobwise/formats/compression.hpp"
#include "mobwise/formats/damage.hpp"
#include "mobwise/formats/dimension_name.hpp"
#include "mobwise/formats/input_file.hpp"
#include "mobwise/formats/schematic.hpp"
#include "mobwise/formats/world_folder.hpp"

namespace mobwise {
namespace {

constexpr std::array schematic_readers{
#define MOBWISE_FORMAT(name) read_##name,
#include "mobwise/formats/list.inc"
#undef MOBWISE_FORMAT
};

[[noreturn]] void refuse_kind(const std::filesystem::path& path) {
    fail("The file {} is not a build or a world; give a .schem, .litematic, .nbt, .schematic, .mcstructure or .mca "
         "file, or a world folder.",
         in_quotes(path.string()));
}

/// Bedrock's root has no name, so the fifth byte is the low half of its first field's length; in Java's it is the high.
bool is_little_endian(ByteSpan bytes) {
    return bytes.size() > 5 && bytes[1] == 0 && bytes[2] == 0 && bytes[4] != 0 && bytes[5] == 0;
}

std::optional<Schematic> read_schematic(ByteSpan bytes, const StateUpgrader& upgrader) {
    if (is_little_endian(bytes)) {
        return read_bedrock_structure(nbt::Tag::root(bytes, std::endian::little), upgrader);
    }
    const nbt::Tag root = nbt::Tag::root(bytes);
    for (const auto read : schematic_readers) {
        if (auto schematic = read(root, upgrader)) {
            return schematic;
        }
    }
    return std::nullopt;
}

WorldFile open_nbt_file(const std::filesystem::path& path, const InputFile& file, const OpenOptions& options) {
    const std::size_t limit = std::min(limits::unpacked_file_bytes, options.budget->cap());
    Bytes bytes = unpack_any(file.read_all(limit), limit);
    if (!nbt::starts_as_compound(bytes.span())) {
        refuse_kind(path);
    }
    auto schematic = read_schematic(bytes.span(), StateUpgrader(options.block_map));
    if (!schematic) {
        if (nbt::Tag::root(bytes.span())["Data"]["LevelName"]) {
            return open_world_folder(std::filesystem::absolute(path).parent_path(), options);
        }
        refuse_kind(path);
    }
    WorldFile opened{schematic->format, schematic->data_version, true, find_dimension(options.dimension)};
    opened.source = std::make_shared<SchematicSource>(std::move(*schematic), std::move(bytes), options.budget);
    return opened;
}

WorldFile open_file(const std::filesystem::path& path, const OpenOptions& options) {
    const InputFile file(path);
    const Bytes head = file.read(0, 16);
    if (head.size() == 0) {
        fail("The file {} is empty; save or copy it again.", in_quotes(path.string()));
    }
    if (as_text(head.span()).starts_with("PK\x03\x04")) {
        fail("The file {} is a zip archive; unpack it and give the world folder or schematic inside, or, for a Bedrock "
             "world, export the build from a structure block as a .mcstructure file.",
             in_quotes(path.string()));
    }
    if (path.filename() == "level.dat") {
        refuse_bedrock_world(std::filesystem::absolute(path).parent_path());
    }
    if (is_compressed(head.span()) || nbt::starts_as_compound(head.span())) {
        return open_nbt_file(path, file, options);
    }
    if (auto region = open_region_file(path, options)) {
        return std::move(*region);
    }
    refuse_kind(path);
}

WorldFile open_path(const std::filesystem::path& path, const OpenOptions& options) {
    std::error_code ignored;
    const auto status = std::filesystem::status(path, ignored);
    if (status.type() == std::filesystem::file_type::not_found) {
        fail("There is no file or folder {}; check the path.", in_quotes(path.string()));
    }
    try {
        return std::filesystem::is_directory(status) ? open_world_folder(path, options) : open_file(path, options);
    } catch (const TooLarge& excess) {
        fail("The file {} is too large: {}, which is {}.", in_quotes(path.string()), excess.what(),
             options.budget->cap() < limits::unpacked_file_bytes ? "the memory cap; raise the cap"
                                                                 : "the limit; save a smaller part of the build");
    } catch (const Damage& damage) {
        fail("The file {} cannot be read: {}; save or copy it again.", in_quotes(path.string()), damage.what());
    } catch (const std::filesystem::filesystem_error& error) {
        fail("The folder {} cannot be read: {}.", in_quotes(path.string()), error.code().message());
    }
}

} // namespace

Dimension WorldFile::dimension_at(Cell origin) const {
    Dimension stretched = dimension;
    if (is_schematic) {
        const CellBox placed = box().moved(origin);
        stretched.min_y = std::clamp(placed.min.y, limits::world.min.y, dimension.min_y);
        stretched.max_y = std::clamp(placed.max.y, dimension.max_y, limits::world.max.y);
    }
    return stretched;
}

std::shared_ptr<const WorldFile> open_world_file(const std::filesystem::path& path, const OpenOptions& options) {
    OpenOptions complete = options;
    if (!complete.budget) {
        complete.budget = std::make_shared<MemoryBudget>();
    }
    auto file = std::make_shared<WorldFile>(open_path(path, complete));
    file->world = std::make_shared<World>(file->source, file->dimension_at({}), complete.budget);
    return file;
}

} // namespace mobwise
