#pragma once

#include "mobwise/wildlife/species.hpp"

#include <memory>

namespace mobwise::wildlife {

class Behaviour;

/// Something that a species may say about a behaviour.
struct Parameter {
    enum class Type : std::uint8_t { number, flag, text, block, categories, foods };

    std::string_view name;
    Type type = Type::number;
    double usual = 0; ///< for a species that does not say
    double least = 0;
    double most = 1;

    static constexpr Parameter share(std::string_view name, double usual) { return {name, Type::number, usual, 0, 1}; }
    static constexpr Parameter range(std::string_view name, double usual) {
        return {name, Type::number, usual, 0, farthest_sense};
    }
    static constexpr Parameter seconds(std::string_view name, double usual) {
        return {name, Type::number, usual, 0, 86'400};
    }
};

/// How a behaviour is named, set and made. Its texts are not owned: use literals.
struct BehaviourKind {
    std::string_view name;
    std::string_view does;  ///< "flees", for the chronicle
    std::string_view doing; ///< "fleeing"
    std::unique_ptr<Behaviour> (*make)(const Settings&);
    std::vector<Parameter> parameters;
};

/// For `BehaviourKind::make`. The class is constructed from the settings, or from nothing.
template <typename Made>
std::unique_ptr<Behaviour> make_behaviour(const Settings& settings) {
    if constexpr (std::is_constructible_v<Made, const Settings&>) {
        return std::make_unique<Made>(settings);
    } else {
        return std::make_unique<Made>();
    }
}

#define MOBWISE_BEHAVIOUR(name) BehaviourKind name##_behaviour();
#include "mobwise/wildlife/behaviours/list.inc"
#undef MOBWISE_BEHAVIOUR

} // namespace mobwise::wildlife
