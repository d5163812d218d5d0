#include "mobwise/wildlife/senses.hpp"

#include "mobwise/simulation/items.hpp"
#include "mobwise/wildlife/creature.hpp"

namespace mobwise::wildlife {

void Sighting::introduce(const Creature& creature) {
    species = creature.species.get();
    width = species->figures.width;
    height = species->figures.height;
    category = species->figures.category;
    id = creature.id;
    is_player = creature.is_player;
    is_asleep = creature.is_asleep;
    is_present = creature.is_present;
    is_alive = creature.is_alive();
    mount = creature.mount;
    rider = creature.rider;
    herd = creature.herd;
    phase = static_cast<float>(creature.phase);
    can_be_driven = creature.push.has_value();
    follow(creature);
}

void Sighting::follow(const Creature& creature) {
    const Body& body = creature.body;
    position = body.position;
    velocity = body.velocity;
    standing_on = body.standing_on;
    is_in_water = body.immersion > 0 && !body.is_in_magma;
    if (can_be_driven) {
        push = creature.push.value_or(Vec3{});
    }
}

const Sighting* Senses::see(CreatureId id) const {
    if (id == CreatureId::nobody || slots_ == nullptr || number_of(id) >= slots_->size()) {
        return nullptr;
    }
    const std::uint32_t slot = (*slots_)[number_of(id)];
    return slot < sightings_.size() && sightings_[slot].is_present ? &sightings_[slot] : nullptr;
}

const Item* Senses::find_item(ItemId id) const {
    return items_.find(id);
}

std::vector<const Item*> Senses::items_near(Vec3 centre, double range) const {
    std::vector<const Item*> found;
    items_.for_each_near(centre, range, [&](const Item& item) { found.push_back(&item); });
    return found;
}

const Sighting* Senses::nearest_player(Vec3 centre, double range, double least) const {
    const Sighting* nearest = nullptr;
    double best = range;
    for_each_player_near(centre, range, [&](const Sighting& player) {
        if (const double away = distance(player.position, centre); player.is_alive && away >= least && away < best) {
            best = away;
            nearest = &player;
        }
    });
    return nearest;
}

const Sighting* Senses::nearest_ahead(const Creature& creature, CreatureId ignored) const {
    constexpr Vec3 reach{4, 1.1, 4};
    const Vec3 here = creature.body.position;
    const Sighting* nearest = nullptr;
    double best = reach.x * reach.x;
    everyone_.for_each_in({here - reach, here + reach}, [&](std::uint32_t slot) {
        const Sighting& other = sightings_[slot];
        const Vec3 offset = other.position - here;
        if (offset.horizontal_squared() < best && dot(offset, creature.body.facing) > 0 && other.id != creature.id &&
            other.id != ignored && other.mount != creature.id) {
            best = offset.horizontal_squared();
            nearest = &other;
        }
    });
    return nearest;
}

std::optional<Vec3> Senses::nearest_campfire(Vec3 centre, double range) const {
    std::optional<Vec3> nearest;
    campfire_index_.for_each_in(Box{centre, centre}.grown(range), [&](std::uint32_t place) {
        if (const Vec3 fire = corner_of(campfires_[place]); distance(fire, centre) < range) {
            range = distance(fire, centre);
            nearest = fire;
        }
    });
    return nearest;
}

void Senses::refresh(std::span<const Sighting> sightings, const std::vector<std::uint32_t>& slots) {
    sightings_.resize(sightings.size());
    slots_ = &slots;
    everyone_.clear();
    players_.clear();
    widest_ = 0;
    tallest_ = 0;
    bool any_asleep = false;
    bool any_awake = false;
    for (std::uint32_t slot = 0; slot < sightings.size(); ++slot) {
        const Sighting& sighting = sightings_[slot] = sightings[slot];
        if (!sighting.is_present) {
            continue;
        }
        everyone_.add(slot, sighting.position);
        widest_ = std::max(widest_, sighting.width);
        tallest_ = std::max(tallest_, sighting.height);
        if (sighting.is_player) {
            players_.add(slot, sighting.position);
            (sighting.is_asleep ? any_asleep : any_awake) = true;
        }
    }
    all_asleep_ = any_asleep && !any_awake;
    everyone_.build();
    players_.build();
}

void Senses::set_campfires(std::vector<Cell> cells) {
    campfires_ = std::move(cells);
    campfire_index_.clear();
    for (std::uint32_t place = 0; place < campfires_.size(); ++place) {
        campfire_index_.add(place, corner_of(campfires_[place]));
    }
    campfire_index_.build();
}

} // namespace mobwise::wildlife
