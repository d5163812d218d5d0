// What a kind of creature is like: figures, and behaviours with their settings (docs/wildlife.md, "Species").
#pragma once

#include "mobwise/simulation/item.hpp"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace mobwise::wildlife {

enum class Category : std::uint8_t { land_predator, land_other, water_predator, water_other, bird };

inline constexpr std::array<std::string_view, 5> category_names{"land_predator", "land_other", "water_predator",
                                                                "water_other", "bird"};

/// Blocks. No sense reaches farther; the game's loudest explosion carries 130.
inline constexpr double farthest_sense = 256;

/// A category's or a food's place in a set of them.
template <typename Member>
constexpr unsigned bit_of(Member member) {
    return 1U << static_cast<unsigned>(member);
}

/// Speeds are in blocks a second. The defaults are those of a middling land animal.
struct Figures {
    Category category = Category::land_other;
    bool freezes_in_ice = false;
    bool breathes_water = false;
    bool strands = false; ///< is hurt out of water, though it breathes air
    bool saddled = false;

    double width = 1;
    double height = 1;
    double mass = 100;
    double density = 0.8; ///< water's is 1
    double step_height = 0.51;
    double eye_height_ratio = 0.95;
    double eye_forward_ratio = 0.45;

    double walk = 4;
    double swim = 0;
    double fly = 0;
    double jump = 4.5;
    double turn = 4.5; ///< radians a second
    double accel = 1;
    double air_control = 0.4;
    double walk_when_turning = 0;
    double min_friction = 0;
    double auto_jump = 1;

    double hit_points = 20;
    double safe_fall_speed = 7.5;
    double fire_seconds = 10;
    double air_seconds = 10;

    double power = 0;
    double swing_rate = 0;

    std::optional<Vec3> seat; ///< right, up and back; only mounts have one

    bool lives_in_water() const { return category == Category::water_predator || category == Category::water_other; }
};

/// A number among the `Figures`, as a species file spells it, and the values that it may have.
struct Figure {
    std::string_view group;
    std::string_view name;
    double Figures::* member;
    double least;
    double most;
};

std::span<const Figure> all_figures();

/// A flag is 0 or 1, and a set is its members' `bit_of`.
struct Setting {
    std::string name;
    double number = 0;
    std::string text;
};

/// One behaviour of a species. The getters throw an `Error` for a setting that it lacks.
struct Settings {
    std::string behaviour;
    std::vector<Setting> values;

    double number(std::string_view name) const { return get(name).number; }
    bool flag(std::string_view name) const { return get(name).number != 0; }
    unsigned set(std::string_view name) const { return static_cast<unsigned>(get(name).number); }
    /// Lasts as long as the species.
    std::string_view text(std::string_view name) const { return get(name).text; }

    const Setting* find(std::string_view name) const;
    const Setting& get(std::string_view name) const;
    /// Adds it, or replaces the one of that name.
    void put(Setting setting);
};

struct Species {
    std::string name;
    Figures figures;
    std::string saddled_form; ///< empty if it takes no saddle
    std::vector<Settings> behaviours;

    /// The settings of that behaviour, which it gains if it lacks it.
    Settings& behaviour(std::string_view behaviour_name);
    void remove_behaviour(std::string_view behaviour_name);
};

} // namespace mobwise::wildlife
