// Whether a build works, and why not (docs/farms.md).
#pragma once

#include "mobwise/analysis/farm/build.hpp"

namespace mobwise::farm {

/// A cause of the build not working. Its consequences are not listed as well.
struct Fault {
    std::string_view code;
    std::string message;
    Cell at;
};

/// From a villager's eye to that of the nearest mob that can frighten it.
struct SightLine {
    Vec3 from;
    Vec3 to;
    const MobKind* mob = nullptr;
    double distance = 0; ///< between their feet
    bool is_in_range = false;
    std::optional<Cell> blocked_at;

    bool frightens() const { return is_in_range && !blocked_at; }
};

struct VillagerFinding {
    Vec3 at;
    bool baby = false;
    bool riding = false;
    std::string_view profession; ///< once it has claimed what it can
    std::size_t cells = 1;       ///< that it can stand in
    bool roams = false;          ///< there are more of them than were followed
    std::optional<Cell> bed;
    std::optional<Cell> job_site;
    std::optional<Cell> bell;
    bool sleeps = false;
    bool works = false;
    bool sees_scare = false;
    bool calms_down = true; ///< near its bed, if it can get to one
    std::optional<SightLine> sight;
};

/// Villagers that count one another in a summons.
struct GolemGroup {
    std::vector<std::size_t> villagers;   ///< indexes of `Diagnosis::villagers`
    std::string_view route;               ///< "panic", "gossip", or "none" if it cannot summon
    std::vector<Cell> spawn_cells;        ///< from anywhere that a summoner can stand
    std::vector<Cell> lingering;          ///< those of them from which a golem does not go away
    double chance = 0;                    ///< that a summons succeeds: the mean over those places
    std::optional<double> stay_ticks;     ///< the mean for which a golem that does go away is noticed
    std::optional<double> golems_an_hour; ///< at most, in the long run; nothing for gossip
};

struct IronFinding {
    std::vector<GolemGroup> groups;
    int ceiling = 0; ///< golems an hour, were every fault mended
};

struct BedVerdict {
    Cell at;
    std::string_view verdict; ///< "counts", "claimed", "covered", "low_ceiling" or "no_path"
    std::optional<Cell> blocked_at;
};

struct BreederFinding {
    std::vector<BedVerdict> beds;
    int pairs = 0;
    int ceiling = 0; ///< babies an hour
};

/// One mob, let go alone.
struct LureTrial {
    enum class Ending : std::uint8_t {
        falls,
        reaches_bait,
        waits,   ///< close by the bait, where it can get no nearer
        cut_off, ///< anywhere else
    };

    Vec3 from;
    Ending ending = Ending::cut_off;
    int ticks = 0;           ///< until that ending, or until it came to where it stays
    Vec3 end;                ///< for a fall, where it last had footing
    std::optional<Cell> egg; ///< the first that it goes for
    bool grazes = false;     ///< it came within arm's length of living bait, but from another level
};

std::string_view name_of(LureTrial::Ending ending);

struct LureFinding {
    const MobKind* mob = nullptr;
    std::vector<Cell> eggs; ///< that count
    std::vector<Cell> covered_eggs;
    std::vector<Vec3> prey;
    std::vector<Cell> cells;       ///< from which it responds
    std::vector<Cell> deaf_cells;  ///< where it can stand, on a level with those, and does not
    std::vector<LureTrial> trials; ///< from `cells`, or an even sample of them
    std::vector<LureTrial> own;    ///< of the build's own mobs of that kind
};

/// The path searches of one mob in a minute.
struct SearchLoad {
    const MobKind* mob = nullptr;
    Vec3 at;
    std::int64_t searches = 0;
    std::int64_t nodes = 0;
    std::string_view cause; ///< "claiming", "chasing", "egg" or "strolling": what most of the nodes go on
};

struct Diagnosis {
    Kind kind = Kind::other;
    std::string kind_reason;
    std::vector<Fault> faults;
    std::vector<std::string> findings; ///< the figures below, in sentences
    std::vector<std::string> assumptions;
    std::vector<Occupant> mobs; ///< as they were taken to stand
    std::vector<VillagerFinding> villagers;
    std::optional<IronFinding> iron;
    std::optional<BreederFinding> breeder;
    std::optional<LureFinding> lure;
    std::vector<SearchLoad> lag; ///< the most nodes first
};

/// Throws an `Error` for a build past the limits of farm/limits.hpp.
Diagnosis diagnose(Build build);

} // namespace mobwise::farm
