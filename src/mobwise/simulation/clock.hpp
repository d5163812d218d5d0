#pragma once

#include "mobwise/world/light.hpp"

#include <optional>
#include <string_view>

namespace mobwise {

inline constexpr int ticks_a_second = 20;
inline constexpr int ticks_a_day = 24'000;

enum class DayPhase : std::uint8_t { day, dusk, night, dawn };

/// "day", "dusk", "night" or "dawn".
std::string_view name_of(DayPhase phase);

struct Clock {
    /// Ticks that the world has run. A world is never brand new: at 0, no mob could search again for a second.
    std::int64_t game_time = 1000;
    std::int64_t day_time = 6000; ///< 0 is sunrise, 6,000 noon and 18,000 midnight
    bool sun_moves = true;
    std::optional<int> fixed_darkening; ///< replaces what the hour gives

    void advance() {
        ++game_time;
        day_time += sun_moves ? 1 : 0;
    }

    DayPhase phase() const;
    /// What is taken from sky light now, 0 to 11.
    int darkening(const Dimension& dimension) const {
        return fixed_darkening ? *fixed_darkening : sky_darkening(dimension, day_time);
    }
};

} // namespace mobwise
