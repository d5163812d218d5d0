#include "finding_report.hpp"

#include "mobwise/core/text.hpp"
#include "mobwise/motion/navigator.hpp"

namespace mobwise::cli {

Cell cell_in(Value triple) {
    return cell_of(point_of(triple));
}

std::vector<Vec3> points_along(Value nodes, float width) {
    std::vector<Vec3> points;
    for (const Value node : nodes.items_or_none()) {
        points.push_back(aim_at(cell_in(node), width));
    }
    return points;
}

void print_remarks(Value answer) {
    print_warnings(answer);
    for (const Value note : answer["notes"].items_or_none()) {
        print("{}\n", note.text());
    }
}

std::string finding_in_words(Value answer) {
    std::string text = fmt::format("{}\n", answer["message"].text());
    if (const Value fix = answer["fix"]) {
        text += fmt::format("Fix: {}\nTo try it, add:", fix["message"].text());
        for (const Value edit : fix["edits"].items()) {
            const std::string_view block = edit["block"].text();
            text += fmt::format(" --edit {0}{1}={2}{0}", block.ends_with(']') ? "\"" : "",
                                to_string(cell_in(edit["at"])), block);
        }
        text += '\n';
    } else if (answer["cause"] && answer["cause"].text() == "blocked") {
        text += "No change of four blocks or fewer was found that lets it arrive within its range.\n";
    }
    return text;
}

void draw_finding(Value answer, float width, Drawing& drawing) {
    const auto tint = [&](Value blocks, std::string_view label, Color color) {
        Tint cells{.label = std::string(label), .color = color};
        for (const Value block : blocks.items_or_none()) {
            cells.cells.push_back(cell_in(block["at"]));
        }
        if (!cells.cells.empty()) {
            drawing.tints.push_back(std::move(cells));
        }
    };
    tint(answer["detour"]["blocks"], "forces the detour", palette::yellow);
    tint(answer["fix"]["edits"], "to change", palette::purple);
    tint(answer["blocks"], "to blame", palette::vermilion);
    // Where the two are one, the blame says enough.
    if (drawing.tints.size() > 1 && answer["fix"]) {
        std::vector<Cell>& changed = drawing.tints[drawing.tints.size() - 2].cells;
        std::erase_if(changed, [&](Cell cell) { return std::ranges::count(drawing.tints.back().cells, cell) > 0; });
        std::erase_if(drawing.tints, [](const Tint& some) { return some.cells.empty(); });
    }
    if (const Value way = answer["way"]) {
        drawing.trails.push_back({points_along(way, width), "the way that it misses", palette::orange, Stroke::dotted});
    } else if (const Value fix = answer["fix"]; fix && !answer["snag"]) {
        drawing.trails.push_back({points_along(fix["nodes"], width), "with the fix", palette::green, Stroke::dotted});
    }
    // A trail would hide the tint in a terminal.
    if (const Value::Range blocks = answer["blocks"].items_or_none(); !blocks.empty()) {
        const std::string block = in_words(blocks[0]["block"].text());
        drawing.markers.push_back({base_of(cell_in(blocks[0]["at"])), Mark::stop, block, palette::vermilion});
    }
}

} // namespace mobwise::cli
