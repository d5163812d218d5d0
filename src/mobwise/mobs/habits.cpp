#include "mobwise/mobs/habits.hpp"

#include "mobwise/navigation/custom_kind.hpp"

namespace mobwise {
namespace {

constexpr Habits strolling(PickKind pick, std::optional<int> float_priority = {}) {
    return {.stroll = StrollHabit{.priority = 5, .pick{.kind = pick}}, .float_priority = float_priority};
}

const Habits& custom_habits(const Traveller& traveller) {
    static constexpr std::array by_mode{strolling(PickKind::land), strolling(PickKind::plain), strolling(PickKind::fly),
                                        strolling(PickKind::swim)};
    static constexpr Habits floating = strolling(PickKind::land, 0);
    return traveller.mode == TravelMode::ground && traveller.floats ? floating
                                                                    : by_mode[static_cast<std::size_t>(traveller.mode)];
}

} // namespace

const Habits& habits_of(const MobKind& kind) {
    if (is_custom(kind)) {
        return custom_habits(kind.traveller);
    }
    static constexpr Habits none;
    const auto all = all_habits();
    const auto found = std::ranges::lower_bound(all, kind.name, {}, &Habits::name);
    return found != all.end() && found->name == kind.name ? *found : none;
}

} // namespace mobwise
