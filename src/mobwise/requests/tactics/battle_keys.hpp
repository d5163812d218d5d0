// A battle as people type it (docs/tactics.md).
#pragma once

#include "mobwise/requests/operation.hpp"
#include "mobwise/tactics/battle.hpp"

namespace mobwise::tactics {

inline constexpr std::array<std::string_view, 3> side_names{"player", "ally", "enemy"};
inline constexpr std::array<std::string_view, 5> mode_names{"advance", "attack", "hold", "wait", "march"};
inline constexpr std::array<std::string_view, 2> rules_names{"dos", "forum"};
inline constexpr std::array<std::string_view, 2> flood_names{"game", "exact"};
inline constexpr std::array<std::string_view, 3> weather_names{"clear", "cloudy", "rain"};
inline constexpr std::array<std::string_view, 3> dice_names{"mid", "low", "high"};
inline constexpr int format_version = 1;
/// What `read_battle` reads.
inline constexpr std::array<std::string_view, 6> battle_keys{"battle", "tables", "rules", "flood", "weather", "dice"};

struct Figure {
    std::string_view key;
    int Unit::* member;
    int least;
    int most;
};

/// Those whose bounds are the same for every unit.
inline constexpr std::array<Figure, 8> figures{{{"level", &Unit::level, 1, 99},
                                                {"war", &Unit::war, 0, 100},
                                                {"int", &Unit::intellect, 0, 100},
                                                {"lead", &Unit::lead, 0, 100},
                                                {"morale", &Unit::morale, 0, 100},
                                                {"attack_bonus", &Unit::attack_bonus, 0, 255},
                                                {"defence_bonus", &Unit::defence_bonus, 0, 255},
                                                {"move_bonus", &Unit::move_bonus, 0, 99}}};

template <std::size_t Count, typename Enum>
std::string_view name_of(Enum choice, const std::array<std::string_view, Count>& names) {
    return names[static_cast<std::size_t>(choice)];
}

struct RequestedBattle {
    Battle battle;
    Value tables; ///< as given, from the battle or from the file that it names
};

/// The request's `battle`, in place or in a file, under the request's own `tables`, `rules`, `flood`, `weather` and
/// `dice`.
RequestedBattle read_battle(Value request, Context& context);

/// The slot of the unit with this id, in any letter case. Throws an `Error`.
int find_unit(std::string_view id, const Battle& battle);
/// The slot of a unit on the field.
int read_unit_name(Value id, const Battle& battle);
Spot read_cell_of(Value pair, const Field& field);

} // namespace mobwise::tactics
