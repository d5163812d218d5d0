#pragma once

#include "mobwise/wildlife/creature.hpp"
#include "mobwise/wildlife/senses.hpp"
#include "mobwise/world/vicinity.hpp"

namespace mobwise::wildlife {

/// The creatures and players of a habitat, each beside what others can tell of it.
/// They are kept in order of place and not of id, so that neighbours share the cache.
class Population {
public:
    std::size_t size() const { return creatures_.size(); }
    Creature& at(std::size_t slot) const { return *creatures_[slot]; }
    Sighting& sighting_at(std::size_t slot) { return sightings_[slot]; }
    Vicinity& vicinity_at(std::size_t slot) { return vicinities_[slot]; }
    std::span<const Sighting> sightings() const { return sightings_; }
    /// By the number of an id.
    const std::vector<std::uint32_t>& slots() const { return slots_; }

    /// Null for one who is gone.
    Creature* find(CreatureId id) const;

    Creature& add(std::unique_ptr<Creature> creature);
    void remove(CreatureId id);
    /// Brings its sighting up to date.
    void publish(const Creature& creature) { sightings_[slots_[number_of(creature.id)]].introduce(creature); }
    void sort_by_place();

private:
    static constexpr std::uint32_t no_slot = UINT32_MAX;

    std::vector<std::unique_ptr<Creature>> creatures_;
    std::vector<Sighting> sightings_;
    std::vector<Vicinity> vicinities_;
    std::vector<std::uint32_t> slots_;
};

} // namespace mobwise::wildlife
