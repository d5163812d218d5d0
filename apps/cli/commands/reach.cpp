#include "finding_report.hpp"
#include "mobwise/analysis/reach/cell_map.hpp"
#include "mobwise/motion/navigator.hpp"
#include "mobwise/render/terminal.hpp"
#include "mobwise/requests/named_places.hpp"

namespace mobwise::cli {
namespace {

constexpr std::size_t most_exits_printed = 10;

void print_exits(std::string_view heading, Value exits) {
    const Value::Range all = exits.items();
    if (!all.empty()) {
        print("{}\n", heading);
    }
    for (std::size_t index = 0; index < std::min(all.size(), most_exits_printed); ++index) {
        print("  {}\n", all[index]["message"].text());
    }
    if (all.size() > most_exits_printed) {
        print("  There are more; --json lists them.\n");
    }
}

void print_reach(Value reach) {
    print("{}\n", reach["message"].text());
    const bool is_told = reach["way"] && !reach["way_is_planned"].flag() && reach["exits"].items().size() == 1;
    if (!is_told) {
        print_exits("What its body can do besides its plans:", reach["exits"]);
    }
    print_exits("If it is pushed:", reach["exits_if_pushed"]);
}

void print_comparison(const std::vector<Value>& reaches) {
    std::vector<std::vector<std::string>> rows{{"Mob", "Cells", "Unplanned", "Exits", ""}};
    for (const Value reach : reaches) {
        rows.push_back({std::string(reach["mob"].text()), std::to_string(reach["count"].integer64()),
                        std::to_string(reach["unplanned_count"].integer64()),
                        std::to_string(reach["exit_count"].integer64()),
                        reach["verdict"] ? std::string(reach["verdict"].text()) : ""});
    }
    print("{}", text_table(rows, "  "));
}

std::vector<Cell> cells_of_rows(Value rows) {
    std::vector<Cell> cells;
    for (const Value row : rows.items()) {
        const Cell west = cell_in(row);
        for (int step = 0; step < row.items()[3].integer64(); ++step) {
            cells.push_back(west + Cell{step, 0, 0});
        }
    }
    return cells;
}

/// Each mob's cells, less those of the mobs that get to fewer. Cells in mid-air would hide the build, and are left out.
void draw_cells(std::vector<Value> reaches, const World& world, Drawing& drawing) {
    constexpr std::array colors{palette::sky, palette::yellow, palette::purple, palette::orange, palette::green};
    std::ranges::stable_sort(reaches, {}, [](Value reach) { return reach["count"].integer64(); });
    Reader reader(world);
    CellMap<bool> is_shown;
    const auto add = [&](Value rows, std::string label, Color color) {
        std::vector<Cell> cells = cells_of_rows(rows);
        std::erase_if(cells, [&](Cell cell) {
            return (reader.at(cell).is(Trait::air) && reader.at(cell.below()).is(Trait::air)) ||
                   std::exchange(is_shown[cell], true);
        });
        if (!cells.empty()) {
            drawing.tints.push_back({std::move(cells), std::move(label), color});
        }
    };
    for (std::size_t index = 0; index < reaches.size(); ++index) {
        const std::string mob = fmt::format("{}{}", reaches[index]["mob"].text(), index > 0 ? " too" : "");
        const Color color = colors[index % colors.size()];
        const bool is_alone = reaches.size() == 1;
        add(reaches[index]["rows"], is_alone ? "it can plan its way here" : mob, color);
        add(reaches[index]["unplanned_rows"], is_alone ? "only its body gets here" : mob,
            is_alone ? palette::yellow : color);
    }
}

Drawing drawing_of(const std::vector<Value>& reaches, const World& world) {
    const Value answer = reaches.front();
    const Vec3 start = point_of(answer["from"]);
    Drawing drawing{.title = fmt::format("Reach of the {}", answer["mob"].text())};
    draw_cells(reaches, world, drawing);
    drawing.markers.push_back({start, Mark::start, "start"});
    if (answer["to"]) {
        mark_target(drawing, world, start, cell_in(answer["to"]));
    }
    Tint exits{.label = "exit", .color = palette::vermilion};
    for (const Value reach : reaches) {
        const std::string_view message = reach["message"].text();
        drawing.caption += fmt::format("{}. ", message.substr(0, std::min(message.find(". "), message.size() - 1)));
        const auto width = static_cast<float>(reach["width"].number());
        if (std::vector<Vec3> way = points_along(reach["way"], width); way.size() > 1) {
            std::erase_if(way, [&](Vec3 point) { return point.y < world.bounds().min.y; });
            drawing.trails.push_back({std::move(way), fmt::format("way of the {}", reach["mob"].text()),
                                      palette::series[drawing.trails.size() % palette::series.size()]});
        }
        if (const Value place = reach["narrowest"]; place && reaches.size() == 1) {
            drawing.markers.push_back(
                {aim_at(cell_in(place["at"]), width), Mark::stop, "narrowest", palette::vermilion});
        }
        for (const Value exit : reach["exits"].items()) {
            exits.cells.push_back(cell_in(exit["at"]));
        }
    }
    if (!exits.cells.empty()) {
        drawing.tints.push_back(std::move(exits));
    }
    return drawing;
}

int run(Invocation& call) {
    if (call.given("--box-from") && call.given("--to")) {
        throw UsageError("Give a box or --to, not both.");
    }
    const Request request = call.request("reach");
    call.require(request, {"--mob"});
    check_output(call, png_option, request);
    const RequestedWorld place = read_world(request.keys, call.context());
    check_start(place, read_journey(request.keys, place, call.context(), 1, Target::optional).mob.situation.position);

    std::vector reaches{call.answer(request)};
    for (const Value other : reaches.front()["compared"].items()) {
        reaches.push_back(other);
    }
    if (!call.wants_json()) {
        print_remarks(reaches.front());
        for (const Value reach : reaches) {
            print_reach(reach);
            write_out(reaches.size() > 1 ? "\n" : "");
        }
        if (reaches.size() > 1) {
            print_comparison(reaches);
        }
    }
    if (call.given(png_option.name) || !call.wants_json()) {
        show_drawing(call, *place.world, drawing_of(reaches, *place.world));
    }
    return 0;
}

} // namespace

Command reach_command() {
    using enum Option::Kind;
    const Options own{
        {"--to", place, "to", "A cell to get to, or the nearest bed, villager, ...", "X,Y,Z"},
        {"--reach", number, "reach", "The distance from it that counts as getting there (default: 0)", "BLOCKS"},
        {"--box-from", place, "box.from", "One corner of a box to get out of, or into", "X,Y,Z"},
        box_to_option,
        {"--compare", text, "compare", "Other mobs to try, as in \"baby zombie,spider\"", "NAMES"},
        {"--limit", number, "limit", "The most cells to take in (default: 2000000)", "N"},
        png_option,
        no_map_option,
        json_option,
        threads_option,
    };
    return {"reach", "Find every cell that a mob can get to, and whether a pen or a base is sealed",
            "mobwise reach pen.schem --mob cow --from 5,1,5 --box-from 0,0,0 --box-to 10,3,10 --png reach.png",
            mob_options() + own + world_options(), run};
}

} // namespace mobwise::cli
