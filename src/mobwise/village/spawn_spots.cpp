#include "mobwise/village/spawn_spots.hpp"

namespace mobwise {

bool suits_golem(VillageSite& site, Cell spot) {
    bool suits = site.is(spot.below(), VillageFlag::floor);
    CellBox{spot - Cell{1, 0, 1}, spot.above(3)}.for_each(
        [&](Cell cell) { suits = suits && !site.is(cell, VillageFlag::cube); });
    return suits;
}

bool suits_siege_zombie(VillageSite& site, Cell spot) {
    constexpr int border = 29'999'984;
    return std::min(spot.x, spot.z) >= -border && std::max(spot.x, spot.z) < border &&
           site.is(spot.below(), VillageFlag::zombie_floor) && !site.is(spot, VillageFlag::no_zombie) &&
           !site.is(spot.above(), VillageFlag::no_zombie);
}

std::optional<Cell> pick_spawn_spot(VillageSite& site, Cell around, const Village* village, SpotTest suits,
                                    JavaRandom& random) {
    constexpr Cell size = spawn_offsets.size();
    for (int attempt = 0; attempt < spawn_tries; ++attempt) {
        const Cell drawn{random.next_int(size.x), random.next_int(size.y), random.next_int(size.z)};
        const Cell spot = around + spawn_offsets.min + drawn;
        if (village != nullptr && village->contains(spot) && suits(site, spot)) {
            return spot;
        }
    }
    return std::nullopt;
}

} // namespace mobwise
