#include "mobwise/formats/world_folder.hpp"

#include "mobwise/core/text.hpp"
#include "mobwise/formats/anvil_source.hpp"
#include "mobwise/formats/compression.hpp"
#include "mobwise/formats/damage.hpp"
#include "mobwise/formats/dimension_name.hpp"
#include "mobwise/formats/nbt_values.hpp"

namespace mobwise {
namespace {

namespace fs = std::filesystem;

/// Each dimension's folder of region files, by the dimension's id.
using DimensionFolders = std::map<std::string, fs::path>;

/// Nothing for a folder that is missing or cannot be read.
fs::directory_iterator entries_of(const fs::path& folder) {
    std::error_code ignored;
    return {folder, ignored};
}

bool is_present(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

bool holds_regions(const fs::path& folder) {
    return std::ranges::any_of(entries_of(folder), [](const fs::directory_entry& entry) {
        return region_in_name(entry.path().filename().string()).has_value();
    });
}

/// Absolute, with no dots and no closing slash, so that its parts can be read.
fs::path full_path(const fs::path& path) {
    const fs::path full = fs::absolute(path).lexically_normal();
    return full.has_filename() ? full : full.parent_path();
}

/// The dimension whose `region` folder is in this folder, going by the folder's name.
std::string dimension_in(const fs::path& folder) {
    const std::string name = folder.filename().string();
    if (folder.parent_path().parent_path().filename() == "dimensions") {
        return plain_name(folder.parent_path().filename().string() + ":" + name);
    }
    return name == "DIM-1" || name == "DIM1" ? dimension_id(name) : "overworld";
}

DimensionFolders dimensions_of(const fs::path& world) {
    // Later places win: the layout of 26.1 over the old one, and that over a Bukkit server's neighbouring folders.
    std::vector<fs::path> places{fs::path(world.string() + "_nether") / "DIM-1",
                                 fs::path(world.string() + "_the_end") / "DIM1", world, world / "DIM-1",
                                 world / "DIM1"};
    for (const fs::directory_entry& space : entries_of(world / "dimensions")) {
        std::ranges::copy(entries_of(space), std::back_inserter(places));
    }
    DimensionFolders found;
    for (const fs::path& place : places) {
        if (holds_regions(place / "region")) {
            found[dimension_in(place)] = place / "region";
        }
    }
    return found;
}

DimensionFolders::value_type choose_dimension(const fs::path& world, const DimensionFolders& found,
                                              std::string_view typed) {
    const std::string id = typed.empty() && found.size() == 1 ? found.begin()->first : dimension_id(typed);
    std::string all;
    for (const auto& each : found) {
        if (each.first == id || each.first.ends_with(":" + id)) {
            return each;
        }
        all += (all.empty() ? "" : ", ") + nbt::printable_id(each.first);
    }
    fail("The world {} has no dimension {}; it has {}.", in_quotes(world.string()), in_quotes(id), all);
}

/// What one chunk tells of all the others.
struct Sample {
    int data_version = 0;
    std::optional<ColumnPos> region;
    std::optional<std::pair<int, int>> heights; ///< from 1.18 every section is stored, so these are the dimension's
    bool lacks_sky = false;
};

Sample sample_of(const ChunkOutline& chunk) {
    Sample sample{chunk.data_version};
    if (chunk.place && sections_of(limits::world).contains({chunk.place->x, 0, chunk.place->z})) {
        sample.region = chunk.place->region();
    }
    bool has_sky_light = false;
    chunk.sections.for_each([&](const nbt::Tag& section) {
        const auto [y, states, sky_light] = section.fields("Y", "block_states", "SkyLight");
        has_sky_light = has_sky_light || sky_light;
        if (states) {
            const int low = std::clamp(nbt::coordinate(y, "section's height"), -127, 126) * section_side;
            const auto [min_y, max_y] = sample.heights.value_or(std::pair{low, low});
            sample.heights = {std::min(min_y, low), std::max(max_y, low + section_side - 1)};
        }
    });
    sample.lacks_sky = chunk.is_finished && !has_sky_light;
    return sample;
}

/// From the file's first sound chunk, or if `wants_finished` its first finished one. It gives up after a few damaged.
std::optional<Sample> sample_file(const fs::path& path, bool wants_finished) {
    constexpr int most_damaged = 16;
    const RegionFile file(path);
    std::optional<Sample> sample;
    int failures = 0;
    for (const ColumnPos place : file.chunks(region_in_name(path.filename().string()).value_or(ColumnPos{}))) {
        try {
            const Bytes bytes = file.read(place).value_or(Bytes{});
            const ChunkOutline chunk(bytes.span());
            sample = sample_of(chunk);
            if (chunk.is_finished || !wants_finished) {
                break;
            }
        } catch (const Damage&) {
            if (++failures == most_damaged) {
                break;
            }
        }
    }
    return sample;
}

Sample sample_world(const RegionPaths& regions, bool wants_finished) {
    for (const auto& [place, path] : regions) {
        try {
            if (const auto sample = sample_file(path, wants_finished)) {
                return *sample;
            }
        } catch (const Damage&) {
            continue; // It is reported if a question needs it.
        }
    }
    return {};
}

/// Data packs may make the game's dimensions taller, and add others.
Dimension dimension_for(std::string_view id, const Sample& sample) {
    const auto standard = standard_dimension(id);
    Dimension dimension = standard.value_or(Dimension{.min_y = 0, .max_y = 255, .has_sky = !sample.lacks_sky});
    if (sample.heights) {
        const auto [min_y, max_y] = *sample.heights;
        dimension.min_y = standard ? std::min(min_y, dimension.min_y) : min_y;
        dimension.max_y = standard ? std::max(max_y, dimension.max_y) : max_y;
    }
    return dimension;
}

/// The version that last opened the world. The file is not needed, so 0 if it cannot be read.
int level_version(const fs::path& world) {
    try {
        constexpr std::size_t limit = limits::unpacked_chunk_bytes;
        const Bytes bytes = unpack_any(InputFile(world / "level.dat").read_all(limit), limit);
        return nbt::version(nbt::Tag::root(bytes.span())["Data"]["DataVersion"]);
    } catch (const Damage&) {
        return 0;
    }
}

/// For region files that were given without their world, where the user may name any of the game's dimensions.
std::string loose_dimension(const fs::path& folder, std::string_view typed) {
    std::string by_path = folder.filename() == "region" ? dimension_in(folder.parent_path()) : "overworld";
    if (typed.empty() || dimension_id(typed) == by_path) {
        return by_path;
    }
    find_dimension(typed);
    return dimension_id(typed);
}

WorldFile open_regions(std::string format, const fs::path& folder, RegionPaths regions, std::string_view id,
                       const Sample& sample, const OpenOptions& options) {
    WorldFile file{std::move(format), sample.data_version, false, dimension_for(id, sample)};
    const fs::path entities = folder.filename() == "region" ? folder.parent_path() / "entities" : fs::path{};
    file.source = std::make_shared<AnvilSource>(AnvilSource::Files{std::move(regions), entities}, file.dimension.min_y,
                                                file.dimension.max_y, StateUpgrader(options.block_map), options.budget);
    return file;
}

[[noreturn]] void refuse_folder(const fs::path& folder) {
    refuse_bedrock_world(folder);
    const auto is_old = [](const fs::directory_entry& entry) { return entry.path().extension() == ".mcr"; };
    if (std::ranges::any_of(entries_of(folder / "region"), is_old)) {
        fail("The world {} is from before Minecraft 1.2; open a copy in the game once to convert it.",
             in_quotes(folder.string()));
    }
    fail("The folder {} holds no region files; give a world's own folder, the one with level.dat in it.",
         in_quotes(folder.string()));
}

} // namespace

void refuse_bedrock_world(const fs::path& folder) {
    if (is_present(folder / "db") && (is_present(folder / "level.dat") || is_present(folder / "db" / "CURRENT"))) {
        fail("The world {} is Bedrock Edition's, which cannot be read; export the build from a structure block as a "
             ".mcstructure file, or convert the world to Java Edition.",
             in_quotes(folder.string()));
    }
}

WorldFile open_world_folder(const fs::path& folder, const OpenOptions& options) {
    const fs::path world = full_path(folder);
    const DimensionFolders found = dimensions_of(world);
    if (found.empty() && !holds_regions(world)) {
        refuse_folder(folder);
    }
    const auto [id, region_folder] =
        found.empty() ? DimensionFolders::value_type{loose_dimension(world, options.dimension), world}
                      : choose_dimension(folder, found, options.dimension);
    RegionPaths regions;
    for (const fs::directory_entry& entry : entries_of(region_folder)) {
        if (const auto place = region_in_name(entry.path().filename().string())) {
            regions[*place] = entry.path();
        }
    }
    Sample sample = sample_world(regions, !standard_dimension(id));
    if (is_present(world / "level.dat")) {
        sample.data_version = std::max(sample.data_version, level_version(world));
    }
    return open_regions("world folder", region_folder, std::move(regions), id, sample, options);
}

std::optional<WorldFile> open_region_file(const fs::path& path, const OpenOptions& options) {
    const auto named = region_in_name(path.filename().string());
    if (!named && InputFile(path).size() < 8192) {
        return std::nullopt;
    }
    const auto sample = sample_file(path, false);
    if (sample && !sample->region) {
        fail("The file {} holds no blocks; give the file of that name in the world's \"region\" folder, or the world.",
             in_quotes(path.string()));
    }
    if (!sample && !named) {
        return std::nullopt;
    }
    const fs::path folder = full_path(path).parent_path();
    return open_regions("region file", folder, {{sample ? *sample->region : *named, folder / path.filename()}},
                        loose_dimension(folder, options.dimension), sample.value_or(Sample{}), options);
}

} // namespace mobwise
