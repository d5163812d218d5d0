#include "finding_report.hpp"
#include "mobwise/requests/places.hpp"
#include "sentences.hpp"

namespace mobwise::cli {
namespace {

constexpr Option next_option{"--next", Option::Kind::flag, "", "Map the chances of the next target, not the long run"};

/// Tints for rows of `[x, y, z, share]`, by how each compares with the mean of them.
std::vector<Tint> heat_tints(Value rows, std::string_view what) {
    constexpr std::array<double, 3> bounds{0.5, 1.25, 3};
    constexpr std::array colors{Color::of(0xfff7d6), Color::of(0xfec44f), Color::of(0xe2620f), Color::of(0x8f0d0d)};
    const double percent = 100.0 / static_cast<double>(std::max<std::size_t>(rows.items().size(), 1));
    std::vector<Tint> tints;
    for (std::size_t band = 0; band < colors.size(); ++band) {
        const std::string label = band == 0 ? fmt::format("under {:.2g}%", bounds[0] * percent)
                                            : fmt::format("from {:.2g}%", bounds[band - 1] * percent);
        tints.push_back({{}, label, colors[band]});
    }
    for (const Value row : rows.items()) {
        const auto band = std::ranges::upper_bound(bounds, row.items()[3].number() * 100 / percent) - bounds.begin();
        tints[static_cast<std::size_t>(band)].cells.push_back(cell_in(row));
    }
    std::erase_if(tints, [](const Tint& tint) { return tint.cells.empty(); });
    if (!tints.empty()) {
        tints.front().label += fmt::format(" {}", what);
    }
    return tints;
}

Drawing drawing_of(Value answer, bool shows_next) {
    const std::string mob = in_words(answer["mob"].text());
    Drawing drawing{
        .title =
            shows_next ? fmt::format("Where the {} goes next", mob) : fmt::format("Where the {} spends its time", mob),
        .caption = shows_next ? "The chance of each cell being its next target" : "Each cell's share of the time",
        .tints = shows_next ? heat_tints(answer["targets"], "of picks") : heat_tints(answer["heat"], "of the time")};
    drawing.markers.push_back({point_of(answer["from"]), Mark::start, "start", palette::blue});
    return drawing;
}

int run(Invocation& call) {
    const Request request = call.request("wander");
    call.require(request, {"--mob"});
    check_output(call, png_option, request);
    const RequestedWorld place = read_world(request.keys, call.context());
    if (const Value from = request.keys["from"]) {
        check_start(place, read_position(from));
    }
    const Value answer = call.answer(request);
    if (!call.wants_json()) {
        print_remarks(answer);
        print_sentences(answer["findings"]);
        print_sentences(answer["assumptions"], "Assumed");
    }
    show_drawing(call, *place.world, drawing_of(answer, call.given(next_option.name) || !answer["heat"]));
    return 0;
}

} // namespace

Command wander_command() {
    using enum Option::Kind;
    const Options own{
        {"--mob", text, "mob", "Which mob; `mobwise mobs` lists them", "NAME"},
        {"--from", place, "from", "Where it starts (default: where the file has one)", "X,Y,Z"},
        {"--baby,!--adult", flag, "state.baby", "Its age (default: adult)"},
        time_option,
        {"--box-from", place, "box.from", "One corner of the box to time it leaving (default: 8 from its start)",
         "X,Y,Z"},
        box_to_option,
        {"--lead", place, "home.at", "Where a lead or a spawn ties it; needs --radius", "X,Y,Z"},
        {"--radius", number, "home.radius", "How far from there it picks targets", "BLOCKS"},
        {"--yaw", number, "yaw", "The way that a flyer faces at first (default: 0, south)", "DEGREES"},
        {"--runs", number, "runs", "Simulated runs; 0 for only the next target (default: 48)", "N"},
        {"--ticks", number, "ticks", "The length of each, at 20 a second (default: 24000)", "N"},
        seed_option,
        next_option,
        png_option,
        no_map_option,
        json_option,
        threads_option,
    };
    return {"wander", "Where a mob will stroll to, what pulls it there, and how soon it leaves a box",
            "mobwise wander base.schem --mob cow --from 3,64,-7 --png heat.png", own + world_options(), run};
}

} // namespace mobwise::cli
