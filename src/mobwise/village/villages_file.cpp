#include "mobwise/village/villages_file.hpp"

#include "mobwise/core/text.hpp"
#include "mobwise/formats/compression.hpp"
#include "mobwise/formats/damage.hpp"
#include "mobwise/formats/input_file.hpp"
#include "mobwise/formats/nbt_writer.hpp"
#include "mobwise/village/saved_tags.hpp"

namespace mobwise {
namespace {

/// As in the game, a missing tag is 0 or empty.
struct NbtReader {
    nbt::Tag compound;

    void number(std::string_view name, int& value) const {
        value = static_cast<int>(compound[name].integer().value_or(0));
    }

    void text(std::string_view name, std::string& value) const { value = compound[name].text(); }

    template <typename Item, typename Visit>
    void list(std::string_view name, std::vector<Item>& items, Visit visit) const {
        const nbt::Tag list = compound[name];
        if (list.size() > limits::saved_village_entries) {
            damaged("it has more than {} {}", limits::saved_village_entries, plain_name(name));
        }
        list.for_each([&](const nbt::Tag& item) {
            NbtReader reader{item};
            visit(reader, items.emplace_back());
        });
    }
};

} // namespace

void check_saved(const VillageData& data) {
    if (data.now > limits::saved_village_tick) {
        damaged("its Tick, {}, is too near the end of the game's 32-bit count", data.now);
    }
    for (const Village& village : data.villages) {
        if (!limits::world.contains(village.centre) || village.radius < 0 ||
            village.radius > 2 * limits::world.size().x) {
            damaged("the village at {} with radius {} does not lie in the world", to_string(village.centre),
                    village.radius);
        }
        for (const DoorRecord& door : village.doors) {
            if (!limits::world.contains(door.cell) || !CellBox{{-2, 0, -2}, {2, 0, 2}}.contains(door.to_inside)) {
                damaged("the door at {} or its inside lies where no door can", to_string(door.cell));
            }
        }
    }
}

std::optional<std::filesystem::path> find_villages_file(const std::filesystem::path& world,
                                                        const Dimension& dimension) {
    // From DIM-1/region/r.0.0.mca, the world is three folders up.
    constexpr int most_levels = 3;
    const char* name = "villages.dat";
    if (!dimension.has_days) {
        name = dimension.is_hot ? "villages_nether.dat" : "villages_end.dat";
    }
    std::error_code ignored;
    std::filesystem::path folder = std::filesystem::canonical(world, ignored);
    for (int level = 0; level <= most_levels; ++level, folder = folder.parent_path()) {
        if (std::filesystem::exists(folder / "data" / name, ignored)) {
            return folder / "data" / name;
        }
        const bool is_inside_a_world = folder.extension() == ".mca" || folder.filename() == "region" ||
                                       folder.filename().native().starts_with("DIM");
        if (!is_inside_a_world) {
            break;
        }
    }
    return std::nullopt;
}

VillageData read_villages_file(const std::filesystem::path& path) {
    try {
        const Bytes bytes = unpack_any(InputFile(path).read_all(limits::request_bytes), limits::request_bytes);
        NbtReader reader{nbt::Tag::root(bytes.span())["data"]};
        if (!reader.compound["Villages"]) {
            damaged("it has no list of villages");
        }
        VillageData data;
        visit_saved_tags(reader, data);
        check_saved(data);
        return data;
    } catch (const Damage& damage) {
        fail("The villages in {} cannot be read: {}.", in_quotes(path.string()), damage.what());
    }
}

std::string villages_file_bytes(const VillageData& data) {
    nbt::Writer out;
    const auto write_list = [&](auto name, const auto& items, auto write) { out.list(name, items, write); };
    TagWriter<nbt::Writer, decltype(write_list)> archive{out, write_list};
    out.compound("data", [&] { visit_saved_tags(archive, data); });
    return out.gzipped();
}

} // namespace mobwise
