#include "mobwise/formats/first_look.hpp"

#include "mobwise/formats/compression.hpp"
#include "mobwise/formats/damage.hpp"
#include "mobwise/formats/input_file.hpp"
#include "mobwise/formats/nbt_values.hpp"
#include "mobwise/formats/nearest.hpp"
#include "mobwise/world/reader.hpp"

namespace mobwise {
namespace {

/// Below the roof of the Nether.
constexpr int highest_without_sky = 100;

Cell middle_of(const CellBox& box) {
    return {(box.min.x + box.max.x) / 2, 0, (box.min.z + box.max.z) / 2};
}

void sort_by_distance(std::vector<CellBox>& boxes, Cell from) {
    std::ranges::stable_sort(boxes, {}, [&](const CellBox& box) { return distance_squared(middle_of(box), from); });
}

/// In the middle of the chunk if it has ground there, as it may not in a world of floating islands.
std::optional<Cell> ground_in(const CellBox& column, Reader& reader) {
    const Dimension& dimension = reader.world().dimension();
    // A roof of barriers or glass, which maps do not show, is no ground.
    const auto is_filled = [&](Cell cell) {
        return reader.at(cell).is(Trait::solid | Trait::water | Trait::lava) && reader.at(cell).map_color != 0;
    };
    std::optional<Cell> ground;
    for (const CellBox& part : {CellBox{middle_of(column), middle_of(column)}, column}) {
        for (int y = dimension.is_hot ? highest_without_sky : dimension.max_y; y >= dimension.min_y && !ground; --y) {
            const CellBox layer{{part.min.x, y, part.min.z}, {part.max.x, y, part.max.z}};
            if (reader.may_hold(layer, Content::anything)) {
                layer.for_each(
                    [&](Cell cell) { ground = is_filled(cell) && !is_filled(cell.above()) ? cell.above() : ground; });
            }
        }
    }
    return ground;
}

} // namespace

std::optional<Cell> home_in(const std::filesystem::path& folder) {
    try {
        constexpr std::size_t limit = limits::unpacked_chunk_bytes;
        const Bytes bytes = unpack_any(InputFile(folder / "level.dat").read_all(limit), limit);
        const auto [player, spawn, x, z] =
            nbt::Tag::root(bytes.span())["Data"].fields("Player", "spawn", "SpawnX", "SpawnZ");
        if (const auto position = nbt::position(player["Pos"])) {
            return cell_of(*position);
        }
        return spawn ? nbt::cell(spawn["pos"], "spawn point")
                     : Cell{nbt::coordinate(x, "spawn point"), 0, nbt::coordinate(z, "spawn point")};
    } catch (const Damage&) {
        return std::nullopt;
    }
}

Cell first_look(const WorldFile& file, std::optional<Cell> home) {
    Reader reader(*file.world);
    std::vector<CellBox> regions = file.source->areas();
    sort_by_distance(regions, home.value_or(Cell{}));
    std::size_t tried = 0;
    for (const CellBox& region : regions) {
        std::vector<CellBox> columns = file.source->columns(region);
        CellBox stored;
        for (const CellBox& column : columns) {
            stored = stored.joined(column);
        }
        sort_by_distance(columns, home.value_or(middle_of(stored)));
        for (const CellBox& column : columns) {
            if (const auto ground = ground_in(column, reader)) {
                return *ground;
            }
        }
        tried += columns.size();
        if (tried >= limits::searched_chunks) {
            break;
        }
    }
    return middle_of(file.box()).above(file.dimension.sea_level);
}

} // namespace mobwise
