// Everyone and everything as they were when the step began. Any thread may ask.
#pragma once

#include "mobwise/core/body_index.hpp"
#include "mobwise/simulation/event.hpp"
#include "mobwise/wildlife/species.hpp"

namespace mobwise {
class Items;
}

namespace mobwise::wildlife {

struct Creature;

/// What others can tell of a creature or a player.
struct Sighting {
    Vec3 position;
    double width = 0;
    double height = 0;
    std::size_t herd = 0;
    CreatureId id = CreatureId::nobody;
    Category category = Category::land_other;
    bool is_alive = false;
    bool is_player = false;
    bool is_asleep = false;
    CreatureId mount = CreatureId::nobody;
    CreatureId rider = CreatureId::nobody;
    Vec3 velocity;
    const Species* species = nullptr;
    CreatureId standing_on = CreatureId::nobody;
    float phase = 0;
    bool is_in_water = false;
    bool is_present = true;
    bool can_be_driven = false;
    Vec3 push;

    /// Takes in all that never changes.
    void introduce(const Creature& creature);
    /// Takes in what a step can change without a word: the body's state.
    void follow(const Creature& creature);

    Vec3 centre() const { return position + Vec3{0, height / 2, 0}; }
    Box box() const {
        return {position - Vec3{width / 2, 0, width / 2}, position + Vec3{width / 2, height, width / 2}};
    }
};

class Senses {
public:
    explicit Senses(const Items& items) : items_(items) {}

    double sky = 1;         ///< 0 at night and 1 by day
    bool is_hostile = true; ///< creatures may attack players unprovoked

    /// Null for one who is gone or away.
    const Sighting* see(CreatureId id) const;
    bool are_all_players_asleep() const { return all_asleep_; }
    /// Null once it is gone.
    const Item* find_item(ItemId id) const;
    std::vector<const Item*> items_near(Vec3 centre, double range) const;

    /// Calls `visit(const Sighting&)` for each creature and player nearer than `range`, living or dead.
    template <typename Visit>
    void for_each_near(Vec3 centre, double range, Visit&& visit) const {
        scan(everyone_, centre, range, visit);
    }

    template <typename Visit>
    void for_each_player_near(Vec3 centre, double range, Visit&& visit) const {
        scan(players_, centre, range, visit);
    }

    /// Calls `visit(const Sighting&)` for each whose box overlaps the space.
    template <typename Visit>
    void for_each_touching(const Box& space, Visit&& visit) const {
        const Box feet{space.min - Vec3{widest_ / 2, tallest_, widest_ / 2},
                       space.max + Vec3{widest_ / 2, 0, widest_ / 2}};
        everyone_.for_each_in(feet, [&](std::uint32_t slot) {
            if (sightings_[slot].box().overlaps(space)) {
                visit(sightings_[slot]);
            }
        });
    }

    /// The nearest living player who is at least `least` and under `range` away; null if there is none.
    const Sighting* nearest_player(Vec3 centre, double range, double least = 0) const;
    /// The nearest body that a pilot should mind; null if there is none.
    const Sighting* nearest_ahead(const Creature& creature, CreatureId ignored) const;
    /// The lowest corner of the nearest lit campfire within the range.
    std::optional<Vec3> nearest_campfire(Vec3 centre, double range) const;

    /// `slots` gives each id's place in `sightings`, and must outlive this.
    void refresh(std::span<const Sighting> sightings, const std::vector<std::uint32_t>& slots);
    void set_campfires(std::vector<Cell> cells);
    std::span<const Cell> campfires() const { return campfires_; }

private:
    template <typename Visit>
    void scan(const BodyIndex& index, Vec3 centre, double range, Visit& visit) const {
        if (range > 0) {
            index.for_each_in(Box{centre, centre}.grown(std::min(range, 2 * farthest_sense)), [&](std::uint32_t slot) {
                if ((sightings_[slot].position - centre).length_squared() < range * range) {
                    visit(sightings_[slot]);
                }
            });
        }
    }

    const Items& items_;
    std::vector<Sighting> sightings_;
    const std::vector<std::uint32_t>* slots_ = nullptr;
    BodyIndex everyone_;
    BodyIndex players_;
    BodyIndex campfire_index_;
    std::vector<Cell> campfires_;
    double widest_ = 0;
    double tallest_ = 0;
    bool all_asleep_ = false;
};

} // namespace mobwise::wildlife
