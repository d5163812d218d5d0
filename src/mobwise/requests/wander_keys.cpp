#include "mobwise/requests/wander_keys.hpp"

#include "mobwise/core/text.hpp"
#include "mobwise/requests/places.hpp"
#include "mobwise/world/light.hpp"

#include <charconv>
#include <climits>

namespace mobwise {

std::int64_t read_day_time(Value time) {
    constexpr int noon = 6000;
    if (!time.is_text()) {
        return time.integer_or(noon, 0, INT_MAX);
    }
    const std::string_view text = trimmed(time.text());
    std::uint32_t ticks = 0;
    if (const auto [end, fault] = std::from_chars(text.begin(), text.end(), ticks);
        fault == std::errc{} && end == text.end()) {
        return ticks;
    }
    constexpr std::array named{1000, noon, 13'000, 18'000};
    return named[time.choice({"day", "noon", "night", "midnight"})];
}

int read_darkening(Value request, const Dimension& dimension) {
    return request["sky_darken"].integer_or(sky_darkening(dimension, read_day_time(request["time"])), 0, 11);
}

std::optional<Home> read_home(Value home) {
    if (!home) {
        return std::nullopt;
    }
    home.allow_keys({"at", "radius"});
    return Home{read_cell(home["at"]), home["radius"].integer(0, static_cast<int>(limits::path_length))};
}

float read_yaw(Value yaw) {
    return static_cast<float>(yaw.number_or(0, -1e6, 1e6));
}

} // namespace mobwise
