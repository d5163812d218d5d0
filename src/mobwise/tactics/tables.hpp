// The terrains, classes and stratagems of a grid battle (docs/rules/tactics.md).
#pragma once

#include "mobwise/tactics/limits.hpp"

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace mobwise::tactics {

/// Column and row from the top left, or an offset.
struct Spot {
    int x = 0;
    int y = 0;

    friend constexpr Spot operator+(Spot a, Spot b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Spot operator-(Spot a, Spot b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr bool operator==(Spot, Spot) = default;
};

inline constexpr std::array<Spot, 4> compass{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

enum class Gait : std::uint8_t { foot, horse, cart, rough };
inline constexpr std::size_t gait_count = 4;
/// Each of the three beats the next, and cavalry beats infantry.
enum class Family : std::uint8_t { infantry, missile, cavalry, none };
enum class Effect : std::uint8_t { fire, water, rock, confuse, demoralise, heal_morale, heal_troops, heal_both };
enum class Area : std::uint8_t { single, splash, group };

struct Range {
    std::string id;
    std::vector<Spot> offsets; ///< their order breaks ties
};

struct Terrain {
    std::string id;
    std::string zh;
    char letter = 0;
    std::uint32_t color = 0xcccccc;     ///< 0xRRGGBB, for drawing
    int defence = 0;                    ///< per cent
    std::array<int, gait_count> cost{}; ///< of entering; 0 is impassable
    bool restores_troops = false;
    bool restores_morale = false;
    std::array<bool, 3> elements{}; ///< whether fire, water and rock work here
    bool boosts_fire = false;

    bool is_solid() const { return cost == decltype(cost){}; }
    bool restores() const { return restores_troops || restores_morale; }
};

struct UnitClass {
    std::string id;
    std::string zh;
    Family family = Family::none;
    int move = 4;
    Gait gait = Gait::foot;
    std::size_t range = 1;
    int attack = 40;
    int defence = 40;
    int troops = 500;
    int troops_per_level = 50;
    bool counters = false;
    bool provokes_counter = false;
    bool resists_stratagems = false;
    bool restores_mp = false;
};

struct Stratagem {
    std::string id;
    std::string zh;
    Effect effect = Effect::fire;
    int tier = 0;
    int mp = 0;
    std::size_t range = 1;
    Area area = Area::single;
    std::vector<int> learnt_at; ///< the level, for each class; 0 is never

    bool is_elemental() const { return effect <= Effect::rock; }
    bool heals() const { return effect >= Effect::heal_morale; }
    bool heals_troops() const { return heals() && effect != Effect::heal_morale; }
    bool heals_morale() const { return heals() && effect != Effect::heal_troops; }
};

struct Tables {
    std::vector<Range> ranges;
    std::vector<Terrain> terrains;
    std::vector<UnitClass> classes;
    std::vector<Stratagem> stratagems;
};

/// Those of Sangokushi Eiketsuden for DOS.
std::shared_ptr<const Tables> standard_tables();

} // namespace mobwise::tactics
