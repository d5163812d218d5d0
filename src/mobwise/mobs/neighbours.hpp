// Other creatures, as they were when the tick began (docs/rules/movement.md, "Many mobs").
#pragma once

#include "mobwise/core/body_index.hpp"
#include "mobwise/navigation/mob_kind.hpp"
#include "mobwise/simulation/event.hpp"

#include <deque>
#include <mutex>

namespace mobwise {

/// A player's size, under the name "player".
const MobKind& player_kind();

/// What a mob can know of another mob or of a player. One cache line, so that threads never share one.
struct alignas(64) Neighbour {
    const MobKind* kind = nullptr; ///< null once it has left the scene
    Vec3 position;
    CreatureId id = CreatureId::nobody;
    float eye_height = 0;
    bool in_water = false;
    bool on_ground = false;
    bool sneaking = false;
    bool moves = false; ///< false for players, passengers and other bait, which neither push nor are pushed
    /// The previous and next nodes of a mob that minds doors, while it follows a path.
    std::array<PackedCell, 2> passing;

    bool is_player() const { return kind == &player_kind(); }
    Vec3 eye() const { return position + Vec3{0, eye_height, 0}; }
    Box box() const { return Box::of_body(position, kind->traveller.width, kind->traveller.height); }
};

/// Every answer, and its order, is the same whatever the number of threads. Queries include the asker.
class Neighbours {
public:
    /// Null for `nobody`, and for one that has left the scene.
    const Neighbour* find(CreatureId id) const {
        const std::uint32_t number = number_of(id);
        return number < present_.size() && present_[number].kind != nullptr ? &present_[number] : nullptr;
    }

    /// Calls `visit(const Neighbour&)` for each whose position is no farther than `radius` from the centre.
    template <typename Visit>
    void for_each_near(Vec3 centre, double radius, Visit&& visit) const {
        search(everybody_, centre, radius, visit);
    }

    /// The same for one kind, such as "villager" or "player". Its cost does not grow with the number of others.
    template <typename Visit>
    void for_each_near(std::string_view kind, Vec3 centre, double radius, Visit&& visit) const {
        if (const BodyIndex* index = index_of(kind)) {
            search(*index, centre, radius, visit);
        }
    }

    /// Calls `visit(const Neighbour&)` for each other whose box overlaps this one's.
    template <typename Visit>
    void for_each_overlapping(CreatureId id, const Box& box, Visit&& visit) const {
        everybody_.for_each_in(
            {box.min - Vec3{widest_ / 2, tallest_, widest_ / 2}, box.max + Vec3{widest_ / 2, 0, widest_ / 2}},
            [&](std::uint32_t number) {
                if (number != number_of(id) && present_[number].box().overlaps(box)) {
                    visit(present_[number]);
                }
            });
    }

private:
    friend class Crowd;

    struct Kind {
        explicit Kind(std::string_view kind_name) : name(kind_name) {}

        std::string_view name;
        std::vector<std::uint32_t> members;
        /// Made when first asked for in a tick: most kinds are nobody's prey.
        mutable BodyIndex index;
        mutable std::atomic<bool> is_indexed = false;
    };

    template <typename Visit>
    void search(const BodyIndex& index, Vec3 centre, double radius, Visit& visit) const {
        index.for_each_in(Box{centre, centre}.grown(std::min(radius, farthest)), [&](std::uint32_t number) {
            if ((present_[number].position - centre).length_squared() <= radius * radius) {
                visit(present_[number]);
            }
        });
    }

    /// Blocks: across the whole world.
    static constexpr double farthest = 2.0 * limits::world.max.x;

    const BodyIndex* index_of(std::string_view kind) const;
    void join(const Neighbour& newcomer);
    /// Replaces one that stays put, or takes it away if its kind is null.
    void set(const Neighbour& neighbour) {
        present_[number_of(neighbour.id)] = next_[number_of(neighbour.id)] = neighbour;
    }
    void rebuild();

    std::vector<Neighbour> present_; ///< by id
    std::vector<Neighbour> next_;    ///< what the tick in progress has made of them
    BodyIndex everybody_;
    std::deque<Kind> kinds_;
    double widest_ = 0;
    double tallest_ = 0;
    mutable std::mutex mutex_;
};

} // namespace mobwise
