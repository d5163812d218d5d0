#include "mobwise/analysis/snags/culprit.hpp"

#include "mobwise/core/text.hpp"
#include "mobwise/core/words.hpp"

#include <fmt/core.h>

#include <cctype>
#include <vector>

namespace mobwise {

std::string_view name_of(Culprit::Kind kind) {
    constexpr std::array<std::string_view, 18> names{"rail",     "door",   "gate",     "fence", "hazard", "wall",
                                                     "headroom", "narrow", "drop",     "gap",   "dry",    "target",
                                                     "cost",     "pit",    "obstacle", "slip",  "spin",   "slow"};
    return names[static_cast<std::size_t>(kind)];
}

std::string block_in_words(const BlockRegistry& registry, StateId block) {
    const BlockState& state = registry.state(block);
    const bool is_open = state.is(Trait::open) && state.is(Trait::door | Trait::gate | Trait::trapdoor);
    return (is_open ? "open " : "") + in_words(registry.block(block).name);
}

std::string one_block_in_words(const BlockRegistry& registry, StateId block) {
    const std::string words = block_in_words(registry, block);
    const bool is_plural =
        words.ends_with('s') && !words.ends_with("ss") && !words.ends_with("us") && !words.ends_with("is");
    return is_plural ? "block of " + words : words;
}

std::string placed_rule(const Culprit& culprit) {
    return fmt::format("At {}, {}{}", to_string(culprit.at), static_cast<char>(std::tolower(culprit.rule.front())),
                       std::string_view(culprit.rule).substr(1));
}

std::string rules_in_words(std::span<const Culprit> culprits) {
    constexpr std::size_t most_told = 3;
    std::vector<Culprit::Kind> told;
    std::string text;
    for (const Culprit& culprit : culprits) {
        if (told.size() < most_told && std::ranges::find(told, culprit.kind) == told.end()) {
            told.push_back(culprit.kind);
            text += ' ' + placed_rule(culprit);
        }
    }
    return text;
}

} // namespace mobwise
