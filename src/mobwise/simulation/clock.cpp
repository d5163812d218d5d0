#include "mobwise/simulation/clock.hpp"

namespace mobwise {

std::string_view name_of(DayPhase phase) {
    constexpr std::array<std::string_view, 4> names{"day", "dusk", "night", "dawn"};
    return names[static_cast<std::size_t>(phase)];
}

DayPhase Clock::phase() const {
    const std::int64_t hour = (day_time % ticks_a_day + ticks_a_day) % ticks_a_day / 1000;
    if (hour < 13) {
        return hour < 12 ? DayPhase::day : DayPhase::dusk;
    }
    return hour < 23 ? DayPhase::night : DayPhase::dawn;
}

} // namespace mobwise
