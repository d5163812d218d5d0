#include "mobwise/core/text.hpp"
#include "mobwise/render/terminal.hpp"
#include "report.hpp"

namespace mobwise::cli {
namespace {

using Rows = std::vector<std::vector<std::string>>;

CellBox bounds_in(Value answer) {
    const Value bounds = answer["bounds"];
    return bounds ? CellBox{cell_of(point_of(bounds["from"])), cell_of(point_of(bounds["to"]))} : CellBox{};
}

std::string summary(Value answer) {
    std::string text = fmt::format("Format:  {}\n", answer["format"].text());
    if (const Value version = answer["version"]) {
        text += fmt::format("Version: {} (data version {})\n", version.text(), answer["data_version"].integer64());
    }
    if (const Value size = answer["size"]) {
        const Cell sides = cell_of(point_of(size));
        text += fmt::format("Size:    {} by {} by {} (x, y, z)\n", sides.x, sides.y, sides.z);
    } else if (const Value chunks = answer["chunks"]) {
        text += fmt::format("Chunks:  {} finished\n", chunks.integer64());
    }
    const CellBox bounds = bounds_in(answer);
    return text + (bounds.empty() ? "Blocks:  none but air\n"
                                  : fmt::format("Blocks:  {}, from {} to {}\n", answer["non_air"].integer64(),
                                                to_string(bounds.min), to_string(bounds.max)));
}

/// Nothing if there is only the heading.
void print_table(Rows rows, std::size_t most) {
    const std::size_t count = rows.size() - 1;
    rows.resize(std::min(count, most) + 1);
    if (count > 0) {
        print("\n{}", text_table(rows, "  "));
    }
    if (count > most) {
        print("  and {} more; --all lists them\n", count - most);
    }
}

Rows tally_rows(std::string heading, Value counts) {
    Rows rows{{std::move(heading), "Count"}};
    for (const Value count : counts.members()) {
        rows.push_back({std::string(count.key()), std::to_string(count.integer64())});
    }
    return rows;
}

std::string traits_of(Value mob) {
    std::string traits;
    const auto add = [&](std::string_view trait) { traits.append(traits.empty() ? "" : ", ").append(trait); };
    if (mob["baby"].flag()) {
        add("baby");
    }
    if (const Value size = mob["size"]) {
        add(fmt::format("size {}", size.integer64()));
    }
    if (const Value range = mob["follow_range"]) {
        add(fmt::format("follow range {:.4g}", range.number()));
    }
    if (mob["breaks_doors"].flag()) {
        add("breaks doors");
    }
    if (const Value vehicle = mob["rides"]) {
        add(fmt::format("rides {}", vehicle.text()));
    }
    return traits;
}

/// One of each kind comes before a second of any, so that a short list shows every kind.
Rows mob_rows(Value mobs) {
    std::map<std::string_view, std::size_t> seen;
    std::multimap<std::pair<std::size_t, std::string_view>, Value> ordered;
    for (const Value mob : mobs.items()) {
        ordered.emplace(std::pair{seen[mob["mob"].text()]++, mob["mob"].text()}, mob);
    }
    Rows rows{{"Mob", "At", "Notes"}};
    for (const auto& [order, mob] : ordered) {
        rows.push_back({std::string(order.second), to_string(cell_of(point_of(mob["at"]))), traits_of(mob)});
    }
    return rows;
}

void print_report(Value answer, bool lists_all) {
    const std::size_t most = lists_all ? SIZE_MAX : 10;
    write_out(summary(answer));
    print_table(tally_rows("Block", answer["blocks"]), most);
    print_table(tally_rows("Entity", answer["entities"]), most);
    print_table(mob_rows(answer["mobs"]), lists_all ? most : 20);
    Rows unknown{{"Unknown block", "Count", "Stand-in"}};
    for (const Value block : answer["unknown_blocks"].items_or_none()) {
        unknown.push_back({std::string(block["name"].text()), std::to_string(block["count"].integer64()),
                           std::string(block["stand_in"].text())});
    }
    print_table(unknown, most);
    if (unknown.size() > 1) {
        print("  Choose other stand-ins with --map NAME=BLOCK.\n");
    }
}

Drawing drawing_of(Value answer, const World& world, std::string title) {
    // Left to itself the picture lifts the Nether's roof, but has to find the blocks again.
    Drawing drawing{.title = std::move(title), .region = world.dimension().has_sky ? bounds_in(answer) : CellBox{}};
    std::map<std::string_view, std::size_t> kinds;
    for (const Value mob : answer["mobs"].items()) {
        const std::string_view name = mob["mob"].text();
        const Color color =
            palette::series[kinds.try_emplace(name, kinds.size()).first->second % palette::series.size()];
        drawing.markers.push_back({point_of(mob["at"]), Mark::mob, in_words(name), color});
    }
    return drawing;
}

int run(Invocation& call) {
    const Request request = call.request("info");
    check_output(call, png_option, request);
    const RequestedWorld place = read_world(request.keys, call.context());
    const Value answer = call.answer(request);
    if (!call.wants_json()) {
        print_warnings(answer);
        print_report(answer, call.given("--all").has_value());
    }
    const std::filesystem::path file = *call.given("world");
    write_picture(call, *place.world,
                  drawing_of(answer, *place.world, (file.has_filename() ? file : file.parent_path()).filename()));
    print_picture_place(call);
    return 0;
}

} // namespace

Command info_command() {
    Options options = world_options();
    std::erase_if(options, [](const Option& option) { return option.key == "edits"; });
    const Options own{
        {"--all", Option::Kind::flag, "", "List every kind of block and every mob, not just the first few"},
        {"--png", Option::Kind::text, "", "Also draw it in a PNG file, with coordinates", "FILE"},
        threads_option,
        json_option,
    };
    return {"info", "Show a file's format, bounds, blocks and mobs", "mobwise info base.litematic --png base.png",
            options + own, run};
}

} // namespace mobwise::cli
