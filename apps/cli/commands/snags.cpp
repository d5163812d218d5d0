#include "finding_report.hpp"
#include "mobwise/core/text.hpp"
#include "mobwise/requests/places.hpp"

namespace mobwise::cli {
namespace {

constexpr std::size_t most_groups_printed = 12;
constexpr std::size_t most_places_printed = 5;

/// The snags of one kind at one sort of block.
struct Group {
    Value first;
    std::vector<Cell> places;
};

std::vector<Group> groups_of(Value snags) {
    std::vector<Group> groups;
    for (const Value snag : snags.items()) {
        const auto found = std::ranges::find_if(groups, [&](const Group& group) {
            return group.first["kind"].text() == snag["kind"].text() &&
                   group.first["block"].text() == snag["block"].text();
        });
        (found != groups.end() ? *found : groups.emplace_back(Group{snag})).places.push_back(cell_in(snag["at"]));
    }
    return groups;
}

void print_groups(const std::vector<Group>& groups) {
    for (const Group& group : std::span(groups).first(std::min(groups.size(), most_groups_printed))) {
        std::string places;
        for (const Cell at : std::span(group.places).first(std::min(group.places.size(), most_places_printed))) {
            places += "  " + to_string(at);
        }
        if (group.places.size() > most_places_printed) {
            places += fmt::format("  and {} more", group.places.size() - most_places_printed);
        }
        print("\n{}\n{}\n  Walked from {} to {}: {} after {}.\n", group.first["rule"].text(), places,
              to_string(cell_in(group.first["from"])), to_string(cell_in(group.first["to"])),
              in_words(group.first["ending"].text()), counted(group.first["ticks"].number(), "tick"));
    }
    if (groups.size() > most_groups_printed) {
        print("\nThere are {} more kinds; --json lists every snag.\n", groups.size() - most_groups_printed);
    }
}

Drawing drawing_of(Value answer) {
    struct Look {
        std::string_view kind;
        std::string_view label;
        Color color;
    };
    constexpr std::array looks{
        Look{"pit", "a pit", palette::vermilion},     Look{"obstacle", "a wall to its body", palette::orange},
        Look{"headroom", "too low", palette::purple}, Look{"slip", "it slips", palette::yellow},
        Look{"spin", "it spins", palette::blue},      Look{"slow", "it times out", palette::sky}};
    Drawing drawing{.title = fmt::format("Snags for the {}", answer["mob"].text()),
                    .caption = std::string(answer["message"].text())};
    for (const Look& look : looks) {
        Tint tint{.label = std::string(look.label), .color = look.color};
        for (const Value snag : answer["snags"].items()) {
            if (snag["kind"].text() == look.kind) {
                tint.cells.push_back(cell_in(snag["at"]));
            }
        }
        if (!tint.cells.empty()) {
            drawing.tints.push_back(std::move(tint));
        }
    }
    return drawing;
}

int run(Invocation& call) {
    const Request request = call.request("snags");
    check_output(call, png_option, request);
    const RequestedWorld place = read_world(request.keys, call.context());
    if (const Value from = request.keys["from"]) {
        check_start(place, read_position(from));
    }
    const Value answer = call.answer(request);
    if (!call.wants_json()) {
        print_remarks(answer);
        print("{}\n", answer["message"].text());
        if (!request.keys["from"] && answer["count"].number() > most_groups_printed) {
            print("--from keeps to those that it can get to from a start.\n");
        }
        print_groups(groups_of(answer["snags"]));
    }
    Drawing drawing = drawing_of(answer);
    if (!drawing.tints.empty()) {
        show_drawing(call, *place.world, drawing);
        return 0;
    }
    drawing.region = request.keys["within"] ? read_box(request.keys["within"]) : CellBox{};
    write_picture(call, *place.world, drawing);
    print_picture_place(call);
    return 0;
}

} // namespace

Command snags_command() {
    using enum Option::Kind;
    const Options own{
        {"--within-from", place, "within.from", "Scan only a box: one corner", "X,Y,Z"},
        within_to_option,
        png_option,
        no_map_option,
        json_option,
        threads_option,
    };
    return {"snags", "Scan a build for steps that a mob plans and then cannot make",
            "mobwise snags hall.litematic --mob villager --png snags.png", mob_options() + own + world_options(), run};
}

} // namespace mobwise::cli
