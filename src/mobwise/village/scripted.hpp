// The manager, sieges and breeding, with villagers that stand still: a farm as it is meant to work.
#pragma once

#include "mobwise/village/siege.hpp"
#include "mobwise/village/villager_life.hpp"
#include "mobwise/world/box_source.hpp"

#include <climits>

namespace mobwise {

struct ScriptedVillager {
    Vec3 at;
    VillagerLife life;
    std::optional<int> first_report;        ///< absent: never
    std::optional<int> report_every;        ///< absent: only once, unless it has a `timer_seed`
    std::optional<std::int64_t> timer_seed; ///< it draws its intervals as the game does
    int arrives = 1;
    int leaves = INT_MAX;                   ///< the first tick without it
    std::optional<std::int64_t> breed_seed; ///< it runs the breeding goal, with this stream
};

struct VillageScript {
    struct SiegeSetting {
        int day_time = 0; ///< before the first tick
        std::vector<Cell> players;
    };

    std::int64_t seed = 0;
    std::vector<ScriptedVillager> villagers;
    std::optional<int> golem_ticks = 0; ///< how long a golem stays where it appeared; absent: for ever
    VillageData start;
    std::optional<SiegeSetting> siege;
    std::optional<Vec3> nursery; ///< where newborns are put; absent: they vanish
};

struct GolemSpawn {
    int tick = 0;
    Cell spot;
    int village = 0;
};

struct ZombieSpawn {
    int tick = 0;
    SiegeZombie zombie;
};

struct Birth {
    int tick = 0;
    std::size_t parent = 0;
    Profession profession = Profession::farmer;
};

struct ReportTally {
    std::int64_t made = 0;
    std::int64_t lost = 0;
};

class ScriptedVillages final : private Populace {
public:
    /// Edits go to a view of the world.
    ScriptedVillages(std::shared_ptr<const World> world, VillageScript script);
    ScriptedVillages(const ScriptedVillages&) = delete;
    ScriptedVillages& operator=(const ScriptedVillages&) = delete;
    ~ScriptedVillages() override;

    /// Runs the ticks up to this one that have not run yet. The first is 1.
    void run_to(int last_tick);
    void edit(const FilledBox& fill);

    VillageManager& manager() { return manager_; }
    const std::vector<GolemSpawn>& golem_spawns() const { return golem_spawns_; }
    const std::vector<ZombieSpawn>& zombie_spawns() const { return zombie_spawns_; }
    const std::vector<Birth>& births() const { return births_; }
    /// By the villager's place in the script.
    const VillagerLife& life(std::size_t villager) const;
    ReportTally reports(std::size_t villager) const { return reporters_[villager].tally; }

private:
    class Villager;

    struct Reporter {
        Cell cell;
        int interval = 0; ///< 0 for none
        int leaves = 0;
        int due = 0;
        std::optional<JavaRandom> timer;
        ReportTally tally;
    };

    int count_villagers(const Box& box) override;
    int count_golems(const Box& box) override;
    void add_golem(Cell spot, const Village& village) override;

    void enrol(const ScriptedVillager& villager);
    void schedule_report(std::int64_t tick, std::size_t villager);
    void make_reports();
    void report(std::size_t villager);
    void tick_siege();
    void tick_villagers();

    std::shared_ptr<World> world_;
    VillageScript script_;
    JavaRandom random_;
    VillageManager manager_;
    Siege siege_;
    int tick_ = 0;

    std::vector<std::unique_ptr<Villager>> villagers_;
    std::vector<Villager*> busy_; ///< those that breed or age, in order
    std::vector<Reporter> reporters_;
    /// A wheel of ticks, each with a bit for every villager of the script that may report then.
    std::size_t wheel_words_;
    std::vector<std::uint64_t> wheel_;
    std::vector<int> comings_and_goings_; ///< their ticks, the next one last
    std::size_t golems_gone_ = 0;         ///< of the spawns

    std::vector<GolemSpawn> golem_spawns_;
    std::vector<ZombieSpawn> zombie_spawns_;
    std::vector<Birth> births_;
};

} // namespace mobwise
