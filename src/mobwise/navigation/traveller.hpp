// All that a search knows about a mob (docs/rules/navigation.md, "Conventions").
#pragma once

#include "mobwise/navigation/node_type.hpp"
#include "mobwise/world/collision.hpp"

#include <optional>

namespace mobwise {

enum class TravelMode : std::uint8_t { ground, amphibious, flying, swimming };

std::string_view name_of(TravelMode mode);

/// A body and its habits. Start from `find_mob(...).traveller`, or fill one in for a creature of your own.
struct Traveller {
    TravelMode mode = TravelMode::ground;
    float width = 0.6f; ///< blocks, like the two below; at most `limits::body_size`
    float height = 1.8f;
    float step_height = 0.6f;
    int max_fall = 3;         ///< the deepest drop that it plans, in blocks
    float path_length = 16;   ///< the farthest that it plans to walk, in blocks
    int node_allowance = 256; ///< a search visits fewer nodes than this

    bool floats = false;
    bool passes_doors = true; ///< open ones
    bool opens_doors = false;
    bool crosses_fences = false;
    bool stands_on_lava = false;
    bool walks_on_powder_snow = false;
    bool prefers_shallow_water = false;
    bool searches_on_land = false;   ///< a swimmer that plans while stranded: the dolphin
    bool hops_on_pads = false;       ///< the frog
    bool climbs_for_free = false;    ///< a step's length leaves out its rise: the warden
    bool wades_when_pressed = false; ///< water is free while it burns or is wet: the sniffer

    Costs costs;

    /// Sets the path length, and the allowance that follows from it.
    void set_path_length(float blocks);
    /// Throws an `Error` that names a figure outside its limits.
    void validate() const;
};

/// Where the mob is, and the flags that its last tick left. A search takes them as they are.
struct Situation {
    Vec3 position; ///< the middle of its soles
    bool on_ground = false;
    bool in_water = false;
    bool in_lava = false;
    bool riding = false;
    bool on_fire = false;
    double fall_distance = 0;
    /// A creaking that is bound to a heart plans no farther than 32 blocks from it.
    std::optional<Cell> heart;
};

inline Box box_of(const Traveller& traveller, const Situation& situation) {
    return Box::of_body(situation.position, traveller.width, traveller.height);
}

inline Collider collider_of(const Traveller& traveller, const Situation& situation) {
    return {situation.position.y, situation.fall_distance, traveller.walks_on_powder_snow, traveller.stands_on_lava};
}

/// The situation of a mob put at `position`: on ground, in water and in lava as the blocks there have it.
Situation situation_at(Reader& reader, const Traveller& traveller, Vec3 position);

/// The costs in force during a search: amphibious mobs and the sniffer override some of their own.
Costs search_costs(const Traveller& traveller, const Situation& situation);

} // namespace mobwise
