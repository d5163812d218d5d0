#include "mobwise/mobs/lures/prey.hpp"

#include "mobwise/world/light.hpp"

namespace mobwise {
namespace {

bool holds(PreyCondition condition, const Quarry& quarry, int darkening) {
    switch (condition) {
    case PreyCondition::adult:
        return !quarry.baby;
    case PreyCondition::baby_on_land:
        return quarry.baby && !quarry.in_water;
    case PreyCondition::at_night_or_in_water:
        return quarry.in_water || !is_day(darkening);
    case PreyCondition::always:
        break;
    }
    return true;
}

} // namespace

const Prey* prey_entry(std::span<const Prey> prey, const Quarry& quarry, int darkening) {
    const auto found = std::ranges::find(prey, quarry.name, &Prey::name);
    return found != prey.end() && holds(found->when, quarry, darkening) ? &*found : nullptr;
}

} // namespace mobwise
