// A block that stands in a mob's way, and the rule by which it does.
#pragma once

#include "mobwise/world/reader.hpp"

#include <string>

namespace mobwise {

struct Culprit {
    /// The planner's rules, and from `pit` on what befalls the body on a step that the planner accepts.
    enum class Kind : std::uint8_t {
        rail,
        door,
        gate,
        fence,
        hazard,
        wall,
        headroom, ///< the body's too
        narrow,
        drop,
        gap,
        dry,    ///< a swimmer lacks water
        target, ///< it puts the target where no mob can be
        cost,
        pit,
        obstacle,
        slip,
        spin,
        slow,
    };

    Cell at;
    StateId block = StateId::air;
    Kind kind = Kind::wall;
    /// A sentence, such as "A zombie will not cross this rail."
    std::string rule;
};

/// "rail", "headroom" and so on.
std::string_view name_of(Culprit::Kind kind);

/// "oak fence", "open oak trapdoor".
std::string block_in_words(const BlockRegistry& registry, StateId block);

/// The same to follow "this": "block of oak planks" where the name is a plural.
std::string one_block_in_words(const BlockRegistry& registry, StateId block);

/// The rule with its place: "At 3,64,7, a zombie will not cross this rail."
std::string placed_rule(const Culprit& culprit);

/// The first few rules that differ, each with its place and a space before it.
std::string rules_in_words(std::span<const Culprit> culprits);

} // namespace mobwise
