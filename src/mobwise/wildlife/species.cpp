#include "mobwise/wildlife/species.hpp"

#include "mobwise/core/error.hpp"
#include "mobwise/core/text.hpp"

namespace mobwise::wildlife {
namespace {

constexpr double largest = 16;
constexpr double fastest = 25;

constexpr std::array figures{
    Figure{"body", "width", &Figures::width, 0.05, largest},
    Figure{"body", "height", &Figures::height, 0.05, largest},
    Figure{"body", "mass", &Figures::mass, 0.01, 1e6},
    Figure{"body", "density", &Figures::density, 0.1, 100},
    Figure{"body", "step_height", &Figures::step_height, 0, 4},
    Figure{"body", "eye_height_ratio", &Figures::eye_height_ratio, 0, 2},
    Figure{"body", "eye_forward_ratio", &Figures::eye_forward_ratio, 0, 2},
    Figure{"move", "walk", &Figures::walk, 0, fastest},
    Figure{"move", "swim", &Figures::swim, 0, fastest},
    Figure{"move", "fly", &Figures::fly, 0, fastest},
    Figure{"move", "jump", &Figures::jump, 0, fastest},
    Figure{"move", "turn", &Figures::turn, 0, 20},
    Figure{"move", "accel", &Figures::accel, 0, 100},
    Figure{"move", "air_control", &Figures::air_control, 0, 100},
    Figure{"move", "walk_when_turning", &Figures::walk_when_turning, 0, 1},
    Figure{"move", "min_friction", &Figures::min_friction, 0, 1},
    Figure{"move", "auto_jump", &Figures::auto_jump, 0, 1},
    Figure{"health", "hit_points", &Figures::hit_points, 0.01, 1e6},
    Figure{"health", "safe_fall_speed", &Figures::safe_fall_speed, 0, 100},
    Figure{"health", "fire_seconds", &Figures::fire_seconds, 0.01, 1e6},
    Figure{"health", "air_seconds", &Figures::air_seconds, 0.01, 1e6},
    Figure{"attack", "power", &Figures::power, 0, 1e6},
    Figure{"attack", "swing_rate", &Figures::swing_rate, 0, 10},
};

} // namespace

std::span<const Figure> all_figures() {
    return figures;
}

const Setting* Settings::find(std::string_view name) const {
    const auto found = std::ranges::find(values, name, &Setting::name);
    return found != values.end() ? &*found : nullptr;
}

const Setting& Settings::get(std::string_view name) const {
    const Setting* found = find(name);
    if (found == nullptr) {
        fail("The behaviour {} has no setting {}; list it among its parameters.", behaviour, in_quotes(name));
    }
    return *found;
}

void Settings::put(Setting setting) {
    const auto found = std::ranges::find(values, setting.name, &Setting::name);
    (found != values.end() ? *found : values.emplace_back()) = std::move(setting);
}

Settings& Species::behaviour(std::string_view behaviour_name) {
    const auto found = std::ranges::find(behaviours, behaviour_name, &Settings::behaviour);
    return found != behaviours.end() ? *found : behaviours.emplace_back(Settings{std::string(behaviour_name), {}});
}

void Species::remove_behaviour(std::string_view behaviour_name) {
    std::erase_if(behaviours, [&](const Settings& settings) { return settings.behaviour == behaviour_name; });
}

} // namespace mobwise::wildlife
