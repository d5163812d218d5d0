// Who hunts whom, and who frightens a villager (docs/rules/wandering.md, "Prey").
#pragma once

#include "mobwise/mobs/habits.hpp"

namespace mobwise {

/// What a hunter asks about a creature, besides where it is.
struct Quarry {
    std::string_view name; ///< of a mob, or "player"
    bool baby = false;
    bool in_water = false;
};

/// The entry that makes the creature prey; null if there is none. Range and sight are the caller's to test.
const Prey* prey_entry(std::span<const Prey> prey, const Quarry& quarry, int darkening);

/// Whether a villager that sees this mob panics. `offset` is from one's position to the other's.
inline bool frightens_villager(const Habits& mob, Vec3 offset) {
    const int within = mob.frightens_villagers_within;
    return within > 0 && offset.length_squared() <= within * within;
}

/// Above a sleeper's position.
inline constexpr float sleeping_eye_height = 0.2f;

} // namespace mobwise
