#include "mobwise/formats/world_file.hpp"

#include "mobwise/core/text.hpp"
#include "mobwise/formats/compression.hpp"
#include "mobwise/formats/damage.hpp"
#include "mobwise/formats/dimension_name.hpp"
#include "mobwise/formats/input_file.hpp"
#include "mobwise/formats/schematic.hpp"

namespace mobwise {
namespace {

/// Java's formats of schematic, in the order that they are tried.
constexpr std::array schematic_readers{read_sponge};

[[noreturn]] void refuse_kind(const std::filesystem::path& path) {
    fail("The file {} is not a build or a world; give a .schem, .litematic, .nbt, .schematic, .mcstructure or .mca "
         "file, or a world folder.",
         in_quotes(path.string()));
}

std::optional<Schematic> read_schematic(ByteSpan bytes, const StateUpgrader& upgrader) {
    if (bytes.empty() || bytes[0] != static_cast<std::uint8_t>(nbt::Type::compound)) {
        return std::nullopt;
    }
    const nbt::Tag root = nbt::Tag::root(bytes);
    for (const auto read : schematic_readers) {
        if (auto schematic = read(root, upgrader)) {
            return schematic;
        }
    }
    return std::nullopt;
}

WorldFile open_file(const std::filesystem::path& path, const OpenOptions& options) {
    const InputFile file(path);
    if (file.size() == 0) {
        fail("The file {} is empty; save or copy it again.", in_quotes(path.string()));
    }
    const std::size_t limit = std::min(limits::unpacked_file_bytes, options.budget->cap());
    Bytes bytes = unpack_any(file.read_all(limit), limit);
    auto schematic = read_schematic(bytes.span(), StateUpgrader(options.block_map));
    if (!schematic) {
        refuse_kind(path);
    }
    WorldFile opened{schematic->format, schematic->data_version, true, find_dimension(options.dimension)};
    opened.source = std::make_shared<SchematicSource>(std::move(*schematic), std::move(bytes), options.budget);
    return opened;
}

WorldFile open_path(const std::filesystem::path& path, const OpenOptions& options) {
    std::error_code ignored;
    const auto status = std::filesystem::status(path, ignored);
    if (status.type() == std::filesystem::file_type::not_found) {
        fail("There is no file or folder {}; check the path.", in_quotes(path.string()));
    }
    try {
        return open_file(path, options);
    } catch (const TooLarge& excess) {
        fail("The file {} is too large: {}, which is {}.", in_quotes(path.string()), excess.what(),
             options.budget->cap() < limits::unpacked_file_bytes ? "the memory cap; raise the cap"
                                                                 : "the limit; save a smaller part of the build");
    } catch (const Damage& damage) {
        fail("The file {} cannot be read: {}; save or copy it again.", in_quotes(path.string()), damage.what());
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
