#pragma once

#include "mobwise/wildlife/behaviour_kind.hpp"

namespace mobwise::wildlife {

/// The behaviours and species that a habitat can use. It begins with those of data/species.json.
class Bestiary {
public:
    Bestiary();

    /// It loses ties to all that were there before. Throws an `Error` if the name is taken.
    void add(BehaviourKind kind);
    /// Checks it, fills in the settings that it leaves out, and replaces any species of that name for later spawns.
    /// Throws an `Error` for an unknown behaviour or setting, or an impossible value.
    void add(Species species);

    std::span<const BehaviourKind> behaviours() const { return behaviours_; }
    std::span<const std::shared_ptr<const Species>> all_species() const { return species_; }

    /// By name as a person types it. Each throws an `Error` with a suggestion.
    const BehaviourKind& behaviour(std::string_view name) const;
    const std::shared_ptr<const Species>& species(std::string_view name) const;

private:
    std::vector<BehaviourKind> behaviours_;
    std::vector<std::shared_ptr<const Species>> species_;
};

} // namespace mobwise::wildlife
