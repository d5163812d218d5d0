#include "mobwise/analysis/farm/build.hpp"

#include "mobwise/analysis/farm/sites.hpp"

namespace mobwise::farm {
namespace {

int food_points(std::string_view item) {
    if (item == "bread") {
        return 4;
    }
    return item == "carrot" || item == "potato" || item == "beetroot" ? 1 : 0;
}

} // namespace

Occupant::Occupant(const MobKind& mob_kind, const Entity& stored) : Occupant(mob_kind, stored.position) {
    riding = !stored.vehicle.empty();
    // Older releases stored three times a villager's present range.
    if (stored.follow_range && !is("villager")) {
        follow_range = *stored.follow_range;
        traveller = mob_kind.with_follow_range(follow_range);
    }
    traveller.opens_doors = traveller.opens_doors || stored.breaks_doors;
    if (is("villager")) {
        const std::vector<std::string_view> known = profession_names();
        const auto found = std::ranges::find(known, stored.trade);
        profession = found != known.end() ? *found : profession;
        has_traded = stored.has_traded;
        food = stored.food_eaten;
        for (const auto& [item, count] : stored.inventory) {
            *food += food_points(item) * count;
        }
    }
}

} // namespace mobwise::farm
