// A crowd of mobs, set up from the keys of a `simulate` request (docs/movement.md).
#pragma once

#include "mobwise/mobs/crowd.hpp"
#include "mobwise/requests/world_keys.hpp"

namespace mobwise {

/// With `world_keys`, `mob_keys` and `darkening_keys`, these say who is there and under what conditions.
inline constexpr std::array<std::string_view, 8> cast_keys{
    "creatures", "players", "file_mobs", "within", "player_nearby", "difficulty", "sun_moves", "log_goals"};

/// A mob or a player.
struct CastMember {
    CreatureId id;
    const MobKind* kind;
    std::string stays_put_because; ///< empty for a mob that moves
    Vec3 position;                 ///< the last that it had
};

class Simulation {
public:
    Simulation(Value request, RequestedWorld place, Context& context);

    /// Of a player or a mob that has left too.
    std::span<const CastMember> cast() const { return cast_; }
    Crowd& crowd() { return *crowd_; }
    std::int64_t tick() const { return crowd_->stage().tick(); }

    /// Sentences on what is assumed, and on how this cast differs from the game's.
    std::vector<std::string> assumptions() const;

    /// Whether it has come to where a new one in this place would be by now.
    bool has_lived_in(const RequestedWorld& place) const;

    /// Runs one tick, after the place's timed edits that are due.
    void step(const RequestedWorld& place);

private:
    Mob* enlist(const MobKind& kind, Vec3 position, float yaw, std::string stays_put_because);
    void add_creature(Value name, Value position, Value details, Context& context);
    void add_file_mob(const Entity& entity);
    void add_player(Value player);

    RequestedWorld place_; ///< its timed edits are those made so far
    CrowdOptions options_;
    Difficulty difficulty_;
    std::optional<Crowd> crowd_;
    std::vector<CastMember> cast_;
    bool has_door_breaker_ = false;
    MemoryCharge charge_;
};

} // namespace mobwise
