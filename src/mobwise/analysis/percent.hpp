#pragma once

#include <fmt/core.h>

namespace mobwise {

/// "37%" for 0.37, with a decimal under 10% and over 99%.
inline std::string in_percent(double share) {
    const double percent = share * 100;
    const bool is_near_an_end = (percent > 0 && percent < 9.95) || (percent > 99 && percent < 99.95);
    return fmt::format("{:.{}f}%", percent, is_near_an_end ? 1 : 0);
}

} // namespace mobwise
