#include "mobwise/tactics/battle.hpp"

#include "mobwise/core/error.hpp"
#include "mobwise/core/text.hpp"

namespace mobwise::tactics {

void Battle::add(Unit unit) {
    if (units_.size() == most_units) {
        fail("A battle holds at most {} units.", most_units);
    }
    if (!unit.has_left()) {
        if (!field_->holds(unit.at)) {
            fail("The cell {} is off the map.", to_string(unit.at));
        }
        if (const Terrain& ground = field_->terrain(unit.at); ground.is_solid()) {
            fail("No unit can stand on {}, which is {}.", to_string(unit.at), in_quotes(ground.id));
        }
        if (const int other = occupant(unit.at); other != nobody) {
            fail("The cell {} already holds {}.", to_string(unit.at), in_quotes(units_[other].id));
        }
        occupants_[field_->cell(unit.at)] = static_cast<std::int16_t>(units_.size());
    }
    units_.push_back(std::move(unit));
}

void Battle::move(int slot, Spot to) {
    occupants_[field_->cell(units_[slot].at)] = nobody;
    occupants_[field_->cell(to)] = static_cast<std::int16_t>(slot);
    units_[slot].at = to;
}

void Battle::remove(int slot) {
    occupants_[field_->cell(units_[slot].at)] = nobody;
    units_[slot].troops = 0;
}

std::string to_string(Spot spot) {
    return fmt::format("{},{}", spot.x, spot.y);
}

} // namespace mobwise::tactics
