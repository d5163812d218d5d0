#include "mobwise/village/manager.hpp"

#include "mobwise/core/error.hpp"
#include "mobwise/village/spawn_spots.hpp"

#include <numeric>

namespace mobwise {
namespace {

constexpr int door_life = 1200;
constexpr int ticks_a_villager_count = 20;

std::uint64_t column_of(Cell cell) {
    return PackedCell::spread({cell.x, 0, cell.z});
}

bool is_same_door(Cell a, Cell b) {
    return a.x == b.x && a.z == b.z && std::abs(a.y - b.y) <= 1;
}

} // namespace

VillageManager::VillageManager(const World& world, Populace& populace, VillageData data)
    : site_(world), populace_(populace), data_(std::move(data)), upkeep_(data_.villages.size()),
      refreshes_(ReportQueue::hashes) {
    for (Village& village : data_.villages) {
        village.id = next_id_++;
    }
}

inline void VillageManager::update(Village& village, Upkeep& upkeep, JavaRandom& random) {
    village.updated_at = now();
    if (random.next_int(50) == 0) {
        for (DoorRecord& door : village.doors) {
            door.crowding = 0;
        }
    }
    if (now() >= upkeep.check_doors_at) [[unlikely]] {
        check_doors(village, upkeep);
    }
    if (!village.aggressors.empty()) [[unlikely]] {
        village.forget_aggressors(now());
    }
    if (now() % std::gcd(ticks_a_villager_count, ticks_a_golem_count) == 0) {
        count(village, upkeep);
    }
    if (village.golems < village.golem_cap() && village.doors.size() >= Village::doors_for_golems &&
        random.next_int(golem_odds) == 0) [[unlikely]] {
        try_for_golem(village, random);
    }
}

inline void VillageManager::serve(PackedCell report) {
    std::size_t slot = ReportQueue::hash_of(report);
    while (refreshes_[slot].revision == doors_revision_ && refreshes_[slot].around != report) {
        slot = (slot + 1) % ReportQueue::hashes;
    }
    Refresh& refresh = refreshes_[slot];
    if (refresh.revision != doors_revision_) {
        search(report.cell(), refresh);
        return;
    }
    const int time = now();
    for (DoorRecord* door : refresh.doors) {
        door->last_seen = time;
    }
}

void VillageManager::tick(JavaRandom& random) {
    ++data_.now;
    auto upkeep = upkeep_.begin();
    for (Village& village : data_.villages) {
        update(village, *upkeep++, random);
    }
    if (has_empty_village_) [[unlikely]] {
        delete_empty_villages();
    }
    if (queue_.size() > 0) {
        serve(queue_.take());
    }
}

void VillageManager::blocks_changed(const CellBox& box) {
    site_.blocks_changed(box);
    forget_refreshes();
    for (Upkeep& upkeep : upkeep_) {
        upkeep.check_doors_at = now();
    }
}

Village* VillageManager::find(int id) {
    const auto found = std::ranges::lower_bound(data_.villages, id, {}, &Village::id);
    return found != data_.villages.end() && found->id == id ? &*found : nullptr;
}

Village* VillageManager::nearest(Cell cell, int margin) {
    Village* best = nullptr;
    for (Village& village : data_.villages) {
        if (village.reaches(cell, margin) &&
            (best == nullptr || distance_squared(cell, village.centre) < distance_squared(cell, best->centre))) {
            best = &village;
        }
    }
    return best;
}

void VillageManager::check_doors(Village& village, Upkeep& upkeep) {
    int oldest = now();
    const bool any_went = village.remove_doors_if([&](const DoorRecord& door) {
        if (std::abs(std::int64_t{now()} - door.last_seen) > door_life || !is_wooden_door(site_.at(door.cell))) {
            return true;
        }
        oldest = std::min(oldest, door.last_seen);
        return false;
    });
    upkeep.check_doors_at = oldest + door_life + 1;
    has_empty_village_ = has_empty_village_ || village.doors.empty();
    if (any_went) {
        doors_changed(upkeep);
    }
}

void VillageManager::count(Village& village, Upkeep& upkeep) {
    if (now() % ticks_a_villager_count == 0) {
        if (upkeep.counted_revision != villagers_revision_) {
            upkeep.counted_revision = villagers_revision_;
            village.villagers = populace_.count_villagers(village.count_box());
        }
        if (village.villagers == 0) {
            village.reputations.clear();
        }
    }
    if (now() % ticks_a_golem_count == 0) {
        village.golems = populace_.count_golems(village.count_box());
    }
}

void VillageManager::try_for_golem(Village& village, JavaRandom& random) {
    if (const auto spot = pick_spawn_spot(site_, village.centre, &village, suits_golem, random)) {
        ++village.golems;
        populace_.add_golem(*spot, village);
    }
}

void VillageManager::delete_empty_villages() {
    for (auto index = std::ssize(upkeep_) - 1; index >= 0; --index) {
        if (data_.villages.begin()[index].doors.empty()) {
            data_.villages.erase(data_.villages.begin() + index);
            upkeep_.erase(upkeep_.begin() + index);
        }
    }
    has_empty_village_ = false;
}

void VillageManager::search(Cell around, Refresh& refresh) {
    refresh.around = PackedCell(around);
    refresh.revision = doors_revision_;
    refresh.doors.clear();
    found_.clear();
    // No offset of the search is longer than this.
    constexpr int longest_offset = 24;
    near_villages_.clear();
    for (std::size_t index = 0; index < upkeep_.size(); ++index) {
        if (data_.villages[index].reaches(around, longest_offset)) {
            near_villages_.push_back(index);
        }
    }
    site_.find_doors(door_search.moved(around), door_cells_);
    for (const Cell cell : door_cells_) {
        if (!is_wooden_door(site_.at(cell)) || was_just_found(cell)) {
            continue;
        }
        if (DoorRecord* record = match(cell)) {
            record->last_seen = now();
            refresh.doors.push_back(record);
        } else if (const SkyCount sky = site_.count_sky(cell); sky.passes()) {
            found_.push_back({cell, sky.inside() + sky.inside(), now()});
        }
    }
    // Both halves of a door match one record.
    std::ranges::sort(refresh.doors);
    refresh.doors.erase(std::ranges::unique(refresh.doors).begin(), refresh.doors.end());
    for (const DoorRecord& door : found_) {
        assign(door);
    }
    if (++refreshes_kept_ > ReportQueue::hashes / 2) {
        forget_refreshes();
    }
}

bool VillageManager::was_just_found(Cell cell) const {
    for (auto door = found_.rbegin(); door != found_.rend() && door->cell.x == cell.x; ++door) {
        if (is_same_door(door->cell, cell)) {
            return true;
        }
    }
    return false;
}

DoorRecord* VillageManager::match(Cell cell) {
    for (const std::size_t index : near_villages_) {
        Village& village = data_.villages[index];
        if (!village.reaches(cell)) {
            continue;
        }
        auto& columns = upkeep_[index].columns;
        if (columns.empty()) {
            for (const DoorRecord& door : village.doors) {
                columns.emplace_back(column_of(door.cell), columns.size());
            }
            std::ranges::sort(columns);
        }
        const std::pair first{column_of(cell), std::size_t{0}};
        for (auto at = std::ranges::lower_bound(columns, first); at != columns.end() && at->first == first.first;
             ++at) {
            if (is_same_door(village.doors[at->second].cell, cell)) {
                return &village.doors[at->second];
            }
        }
    }
    return nullptr;
}

void VillageManager::assign(const DoorRecord& door) {
    Village* village = nearest(door.cell, joining_margin);
    if (village == nullptr) {
        village = &data_.villages.emplace_back();
        village->id = next_id_++;
        upkeep_.emplace_back();
    }
    if (village->doors.size() >= limits::saved_village_entries) {
        fail("A village has grown past {} doors; use fewer doors.", limits::saved_village_entries);
    }
    village->add_door(door);
    doors_changed(upkeep_.begin()[village - data_.villages.data()]);
}

void VillageManager::forget_refreshes() {
    ++doors_revision_;
    refreshes_kept_ = 0;
}

void VillageManager::doors_changed(Upkeep& upkeep) {
    forget_refreshes();
    upkeep.columns.clear();
    upkeep.counted_revision = 0;
}

} // namespace mobwise
