#include "mobwise/core/output_file.hpp"
#include "mobwise/core/text.hpp"
#include "mobwise/render/picture.hpp"
#include "mobwise/render/terminal.hpp"
#include "mobwise/requests/places.hpp"
#include "mobwise/requests/village_keys.hpp"
#include "mobwise/village/spawn_spots.hpp"
#include "mobwise/village/villages_file.hpp"
#include "report.hpp"

#include <fmt/format.h>

#include <numbers>

namespace mobwise::cli {
namespace {

constexpr Option save_option{"--save", Option::Kind::text, "", "Write the villages to a new villages.dat", "FILE"};
constexpr Option all_option{"--all", Option::Kind::flag, "", "List every door, and not just the first few"};

std::string lack_in_words(Value lack) {
    const std::string_view what = lack["what"].text();
    const double has = lack["has"].number();
    const double needs = lack["needs"].number();
    if (what == "spawn_cells") {
        return "no cell within 8 of the centre has a floor with room above it";
    }
    if (what == "rally_points") {
        return "zombies have nowhere to stand near its rim";
    }
    if (what == "golem_room") {
        return fmt::format("it already has {}, and may have {}", counted(needs - 1, "golem"), has);
    }
    return fmt::format("it has {} of the {} {} needed", has, needs, what);
}

std::string verdict_on(Value lacks, std::string_view otherwise) {
    std::vector<std::string> reasons;
    for (const Value lack : lacks.items()) {
        reasons.push_back(lack_in_words(lack));
    }
    return reasons.empty() ? std::string(otherwise) : fmt::format("no: {}", fmt::join(reasons, "; "));
}

std::string rate_in_words(Value rate) {
    return fmt::format("{:.2f} expected, {:.2f} ± {:.2f} measured", rate["expected"].number(),
                       rate["measured"].number(), rate["margin"].number());
}

std::string spawn_cells_in_words(Value village) {
    std::vector<Cell> cells;
    read_cells(village["spawn_cells"], cells);
    std::map<int, int> by_height;
    for (const Cell cell : cells) {
        ++by_height[cell.y];
    }
    std::vector<std::string> layers;
    layers.reserve(by_height.size());
    for (const auto& [y, count] : by_height) {
        layers.push_back(fmt::format("{} at y = {}", count, y));
    }
    return cells.empty() ? "none"
                         : fmt::format("{}; an attempt finds one {:.1f}% of the time", fmt::join(layers, ", "),
                                       100 * village["spawn_chance"].number());
}

void print_village(Value village, std::size_t number) {
    const double villagers = village["villagers"].number();
    const double cap = village["population_cap"].number();
    std::string breeding = villagers < cap ? fmt::format("room for {} more", cap - villagers) : "no room";
    if (village["breeding_paused"].flag()) {
        breeding = "paused by a death";
    }
    print("\nVillage {}: centre {}, radius {}, {}, {}\n", number, to_string(read_cell(village["center"])),
          village["radius"].number(), counted(village["doors"].number(), "door"), counted(villagers, "villager"));
    print("  Breeding        {} (the population cap is {})\n", breeding, cap);
    print("  Golems          {}\n", verdict_on(village["missing_for_golems"],
                                               fmt::format("yes, up to {} at a time", village["golem_cap"].number())));
    print("  Spawn cells     {}\n", spawn_cells_in_words(village));
    if (village["golems_an_hour"]["expected"].number() > 0) {
        print("  Golems an hour  {}\n", rate_in_words(village["golems_an_hour"]));
    }
    print("  Sieges          {}\n",
          verdict_on(village["missing_for_sieges"], "yes, on one night in ten while a player is in it"));
}

std::string why(Value door) {
    const std::string_view verdict = door["verdict"].text();
    if (verdict == "iron") {
        return "an iron door never counts";
    }
    const Value::Range sky = door["sky"].members();
    if (verdict == "counts") {
        return fmt::format("counts in village {}: sky over {} cells {} of it and {} {}", door["village"].number() + 1,
                           sky[0].number(), sky[0].key(), sky[1].number(), sky[1].key());
    }
    if (verdict == "remembered") {
        return "counts only while villagers keep reporting it: its sides now see the same sky";
    }
    if (verdict == "even_sky") {
        return fmt::format("{} of the 5 cells see the sky both {} and {} of it; {} one on one side", sky[0].number(),
                           sky[0].key(), sky[1].key(), sky[0].number() == 0 ? "uncover" : "cover");
    }
    if (verdict == "out_of_reach") {
        const Value nearest = door["nearest_villager"];
        return fmt::format("no villager is within 16 across and 4 up or down{}",
                           nearest ? "; the nearest is at " + to_string(read_cell(nearest)) : "");
    }
    return verdict == "shadowed" ? "the record of the door above or below stands for it too"
                                 : "the reports of the villagers near it are lost, or too few";
}

void print_doors(Value::Range doors, bool lists_all) {
    constexpr std::size_t most_listed = 20;
    std::vector<std::vector<std::string>> rows{{"Door", "Why"}};
    for (const Value door : doors) {
        if (lists_all || door["verdict"].text() != "counts") {
            rows.push_back({to_string(read_cell(door["at"])), why(door)});
        }
    }
    const std::size_t listed = lists_all ? doors.size() : std::min(rows.size() - 1, most_listed);
    const std::size_t left_out = rows.size() - 1 - listed;
    rows.resize(listed + 1);
    if (listed > 0) {
        print("\n{}", text_table(rows, "  "));
    }
    if (left_out > 0) {
        print("  and {} more, which {} lists\n", left_out, all_option.name);
    }
}

void print_reports(Value answer) {
    double made = 0;
    double lost = 0;
    Value worst;
    for (const Value villager : answer["villagers"].items()) {
        made += villager["reports"].number();
        lost += villager["lost"].number();
        worst = !worst || villager["lost"].number() > worst["lost"].number() ? villager : worst;
    }
    if (lost > 0) {
        print("{:.1f}% of the villagers' reports are lost to a full queue; the one at {} loses {:.0f}%.\n"
              "Keep all loaded villagers in at most 94 different cells; --near leaves out those that are not loaded.\n",
              100 * lost / made, to_string(cell_of(read_position(worst["at"]))),
              100 * worst["lost"].number() / worst["reports"].number());
    } else if (const double at_first = answer["lost_on_loading"].number(); at_first > 0) {
        print("Reports are lost only just after loading, when all come at once: {} of them.\n", at_first);
    } else if (made > 0) {
        print("No reports are lost.\n");
    }
}

std::string summary(Value answer) {
    const Value::Range doors = answer["doors"].items();
    std::size_t counting = 0;
    for (const Value door : doors) {
        counting += door["village"] ? 1 : 0;
    }
    return fmt::format("{} and {}; {} of {} count{}.",
                       counted(static_cast<double>(answer["villages"].items().size()), "village"),
                       counted(static_cast<double>(answer["villagers"].items().size()), "villager"), counting,
                       counted(static_cast<double>(doors.size()), "door"), counting == 1 ? "s" : "");
}

void print_survey(Value answer, bool lists_all_doors) {
    print_warnings(answer);
    print("{}\n", summary(answer));
    print("These are the rules of Java Edition 1.12, with each villager staying where it is.\n");
    if (answer["villagers"].items().empty()) {
        print("Only villagers find doors, and there are none here; place some with --villager X,Y,Z.\n");
    }
    if (const double loaded = answer["loaded_villages"].number(); loaded > 0) {
        print("The run began with the {} saved in villages.dat.\n", counted(loaded, "village"));
    }
    std::size_t number = 0;
    for (const Value village : answer["villages"].items()) {
        print_village(village, ++number);
    }
    print_doors(answer["doors"].items(), lists_all_doors);
    print("\n");
    if (answer["runs"].number() > 0) {
        print("Golems an hour in all: {} (95% confidence, {} runs of {}).\n"
              "The expectation is for golems that leave the village at once, and for none there to begin with.\n",
              rate_in_words(answer["golems_an_hour"]), answer["runs"].number(),
              counted(answer["hours"].number(), "hour"));
    }
    print_reports(answer);
    std::vector<std::string_view> newer;
    for (const Value block : answer["newer_blocks"].items_or_none()) {
        newer.push_back(block.text());
    }
    if (!newer.empty()) {
        print("These blocks are newer than 1.12, and were judged by their traits: {}.\n",
              fmt::to_string(fmt::join(newer, ", ")));
    }
}

void draw_village(Value village, Drawing& drawing) {
    constexpr int corners = 96;
    const Cell centre = read_cell(village["center"]);
    Trail rim{.label = "radius", .color = palette::purple, .stroke = Stroke::thin};
    for (int corner = 0; corner <= corners; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / corners;
        rim.points.push_back(base_of(centre) + Vec3{std::cos(angle), 0, std::sin(angle)} * village["radius"].number());
    }
    Trail box{.label = "golem spawn box", .color = palette::orange, .stroke = Stroke::thin};
    const auto [low, high] = spawn_offsets;
    for (const Cell corner : {low, Cell{high.x, 0, low.z}, high, Cell{low.x, 0, high.z}, low}) {
        box.points.push_back(base_of(centre + Cell{corner.x, 0, corner.z}));
    }
    drawing.trails.insert(drawing.trails.end(), {rim, box});
    drawing.markers.push_back({base_of(centre), Mark::target, "centre", palette::purple});
    read_cells(village["spawn_cells"], drawing.tints.emplace_back(Tint{.label = "golem spawn cell"}).cells);
}

Drawing drawing_of(Value answer) {
    Drawing drawing{.title = "Villages", .caption = summary(answer)};
    for (const Value village : answer["villages"].items()) {
        draw_village(village, drawing);
    }
    Tint counting{.label = "door that counts", .color = palette::green};
    Tint other{.label = "door that does not", .color = palette::vermilion};
    for (const Value door : answer["doors"].items()) {
        const Cell cell = read_cell(door["at"]);
        std::vector<Cell>& cells = (door["village"] ? counting : other).cells;
        cells.insert(cells.end(), {cell, cell.above()});
    }
    drawing.tints.insert(drawing.tints.end(), {counting, other});
    std::erase_if(drawing.tints, [](const Tint& tint) { return tint.cells.empty(); });
    for (const Value villager : answer["villagers"].items()) {
        drawing.markers.push_back({read_position(villager["at"]), Mark::mob, "villager"});
    }
    return drawing;
}

int run(Invocation& call) {
    if (call.given("--no-load")) {
        call.set("load", false);
    }
    const Request request = call.request("village_survey");
    const RequestedWorld place = read_world(request.keys, call.context());
    const auto saved_file = villages_file_of(request.keys, place);
    for (const Option& output : {png_option, save_option}) {
        check_output(call, output, request,
                     saved_file ? std::vector{*saved_file} : std::vector<std::filesystem::path>{});
    }

    const Value answer = call.answer(request);
    if (const auto file = call.given(png_option.name)) {
        write_output_file(*file, png_picture(*place.world, drawing_of(answer)));
        write_aside(fmt::format("Drew {}.", in_quotes(*file)));
    }
    if (const auto file = call.given(save_option.name)) {
        write_output_file(*file, villages_file_bytes(read_saved_villages(answer["saved"])));
        write_aside(fmt::format("Wrote {}.", in_quotes(*file)));
    }
    if (!call.wants_json()) {
        print_survey(answer, call.given(all_option.name).has_value());
    }
    return 0;
}

} // namespace

Command village_command() {
    using enum Option::Kind;
    const Options own{
        {"--villager", places, "villagers", "Adds a villager to the file's, or replaces a scene's; repeat it", "X,Y,Z"},
        {"--near", place, "near", "Look only within 160 blocks of this place", "X,Y,Z"},
        {"--within-from", place, "within.from", "Look only in a box: one corner", "X,Y,Z"},
        within_to_option,
        {"--load", text, "load", "Start from this villages.dat (default: the world folder's)", "FILE"},
        {"--no-load", flag, "", "Start with no villages"},
        {"--runs", number, "runs", "Seeded runs that measure the golem rate (default: 20)", "N"},
        {"--hours", number, "hours", "Game hours of each run (default: 5)", "N"},
        {"--golem-ticks", number, "golem_ticks", "How long a golem stays in the village (default: 0)", "TICKS"},
        {"--seed", number, "seed", "The seed of the runs (default: 0)", "N"},
        all_option,
        save_option,
        png_option,
        json_option,
        threads_option,
    };
    return {"village", "Check a door-based village or iron farm of 1.12: doors, golems and sieges",
            "mobwise village farm.schematic --png farm.png", own + world_options(), run};
}

} // namespace mobwise::cli
