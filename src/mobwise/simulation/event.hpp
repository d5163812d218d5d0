#pragma once

#include "mobwise/core/geometry.hpp"

#include <string_view>

namespace mobwise {

/// Creatures and players are numbered together from 1, in the order of joining. A number is never used again.
enum class CreatureId : std::uint32_t { nobody = 0 };

constexpr std::uint32_t number_of(CreatureId id) {
    return static_cast<std::uint32_t>(id);
}

/// A line of a scene's log. Its texts are not owned: use literals.
struct Event {
    std::int64_t tick = 0;
    CreatureId who = CreatureId::nobody;
    std::string_view what; ///< such as "stuck" or "door_opened"
    Vec3 at;
    std::string_view detail; ///< such as a goal's name
    CreatureId whom = CreatureId::nobody;
    double amount = 0; ///< such as the length of a fall

    friend bool operator==(const Event&, const Event&) = default;
};

} // namespace mobwise
