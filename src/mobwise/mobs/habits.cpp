#include "mobwise/mobs/habits.hpp"

namespace mobwise {

const Habits& habits_of(const MobKind& kind) {
    static constexpr Habits none;
    const auto all = all_habits();
    const auto found = std::ranges::lower_bound(all, kind.name, {}, &Habits::name);
    return found != all.end() && found->name == kind.name ? *found : none;
}

} // namespace mobwise
