#include "mobwise/wildlife/population.hpp"

#include "mobwise/simulation/turns.hpp"

namespace mobwise::wildlife {

Creature* Population::find(CreatureId id) const {
    const std::uint32_t slot = number_of(id) < slots_.size() ? slots_[number_of(id)] : no_slot;
    return slot != no_slot ? creatures_[slot].get() : nullptr;
}

Creature& Population::add(std::unique_ptr<Creature> creature) {
    const std::size_t number = number_of(creature->id);
    slots_.resize(std::max(slots_.size(), number + 1), no_slot);
    slots_[number] = static_cast<std::uint32_t>(creatures_.size());
    sightings_.emplace_back().introduce(*creature);
    return *creatures_.emplace_back(std::move(creature));
}

void Population::remove(CreatureId id) {
    const std::uint32_t slot = slots_[number_of(id)];
    slots_[number_of(creatures_.back()->id)] = slot;
    slots_[number_of(id)] = no_slot;
    creatures_[slot].swap(creatures_.back());
    sightings_[slot] = sightings_.back();
    creatures_.pop_back();
    sightings_.pop_back();
}

void Population::sort_by_place() {
    std::vector<std::pair<std::uint64_t, std::uint32_t>> order;
    order.reserve(size());
    for (std::uint32_t slot = 0; slot < size(); ++slot) {
        order.emplace_back(place_key(sightings_[slot].position), slot);
    }
    std::ranges::sort(order);
    std::vector<std::unique_ptr<Creature>> creatures(size());
    std::vector<Sighting> sightings(size());
    for (std::uint32_t slot = 0; slot < order.size(); ++slot) {
        creatures[slot] = std::move(creatures_[order[slot].second]);
        sightings[slot] = sightings_[order[slot].second];
        slots_[number_of(sightings[slot].id)] = slot;
    }
    creatures_ = std::move(creatures);
    sightings_ = std::move(sightings);
}

} // namespace mobwise::wildlife
