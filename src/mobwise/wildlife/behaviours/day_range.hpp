#pragma once

#include "mobwise/wildlife/senses.hpp"

namespace mobwise::wildlife {

/// The settings `day_range` and `night_range`.
class DayRange {
public:
    explicit DayRange(const Settings& settings)
        : day_(settings.number("day_range")), night_(settings.number("night_range")) {}

    double at(const Senses& senses) const { return senses.sky > 0.2 ? day_ : night_; }

    /// 1 on the spot, and 0 at the range or beyond.
    double closeness(const Senses& senses, double distance) const {
        return distance < at(senses) ? 1 - distance / at(senses) : 0;
    }

private:
    double day_;
    double night_;
};

} // namespace mobwise::wildlife
