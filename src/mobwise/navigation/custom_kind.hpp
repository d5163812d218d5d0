// A creature of a host's own (docs/embedding.md, "Bodies and costs").
#pragma once

#include "mobwise/navigation/mob_kind.hpp"

namespace mobwise {

inline constexpr std::string_view custom_variant = "custom";
/// Blocks a second.
inline constexpr double usual_custom_speed = 2;

/// What a `Crowd` needs beyond a search's `Traveller`. `speed` is in blocks a second, up to 20.
/// The name is not owned, and the kind must outlive its mobs.
/// Throws an `Error` for a figure outside its limits.
MobKind custom_kind(std::string_view name, const Traveller& traveller, double speed = usual_custom_speed);

inline bool is_custom(const MobKind& kind) {
    return kind.variant == custom_variant;
}

} // namespace mobwise
