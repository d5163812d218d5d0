// Reading the keys of `simulate` that every scene of Minecraft's mobs has (docs/movement.md).
#pragma once

#include "mobwise/mobs/crowd.hpp"
#include "mobwise/requests/world_keys.hpp"

namespace mobwise {

/// With `world_keys`, `mob_keys` and `darkening_keys`, these say who is there and under what conditions.
inline constexpr std::array<std::string_view, 8> cast_keys{"creatures",     "players",    "file_mobs", "within",
                                                           "player_nearby", "difficulty", "sun_moves", "log_goals"};

inline constexpr std::array<std::string_view, 6> creature_state_keys{"baby",        "size",  "can_open_doors",
                                                                     "step_height", "costs", "follow_range"};

CrowdOptions read_crowd_options(Value request);

/// What a creature's keys say besides its kind and place.
struct CreatureKeys {
    explicit CreatureKeys(Value keys);

    /// `traveller` is the kind's, with the replacements that `state` gives.
    void apply(const Traveller& traveller, Mob& mob) const;

    float yaw;
    std::optional<Home> home;
    bool persistent;
    std::optional<float> follow_range;
};

/// The box that `within` gives, or the whole world.
CellBox read_within(Value request);
/// The mobs that the file holds in the box, at the world's origin.
std::vector<Entity> file_mobs_in(const RequestedWorld& place, const CellBox& box);
/// Those of them that `file_mobs` and `within` ask for.
std::vector<Entity> read_file_mobs(Value request, const RequestedWorld& place);
/// Of one that these return.
const MobKind& kind_of(const Entity& mob);
/// The fields by which `info` lists one.
void write_file_mob(const Entity& mob, Cell origin, JsonWriter& answer);

} // namespace mobwise
