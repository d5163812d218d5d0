#include "mobwise/decision/goal.hpp"

#include <array>

namespace mobwise {

std::string_view name_of(GoalEvent event) {
    constexpr std::array<std::string_view, 3> names{"started", "ended", "interrupted"};
    return names[static_cast<std::size_t>(event)];
}

} // namespace mobwise
