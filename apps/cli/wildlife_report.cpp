#include "wildlife_report.hpp"

#include "mobwise/render/terminal.hpp"
#include "mobwise/requests/places.hpp"
#include "mobwise/simulation/clock.hpp"
#include "report.hpp"
#include "wildlife_chronicle.hpp"

namespace mobwise::cli {
namespace {

constexpr std::size_t most_lines = 60;

Timeline timeline_of(Value answer) {
    const Value explained = answer["explain"];
    const double begins = answer["since"].number() / ticks_a_second;
    Timeline timeline{"The bids of " + WildlifeChronicle(answer).title_of(explained["id"]), begins,
                      begins + answer["ticks"].number() / ticks_a_second};
    for (const Value bids : explained["bids"].members()) {
        Timeline::Row& row = timeline.rows.emplace_back(std::string(bids.key()));
        for (const Value bid : bids.items()) {
            const Value::Range parts = bid.items();
            row.bids.push_back({parts[0].number() / ticks_a_second, parts[1].number(), parts[2].flag()});
        }
    }
    timeline.title += explained["complete"].flag() ? "" : " (cut short)";
    return timeline;
}

} // namespace

std::string wildlife_story(Value answer, bool is_full) {
    const Value explained = answer["explain"]["id"];
    std::vector<WildlifeChronicle::Line> lines = WildlifeChronicle(answer).lines();
    if (explained) {
        std::erase_if(lines, [id = explained.integer64()](const auto& line) {
            return line.who != id && line.whom != id && line.who != 0;
        });
    }
    const std::size_t total = lines.size();
    if (!is_full && (!explained || total > most_lines)) {
        std::erase_if(lines, [](const auto& line) { return !line.is_notable; });
        lines.resize(std::min(lines.size(), most_lines));
    }
    std::string text = total > 0 ? "\n" : "";
    for (const auto& line : lines) {
        text += line.text + "\n";
    }
    if (lines.size() < total) {
        text += fmt::format("  Those are {}{} of {} lines, without pastimes and repeats; --all prints all.\n",
                            lines.size() == most_lines ? "the first " : "", lines.size(), total);
    }
    if (answer["events"].items().size() == limits::reported_events) {
        text += fmt::format("  Only the first {} events were kept; run fewer ticks to see later ones.\n",
                            limits::reported_events);
    }
    return explained ? text + "\n" + timeline_text(timeline_of(answer), Terminal::of(stdout).columns) : text;
}

void draw_wildlife(Value answer, Drawing& drawing) {
    constexpr double farthest_fire_shown = 24;
    for (const Value cell : answer["campfires"].items()) {
        const Vec3 fire = base_of(read_cell(cell));
        const auto passes_by = [&](const Trail& trail) {
            return std::ranges::any_of(trail.points,
                                       [&](Vec3 at) { return (at - fire).length() < farthest_fire_shown; });
        };
        if (std::ranges::any_of(drawing.trails, passes_by)) {
            drawing.markers.push_back({fire, Mark::target, "campfire", palette::orange});
        }
    }
    for (const Value event : answer["events"].items()) {
        if (event["event"].text() == "died" && event["detail"].text() != "falling out of the world") {
            drawing.markers.push_back({read_position(event["at"]), Mark::stop, "a death", palette::ink});
        }
    }
    if (answer["explain"]) {
        drawing.timeline = timeline_of(answer);
    }
}

} // namespace mobwise::cli
