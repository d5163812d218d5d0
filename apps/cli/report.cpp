#include "report.hpp"

#include "mobwise/core/output_file.hpp"
#include "mobwise/core/text.hpp"
#include "mobwise/render/picture.hpp"
#include "mobwise/render/terminal_map.hpp"

namespace mobwise::cli {
namespace {

/// Whether `file` exists, and is `input` or lies in that folder.
bool is_part_of(const std::filesystem::path& file, const std::filesystem::path& input) {
    std::error_code ignored;
    for (auto at = std::filesystem::canonical(file, ignored); at.has_relative_path(); at = at.parent_path()) {
        if (std::filesystem::equivalent(at, input, ignored)) {
            return true;
        }
    }
    return false;
}

/// Whether it exists and is named like a build or a part of a world. A region file reads some that nobody names.
bool holds_blocks(const std::filesystem::path& file) {
    constexpr std::array<std::string_view, 7> endings{".mca",       ".mcc",       ".nbt",        ".schem",
                                                      ".schematic", ".litematic", ".mcstructure"};
    std::error_code ignored;
    const std::filesystem::path real = std::filesystem::canonical(file, ignored);
    return std::ranges::count(endings, plain_name(real.extension().string())) > 0 || real.filename() == "level.dat";
}

bool is_same_place(std::string_view one, std::string_view other) {
    std::error_code ignored;
    const auto place_of = [&](std::string_view name) {
        return std::filesystem::weakly_canonical(std::filesystem::absolute(name, ignored), ignored);
    };
    return !place_of(one).empty() && place_of(one) == place_of(other);
}

} // namespace

void check_output(Invocation& call, const Option& option, const Request& request,
                  std::vector<std::filesystem::path> inputs) {
    const auto output = call.given(option.name);
    if (!output) {
        return;
    }
    if (const Value world = request.keys["world"]; world.is_text()) {
        const std::filesystem::path path = world.path();
        inputs.push_back(path.filename() == "level.dat" ? std::filesystem::absolute(path).parent_path() : path);
    }
    for (const auto& scene : call.context().scenes) {
        inputs.emplace_back(scene->root().node()->source->name);
    }
    if (std::ranges::any_of(inputs, [&](const auto& input) { return is_part_of(*output, input); })) {
        fail("{} {} would overwrite your input; choose another name.", option.name, in_quotes(*output));
    }
    if (holds_blocks(*output)) {
        fail("{} {} would overwrite a build; choose another name.", option.name, in_quotes(*output));
    }
    if (const auto picture = call.given(png_option.name);
        picture && option.name != png_option.name && is_same_place(*picture, *output)) {
        fail("{} and {} both name {}; give each a file of its own.", png_option.name, option.name, in_quotes(*output));
    }
}

bool is_far_outside(const World& world, Cell cell) {
    constexpr int margin = 32;
    return !world.bounds().empty() && !world.bounds().grown(margin).contains(cell);
}

void check_start(const RequestedWorld& place, Vec3 start) {
    const World& world = *place.world;
    const Cell cell = cell_of(start);
    const bool has_fixed_place = place.file && !place.file->is_schematic;
    if (is_far_outside(world, cell)) {
        fail("The start {} is far outside the build, which spans {} to {}; {}.", to_string(cell),
             to_string(world.bounds().min), to_string(world.bounds().max),
             has_fixed_place ? "check the coordinates and --dimension"
                             : "count from there, or say with --origin where its lowest corner stands in your world");
    }
    if (has_fixed_place && !Reader(world).is_loaded(cell)) {
        fail("The start {} is in a chunk that has not been generated; check the coordinates and --dimension.",
             to_string(cell));
    }
}

Vec3 point_of(Value triple) {
    const Value::Range axes = triple.items();
    return {axes[0].number(), axes[1].number(), axes[2].number()};
}

void print_warnings(Value answer) {
    for (const Value warning : answer["warnings"].items_or_none()) {
        write_aside(fmt::format("Warning: {}", printable(warning.text())));
    }
}

void mark_target(Drawing& drawing, const World& world, Vec3 start, Cell target) {
    constexpr int farthest_drawn = 160;
    if (!is_far_outside(world, target) && manhattan_distance(target, cell_of(start)) < farthest_drawn) {
        drawing.markers.push_back({base_of(target), Mark::target, "target", palette::green});
    }
}

void write_picture(Invocation& call, const World& world, const Drawing& drawing) {
    if (const auto file = call.given(png_option.name)) {
        write_output_file(*file, png_picture(world, drawing));
    }
}

void print_picture_place(Invocation& call) {
    if (const auto file = call.given(png_option.name); file && !call.wants_json()) {
        print("\nThe picture is in {}.\n", in_quotes(*file));
    }
}

void show_drawing(Invocation& call, const World& world, const Drawing& drawing) {
    // The picture comes first, so that it is written even if the output is cut short.
    write_picture(call, world, drawing);
    if (!call.wants_json() && !call.given(no_map_option.name)) {
        print("\n{}", terminal_map(world, drawing, Terminal::of(stdout)));
    }
    print_picture_place(call);
}

} // namespace mobwise::cli
