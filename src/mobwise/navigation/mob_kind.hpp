// Minecraft's mobs, as a newly made one reports itself (data/mobs.json).
#pragma once

#include "mobwise/navigation/traveller.hpp"

#include <span>

namespace mobwise {

enum class NavigatorKind : std::uint8_t { ground, climbing, water, flying, amphibious };
enum class MoveControlKind : std::uint8_t { plain, flying, smooth_swimming, own };
enum class Difficulty : std::uint8_t { peaceful, easy, normal, hard };

/// Which of a mob's forms is meant. The default is the ordinary adult.
struct MobForm {
    bool baby = false;
    std::optional<int> size; ///< of a slime, magma cube, pufferfish or salmon
    bool bound = false;      ///< a creaking that is tied to a heart

    friend bool operator==(const MobForm&, const MobForm&) = default;
};

struct MobKind {
    std::string_view name; ///< without `minecraft:`
    MobForm form;
    std::string_view category; ///< of spawning: "monster", "creature" and so on
    std::string_view variant;  ///< "plain", or the mob's name if its navigator has rules of its own
    NavigatorKind navigator;
    MoveControlKind move_control;
    Traveller traveller;
    float eye_height;
    float follow_range;
    float required_path_length;
    bool pushed_by_fluids;
    bool fire_immune;
    bool falls_by_health; ///< with a target it drops as far as it can survive: the creeper
    bool can_steer;       ///< its mount, when it is the first passenger
    double movement_speed;
    double flying_speed; ///< 0 if it has none
    double jump_strength;
    double gravity;
    double safe_fall_distance;
    double max_health;

    /// The traveller of one whose follow range attribute is not the usual one.
    Traveller with_follow_range(float range) const;
    /// The deepest drop that it plans while it has an attack target.
    int max_fall_with_target(float health, Difficulty difficulty) const;
};

/// Every form of every mob, in order of name, each mob's ordinary adult first.
std::span<const MobKind> mob_kinds();

/// By its exact name; null if there is no such mob, or it has no such form.
const MobKind* try_find_mob(std::string_view name, const MobForm& form = {});

/// By its name as a person types it. Throws an `Error` with a suggestion.
const MobKind& find_mob(std::string_view name, const MobForm& form = {});

} // namespace mobwise
