// Reading the keys that say how dark it is and where a mob is tied.
#pragma once

#include "mobwise/mobs/wander/wanderer.hpp"
#include "mobwise/requests/json/value.hpp"

namespace mobwise {

/// Ticks since dawn, from a number or from a name as in /time; noon if it is absent.
std::int64_t read_day_time(Value time);

inline constexpr std::array<std::string_view, 2> darkening_keys{"sky_darken", "time"};

/// From `darkening_keys`, of which `sky_darken` wins.
int read_darkening(Value request, const Dimension& dimension);

/// From `{"at", "radius"}`, which may be absent.
std::optional<Home> read_home(Value home);

/// Degrees; 0 if it is absent.
float read_yaw(Value yaw);

} // namespace mobwise
