#include "farm_drawing.hpp"

#include "finding_report.hpp"

#include <set>

namespace mobwise::cli {
namespace {

void tint(Drawing& drawing, Value cell, std::string_view label, Color color) {
    if (!cell) {
        return;
    }
    auto found = std::ranges::find(drawing.tints, label, &Tint::label);
    if (found == drawing.tints.end()) {
        found = drawing.tints.insert(found, {{}, std::string(label), color});
    }
    found->cells.push_back(cell_in(cell));
}

void tint_all(Drawing& drawing, Value cells, std::string_view label, Color color) {
    for (const Value cell : cells.items()) {
        tint(drawing, cell, label, color);
    }
}

void draw_villager(Value villager, bool shows_bed, Drawing& drawing) {
    if (shows_bed) {
        tint(drawing, villager["bed"], "claimed bed", palette::purple);
    }
    tint(drawing, villager["job_site"], "claimed job site", palette::green);
    if (const Value sight = villager["sight"]; sight && sight["in_range"].flag()) {
        const bool is_blocked = static_cast<bool>(sight["blocked_at"]);
        // A trail is drawn at the feet.
        const Vec3 down{0, point_of(sight["from"]).y - point_of(villager["at"]).y, 0};
        drawing.trails.push_back({{point_of(sight["from"]) - down, point_of(sight["to"]) - down},
                                  is_blocked ? "sight blocked" : "line of sight",
                                  is_blocked ? palette::faint_ink : palette::orange,
                                  is_blocked ? Stroke::dotted : Stroke::solid});
    }
}

void draw_beds(Value beds, Drawing& drawing) {
    for (const Value bed : beds.items()) {
        const std::string_view verdict = bed["verdict"].text();
        if (verdict == "counts") {
            tint(drawing, bed["at"], "bed for a baby", palette::green);
        } else if (verdict == "claimed") {
            tint(drawing, bed["at"], "claimed bed", palette::purple);
        } else {
            tint(drawing, bed["at"], "bed that does not count", palette::vermilion);
        }
    }
}

void draw_lure(Value lure, Drawing& drawing) {
    // A roof from which no mob gets anywhere would only hide the rest.
    std::set<int> levels;
    for (const Value trial : lure["trials"].items()) {
        if (trial["ending"].text() != "cut_off") {
            levels.insert(floor_int(point_of(trial["from"]).y + 0.5));
        }
    }
    for (const auto& [key, label, color] :
         {std::tuple("deaf_cells", "notices nothing", palette::sky), {"cells", "responds", palette::yellow}}) {
        for (const Value cell : lure[key].items()) {
            tint(drawing, levels.empty() || levels.contains(cell_in(cell).y) ? cell : Value(), label, color);
        }
    }
    tint_all(drawing, lure["eggs"], "egg", palette::green);
    tint_all(drawing, lure["covered_eggs"], "covered egg", palette::purple);
    for (const Value trial : lure["trials"].items()) {
        if (trial["ending"].text() == "falls") {
            tint(drawing, trial["end"], "falls from here", palette::vermilion);
        } else if (trial["ending"].text() == "waits") {
            tint(drawing, trial["end"], "waits here", palette::orange);
        }
    }
}

} // namespace

Drawing farm_drawing(Value answer) {
    Drawing drawing;
    if (const Value iron = answer["iron"]) {
        for (const Value group : iron["groups"].items()) {
            tint_all(drawing, group["spawn_cells"], "spawn cell", palette::yellow);
            tint_all(drawing, group["lingering"], "golem stays", palette::vermilion);
        }
    }
    for (const Value villager : answer["villagers"].items()) {
        draw_villager(villager, !answer["breeder"], drawing);
    }
    if (const Value breeder = answer["breeder"]) {
        draw_beds(breeder["beds"], drawing);
    }
    if (const Value lure = answer["lure"]) {
        draw_lure(lure, drawing);
    }
    // The view is cleared for a few, and a crowd only dotted in.
    constexpr std::size_t few = 6;
    const Mark mark = answer["mobs"].items().size() <= few ? Mark::start : Mark::mob;
    for (const Value mob : answer["mobs"].items()) {
        const std::string_view name = mob["mob"].text();
        drawing.markers.push_back(
            {point_of(mob["at"]), mark, in_words(name), name == "villager" ? palette::blue : palette::green});
    }
    for (const Value fault : answer["faults"].items()) {
        drawing.markers.push_back(
            {base_of(cell_in(fault["at"])), Mark::stop, in_words(fault["code"].text()), palette::vermilion});
    }
    return drawing;
}

} // namespace mobwise::cli
