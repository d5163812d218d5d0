#include "mobwise/navigation/path.hpp"

namespace mobwise {

std::string_view name_of(Outcome outcome) {
    constexpr std::array<std::string_view, 8> names{"reached",    "out_of_nodes", "out_of_range",    "out_of_budget",
                                                    "no_targets", "below_world",  "target_unloaded", "not_able"};
    return names[static_cast<std::size_t>(outcome)];
}

} // namespace mobwise
