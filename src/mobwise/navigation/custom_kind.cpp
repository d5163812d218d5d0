#include "mobwise/navigation/custom_kind.hpp"

#include "mobwise/core/error.hpp"

namespace mobwise {
namespace {

constexpr double fastest = 20;

// Blocks a second at which push and drag balance, for a speed attribute of 1. The pace grows with its square.
constexpr double walking_pace = 20 * 0.98 / (1 - 0.6 * 0.91);
constexpr double flying_pace = 20 * 0.98 / (1 - 0.91);

struct Control {
    NavigatorKind navigator;
    MoveControlKind move;
};

/// By `TravelMode`.
constexpr std::array<Control, 4> controls{{{NavigatorKind::ground, MoveControlKind::plain},
                                           {NavigatorKind::amphibious, MoveControlKind::smooth_swimming},
                                           {NavigatorKind::flying, MoveControlKind::flying},
                                           {NavigatorKind::water, MoveControlKind::smooth_swimming}}};

} // namespace

MobKind custom_kind(std::string_view name, const Traveller& traveller, double speed) {
    traveller.validate();
    if (std::isnan(speed) || speed < 0 || speed > fastest) {
        fail("A mob's speed must be from 0 to {} blocks a second, not {}.", fastest, speed);
    }
    const Control control = controls[static_cast<std::size_t>(traveller.mode)];
    return {.name = name,
            .category = "creature",
            .variant = custom_variant,
            .navigator = control.navigator,
            .move_control = control.move,
            .traveller = traveller,
            .eye_height = 0.85f * traveller.height,
            .follow_range = traveller.path_length,
            .required_path_length = 0,
            .pushed_by_fluids = traveller.mode != TravelMode::swimming,
            .movement_speed = std::sqrt(speed / walking_pace),
            .flying_speed = traveller.mode == TravelMode::flying ? std::sqrt(speed / flying_pace) : 0,
            .jump_strength = 0.42f,
            .gravity = 0.08,
            .safe_fall_distance = static_cast<double>(traveller.max_fall),
            .max_health = 20};
}

} // namespace mobwise
