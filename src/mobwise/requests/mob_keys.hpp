// Reading the keys that say which mob is asked about, where it is and in what state.
#pragma once

#include "mobwise/formats/entity.hpp"
#include "mobwise/navigation/mob_kind.hpp"
#include "mobwise/requests/context.hpp"

namespace mobwise {

inline constexpr std::array<std::string_view, 4> mob_keys{"mob", "from", "state", "seed"};

struct RequestedMob {
    const MobKind* kind = nullptr;
    /// The kind's, with the replacements that `state` gives.
    Traveller traveller;
    Situation situation;
    float visit_multiplier = 1;
    JavaRandom random{0};
};

/// From `mob_keys`.
RequestedMob read_mob(Value request, const World& world, Context& context);

/// The same without `from`, for a mob that a file holds, at its place in `world`.
RequestedMob read_mob(Value request, const Entity& stored, const World& world, Context& context);

/// From keys of any names, with seed 0. `more_state_keys` are allowed in `state`, for the caller to read.
RequestedMob read_mob(Value name, Value position, Value state, const World& world, Context& context,
                      std::span<const std::string_view> more_state_keys = {});

RequestedMob read_mob(const MobKind& kind, Value position, Value state, const World& world, Context& context,
                      std::span<const std::string_view> more_state_keys = {});

/// The same as `find_mob`, but the name may begin with "baby".
const MobKind& find_mob_in_words(std::string_view words, MobForm form = {});

/// The form of the mob that `state`, which may be absent, asks for. With `usual`, the name may be absent too.
const MobKind& read_mob_kind(Value name, Value state, std::string_view usual = {});

/// The kind's, with the replacements that `state` gives: for a mob that stands nowhere in particular.
Traveller read_traveller(const MobKind& kind, Value state);

/// Normal if it is absent.
Difficulty read_difficulty(Value level);

/// 0 if it is absent.
std::int64_t read_seed(Value seed);

} // namespace mobwise
