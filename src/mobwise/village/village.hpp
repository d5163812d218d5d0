// A village and its doors (docs/rules/villages.md). Times are values of the manager's counter.
#pragma once

#include "mobwise/core/limits.hpp"

#include <string>
#include <vector>

namespace mobwise {

struct DoorRecord {
    Cell cell;
    Cell to_inside; ///< two steps towards the darker side
    int last_seen = 0;
    int crowding = 0; ///< steps that villagers have lately spent staying behind it; not saved

    Cell inside_spot() const { return cell + to_inside; }
};

struct Reputation {
    std::string uuid;
    std::string name; ///< instead, in old files and in scenes
    int score = 0;

    std::string_view player() const { return uuid.empty() ? name : uuid; }
};

struct Aggressor {
    int creature = 0;
    int noted_at = 0;
};

struct Village {
    static constexpr int least_radius = 32;
    static constexpr int doors_for_golems = 21;
    static constexpr int villagers_a_golem = 10;

    int id = 0; ///< counts up from 0 as villages are loaded and founded; not saved
    Cell centre;
    int radius = 0;
    Cell door_sum;
    /// As last counted, which may be 30 ticks ago.
    int villagers = 0;
    int golems = 0;
    int door_added_at = 0;
    int updated_at = 0;
    int breeding_paused_at = 0; ///< 0 for never
    std::vector<DoorRecord> doors;
    std::vector<Reputation> reputations;
    std::vector<Aggressor> aggressors; ///< not saved

    /// Whether the cell is nearer to the centre than the radius.
    bool contains(Cell cell) const { return distance_squared(cell, centre) < std::int64_t{radius} * radius; }
    /// Whether it is no farther than the radius and the margin.
    bool reaches(Cell cell, int margin = 0) const {
        return distance_squared(cell, centre) <= std::int64_t{radius + margin} * (radius + margin);
    }
    /// Whoever overlaps this is counted.
    Box count_box() const;

    int door_count() const { return static_cast<int>(doors.size()); }
    int population_cap() const { return static_cast<int>(door_count() * 0.35); }
    int golem_cap() const { return villagers / villagers_a_golem; }
    bool is_breeding_paused(int now) const;
    bool has_room(int now) const { return !is_breeding_paused(now) && villagers < population_cap(); }

    /// These also work out the centre and radius again. The second returns whether any door went.
    void add_door(const DoorRecord& door);
    template <typename Test>
    bool remove_doors_if(Test&& goes) {
        const std::size_t removed = std::erase_if(doors, [&](const DoorRecord& door) {
            const bool is_gone = goes(door);
            add_to_sum(is_gone ? Cell{} - door.cell : Cell{});
            return is_gone;
        });
        if (removed > 0) {
            reshape();
        }
        return removed > 0;
    }

    /// From -30 to 10.
    int reputation(std::string_view player) const;
    void change_reputation(std::string_view player, int by);

    void note_aggressor(int creature, int now);
    /// Drops those last noted over 300 ticks ago.
    void forget_aggressors(int now);

private:
    void add_to_sum(Cell cell);
    void reshape();
};

/// What `villages.dat` holds.
struct VillageData {
    int now = 0;
    std::vector<Village> villages; ///< oldest first
};

} // namespace mobwise
