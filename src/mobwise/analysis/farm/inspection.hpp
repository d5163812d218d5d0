// What the steps of one diagnosis share. Each step is a file; diagnosis.cpp calls them in the order listed here.
#pragma once

#include "mobwise/analysis/farm/diagnosis.hpp"
#include "mobwise/analysis/farm/pen.hpp"
#include "mobwise/analysis/farm/sites.hpp"
#include "mobwise/analysis/farm/trials.hpp"
#include "mobwise/analysis/percent.hpp"
#include "mobwise/core/error.hpp"
#include "mobwise/core/text.hpp"
#include "mobwise/core/words.hpp"

namespace mobwise::farm {

/// Blocks from the middle of the site.
inline constexpr double sleeping_distance = 2;
inline constexpr double working_distance = 1.73;
/// Points that make a villager willing.
inline constexpr int breeding_food = 12;

struct Villager : VillagerFinding {
    const Occupant* mob = nullptr;
    Pen pen;
    std::vector<float> exposure; ///< for each spot, the share of the time for which it is frightened there
    SearchLoad claiming;         ///< spent on sites that it never gets

    bool reaches_bed() const { return bed && !riding && pen.comes_within(sleeping_distance, *bed); }
    /// It has hardly room to move.
    bool is_in_stall() const { return pen.spots.size() <= 4; }
};

struct Inspection {
    explicit Inspection(Build asked) : build(std::move(asked)) {}

    Build build;
    const World& world = *build.world;
    BlockRoles roles{world.registry()};
    Trials trials{build};
    std::vector<Site> sites;
    std::vector<Villager> villagers;
    Diagnosis result;

    Seeker seeker(Workspace& work, const Villager& villager, Vec3 position) const;
    std::size_t count_sites(SiteKind kind) const;
    /// Whether a block that passes the test is within that many blocks of a villager's cell or a bed, on every axis.
    bool has_block_near(int distance, Content any, const std::function<bool(const BlockState&)>& test) const;
    /// "glass pane".
    std::string block_name(Cell cell) const { return in_words(world.registry().block(world.block(cell)).name); }
    /// "the glass pane at 5,25,3".
    std::string the_block(Cell cell) const { return fmt::format("the {} at {}", block_name(cell), to_string(cell)); }

    template <typename... Args>
    void fault(std::string_view code, Cell at, fmt::format_string<Args...> sentence, Args&&... args) {
        result.faults.push_back({code, fmt::format(sentence, std::forward<Args>(args)...), at});
    }
    template <typename... Args>
    void find(fmt::format_string<Args...> sentence, Args&&... args) {
        result.findings.push_back(fmt::format(sentence, std::forward<Args>(args)...));
    }
    /// Each sentence is listed once.
    void assume(std::string sentence);
};

/// "3,64,7" for any position in that cell.
inline std::string place_of(Vec3 position) {
    return to_string(cell_of(position));
}

/// Whether the two can stand near enough to court or gossip, and see each other there.
bool can_meet(Reader& reader, const Villager& one, const Villager& other);

/// Whether food grows where the villagers could harvest it.
bool has_crops_near(const Inspection& inspection);

/// Gives each villager the sites that it comes to hold.
void claim_sites(Inspection& inspection);
/// Works out where each villager is frightened, and so whether it sleeps and works.
void study_fright(Inspection& inspection);
/// Finds the bait, and the kind of mob that it is for.
LureFinding find_bait(Inspection& inspection);
void choose_kind(Inspection& inspection, const LureFinding& bait);

void inspect_iron_farm(Inspection& inspection);
void inspect_breeder(Inspection& inspection);
void inspect_trading_hall(Inspection& inspection);
void inspect_lure(Inspection& inspection, LureFinding lure);

void rank_searches(Inspection& inspection);

} // namespace mobwise::farm
