#pragma once

#include "mobwise/core/geometry.hpp"

#include <optional>
#include <string>
#include <vector>

namespace mobwise {

/// A mob, cart, item frame or other entity that a file holds, with what of it changes a search.
struct Entity {
    std::string id; ///< as 1.21.10 calls it, without `minecraft:`
    Vec3 position;
    bool baby = false;
    bool breaks_doors = false;
    std::optional<int> size;           ///< of a slime, magma cube or pufferfish, as `MobForm` counts it
    std::optional<float> follow_range; ///< the attribute, with its modifiers
    std::string vehicle;               ///< the id of what it rides; empty if nothing

    bool player_built = false; ///< of an iron golem
    // Of a villager.
    int age = 0;
    bool willing = false;
    std::string trade;                                  ///< its profession since 1.14, such as "librarian" or "none"
    bool has_traded = false;                            ///< so it keeps that for good
    int food_eaten = 0;                                 ///< points
    std::optional<int> profession;                      ///< as 1.12 numbers them; of later ones, only farmer and nitwit
    std::vector<std::pair<std::string, int>> inventory; ///< items without `minecraft:`, and their counts

    friend bool operator==(const Entity&, const Entity&) = default;
};

} // namespace mobwise
