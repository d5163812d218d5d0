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
    vicinities_.emplace_back();
    return *creatures_.emplace_back(std::move(creature));
}

void Population::remove(CreatureId id) {
    const std::uint32_t slot = slots_[number_of(id)];
    slots_[number_of(creatures_.back()->id)] = slot;
    slots_[number_of(id)] = no_slot;
    creatures_[slot].swap(creatures_.back());
    sightings_[slot] = sightings_.back();
    vicinities_[slot] = vicinities_.back();
    vicinities_.pop_back();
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
    const auto reorder = [&]<typename Items>(Items& items) {
        Items sorted;
        sorted.reserve(order.size());
        for (const auto& [key, slot] : order) {
            sorted.push_back(std::move(items[slot]));
        }
        items = std::move(sorted);
    };
    reorder(creatures_);
    reorder(sightings_);
    reorder(vicinities_);
    for (std::uint32_t slot = 0; slot < size(); ++slot) {
        slots_[number_of(sightings_[slot].id)] = slot;
    }
}

} // namespace mobwise::wildlife
