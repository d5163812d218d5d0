#include "mobwise/village/door_findings.hpp"

#include "mobwise/core/error.hpp"

#include <map>
#include <set>

namespace mobwise {
namespace {

/// The sections of a whole region file.
constexpr double most_sections_scanned = 32 * 32 * 24;

std::set<Cell> find_door_halves(VillageSite& site, const SurveyQuery& query) {
    const CellBox area = query.area.intersection(site.world().bounds());
    std::set<SectionPos> sections;
    const auto add = [&](const CellBox& box) { for_each_section(box, [&](SectionPos at) { sections.insert(at); }); };
    if (sections_of(area).volume() <= most_sections_scanned) {
        add(area);
    } else {
        for (const ScriptedVillager& villager : query.villagers) {
            add(door_search.moved(cell_of(villager.at)).grown(section_side).intersection(area));
        }
    }
    std::set<Cell> halves;
    std::vector<Cell> found;
    for (const SectionPos section : sections) {
        site.find_doors(section.cells().intersection(area), found);
        halves.insert(found.begin(), found.end());
        if (halves.size() > 2 * limits::saved_village_entries) {
            fail("There are more than {} doors here; look at a part, with near or within.",
                 limits::saved_village_entries);
        }
    }
    return halves;
}

class Judge {
public:
    Judge(VillageSite& site, const VillageData& settled, const SurveyQuery& query) : site_(site) {
        for (std::size_t index = 0; index < settled.villages.size(); ++index) {
            for (const DoorRecord& door : settled.villages[index].doors) {
                records_.emplace(door.cell, index);
            }
        }
        for (const ScriptedVillager& villager : query.villagers) {
            reporters_.insert(cell_of(villager.at));
        }
    }

    DoorFinding judge(std::span<const Cell> halves) {
        DoorFinding finding{.cell = halves[0]};
        if (!is_wooden_door(site_.at(finding.cell))) {
            finding.verdict = DoorVerdict::iron;
            return finding;
        }
        finding.sky = site_.count_sky(finding.cell);
        bool is_findable = false;
        for (const Cell half : halves) {
            const SkyCount sky = site_.count_sky(half);
            finding.sky = finding.sky.passes() ? finding.sky : sky;
            is_findable = is_findable || (sky.passes() && is_in_reach(half));
            if (const auto record = records_.find(half); record != records_.end() && !finding.village) {
                finding.village = record->second;
            }
        }
        if (finding.village) {
            finding.verdict = finding.sky.passes() ? DoorVerdict::counts : DoorVerdict::remembered;
        } else if (!finding.sky.passes()) {
            finding.verdict = DoorVerdict::even_sky;
        } else if (!is_findable) {
            finding.verdict = DoorVerdict::out_of_reach;
            finding.nearest_villager = nearest_reporter(finding.cell);
        } else {
            const bool is_shadowed =
                records_.contains(halves.front().below()) || records_.contains(halves.back().above());
            finding.verdict = is_shadowed ? DoorVerdict::shadowed : DoorVerdict::reports_lost;
        }
        return finding;
    }

private:
    bool is_in_reach(Cell half) const {
        return std::ranges::any_of(reporters_, [&](Cell reporter) { return door_search.contains(half - reporter); });
    }

    std::optional<Cell> nearest_reporter(Cell door) const {
        const auto nearest =
            std::ranges::min_element(reporters_, {}, [&](Cell at) { return distance_squared(at, door); });
        return nearest == reporters_.end() ? std::nullopt : std::optional(*nearest);
    }

    VillageSite& site_;
    std::map<Cell, std::size_t> records_;
    std::set<Cell> reporters_;
};

} // namespace

std::string_view name_of(DoorVerdict verdict) {
    constexpr std::array<std::string_view, 7> names{"counts",       "remembered", "iron",        "even_sky",
                                                    "out_of_reach", "shadowed",   "reports_lost"};
    return names[static_cast<std::size_t>(verdict)];
}

std::vector<DoorFinding> judge_doors(VillageSite& site, const VillageData& settled, const SurveyQuery& query) {
    const std::set<Cell> halves = find_door_halves(site, query);
    const auto is_half = [&](Cell cell, std::string_view which) {
        return halves.contains(cell) && site.world().registry().property(site.id(cell), "half") == which;
    };
    Judge judge(site, settled, query);
    std::vector<DoorFinding> findings;
    for (const Cell cell : halves) {
        if (!is_half(cell, "upper") || !is_half(cell.below(), "lower")) {
            const std::array both{cell, cell.above()};
            findings.push_back(judge.judge(std::span(both).first(is_half(cell.above(), "upper") ? 2 : 1)));
        }
    }
    return findings;
}

} // namespace mobwise
