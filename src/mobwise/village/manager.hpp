// The village manager of one dimension (docs/rules/villages.md, "The manager").
#pragma once

#include "mobwise/village/report_queue.hpp"
#include "mobwise/village/site.hpp"
#include "mobwise/village/village.hpp"

namespace mobwise {

/// The offsets from a reported cell at which doors are found.
inline constexpr CellBox door_search{{-16, -4, -16}, {15, 3, 15}};
/// A village that may have a golem tries for one on one tick in this many.
inline constexpr int golem_odds = 7000;
inline constexpr int ticks_a_golem_count = 30;
/// A door or a creature joins a village from this far beyond its radius.
inline constexpr int joining_margin = 32;

/// The creatures, as the manager deals with them.
class Populace {
public:
    virtual ~Populace() = default;

    /// Those whose hitboxes overlap the box.
    virtual int count_villagers(const Box& box) = 0;
    virtual int count_golems(const Box& box) = 0;
    /// It stands at the cell's corner, and counts at once.
    virtual void add_golem(Cell spot, const Village& village) = 0;
};

class VillageManager {
public:
    /// Both must outlive it. The villages get new ids, in order.
    VillageManager(const World& world, Populace& populace, VillageData data = {});
    VillageManager(const VillageManager&) = delete;
    VillageManager& operator=(const VillageManager&) = delete;

    const VillageData& data() const { return data_; }
    int now() const { return data_.now; }
    VillageSite& site() { return site_; }
    ReportQueue& queue() { return queue_; }

    /// Updates each village, and searches round the oldest report. `random` is the world's stream.
    void tick(JavaRandom& random);

    /// See `VillageSite::blocks_changed`.
    void blocks_changed(const CellBox& box);
    /// Required when a villager has come, gone, moved or grown: until then, a village's count of them is reused.
    void villagers_changed() { ++villagers_revision_; }

    /// Null if there is none. Good until the next tick; callers change nothing of its doors but their crowding.
    Village* find(int id);
    /// Of the villages that reach the cell with this margin, the one with the nearest centre; the older on a tie.
    Village* nearest(Cell cell, int margin);

private:
    /// What spares a village work on most ticks.
    struct Upkeep {
        int check_doors_at = INT32_MIN; ///< no door can go before this time
        std::uint64_t counted_revision = 0;
        /// Each door's column and its place in the village's list, in order. Empty until a search needs it.
        std::vector<std::pair<std::uint64_t, std::size_t>> columns;
    };

    /// What a search that found nothing new refreshed. It does the same again until doors or blocks change.
    struct Refresh {
        PackedCell around;
        std::uint64_t revision = 0;
        std::vector<DoorRecord*> doors;
    };

    void update(Village& village, Upkeep& upkeep, JavaRandom& random);
    void check_doors(Village& village, Upkeep& upkeep);
    void count(Village& village, Upkeep& upkeep);
    void try_for_golem(Village& village, JavaRandom& random);
    void delete_empty_villages();

    void serve(PackedCell report);
    void search(Cell around, Refresh& refresh);
    bool was_just_found(Cell cell) const;
    DoorRecord* match(Cell cell);
    void assign(const DoorRecord& door);
    void forget_refreshes();
    void doors_changed(Upkeep& upkeep);

    VillageSite site_;
    Populace& populace_;
    VillageData data_;
    std::vector<Upkeep> upkeep_; ///< one for each village
    ReportQueue queue_;
    int next_id_ = 0;
    bool has_empty_village_ = false;
    std::uint64_t villagers_revision_ = 1;
    std::uint64_t doors_revision_ = 1;
    std::vector<Refresh> refreshes_; ///< a hash table, in which one of an older revision is a free slot
    std::size_t refreshes_kept_ = 0;
    std::vector<std::size_t> near_villages_; ///< of the search in progress
    std::vector<Cell> door_cells_;
    std::vector<DoorRecord> found_;
};

} // namespace mobwise
