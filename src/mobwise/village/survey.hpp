// What the village rules make of a build, and why (docs/villages.md).
#pragma once

#include "mobwise/village/scripted.hpp"

#include <functional>

namespace mobwise {

inline constexpr int ticks_an_hour = 72'000;

struct SurveyQuery {
    /// Those without a `first_report` report on the first tick and then by the game's timer.
    std::vector<ScriptedVillager> villagers;
    std::vector<Vec3> golems;
    VillageData start;
    CellBox area = limits::world; ///< doors outside it are not listed
    std::int64_t seed = 0;
    int runs = 20; ///< at least 5
    int hours = 5; ///< of each run
    int golem_ticks = 0;
    std::size_t threads = 1;
    std::function<void(double done, double total)> progress = [](double, double) {};
};

enum class DoorVerdict : std::uint8_t {
    counts,
    remembered, ///< it counts, but would not be found again
    iron,
    even_sky,
    out_of_reach,
    shadowed, ///< the record of the door above or below stands for it too
    reports_lost,
};

std::string_view name_of(DoorVerdict verdict);

struct DoorFinding {
    Cell cell; ///< of the lower half
    DoorVerdict verdict = DoorVerdict::counts;
    SkyCount sky;
    std::optional<std::size_t> village;   ///< its place in the list
    std::optional<Cell> nearest_villager; ///< of one that is out of reach
};

/// Something that a village has too little of.
struct Lack {
    std::string_view what; ///< "doors", "villagers", "golem_room", "spawn_cells" or "rally_points"
    int has = 0;
    int needs = 0;
};

/// The mean of several runs, and half the width of its 95% confidence interval.
struct Estimate {
    double mean = 0;
    double margin = 0;
};

struct VillageFinding {
    int golems = 0; ///< of the query's, those in its count box
    std::vector<Cell> spawn_cells;
    double spawn_chance = 0; ///< that one attempt finds a cell
    std::vector<Lack> lacks_for_golems;
    std::vector<Lack> lacks_for_sieges;
    /// If the query's golems are taken away, and each new one leaves at once.
    double expected_golems_an_hour = 0;
    Estimate golems_an_hour;
};

struct Survey {
    VillageData settled; ///< two minutes after loading
    std::vector<VillageFinding> villages;
    std::vector<DoorFinding> doors;
    int runs = 0; ///< 0 if no village can have golems
    Estimate golems_an_hour;
    std::int64_t lost_on_loading = 0;
    std::vector<ReportTally> reports; ///< each villager's in one hour
    std::vector<std::string_view> newer_blocks;
};

/// Villagers stand where they are. The result does not depend on the number of threads.
Survey survey_villages(const std::shared_ptr<const World>& world, const SurveyQuery& query);

} // namespace mobwise
