// Any number of mobs living in one world (docs/rules/movement.md, "Many mobs").
#pragma once

#include "mobwise/core/thread_pool.hpp"
#include "mobwise/mobs/mob.hpp"
#include "mobwise/simulation/stage.hpp"

namespace mobwise {

struct CrowdOptions {
    Clock clock;
    std::int64_t seed = 0;   ///< from which each mob's own is made
    std::size_t threads = 1; ///< 0 for one on each core; the result is the same
    /// Mobs stop strolling with no player within 32 blocks. If false, only the stage's own players count.
    bool player_always_near = true;
    bool logs_goals = false;    ///< every start and end of a goal becomes an event
    bool removes_fallen = true; ///< a mob 64 blocks under the world's bottom leaves the scene
    /// Mobs tick in order of id, on one thread, so their goals may change what others will see in the same tick.
    bool ticks_by_id = false;
};

/// A tick has two phases. Each mob senses the others as they were when it began, decides and moves, in parallel.
/// Then block changes and events are applied in order of id.
///
/// Call it from one thread at a time. It owns its mobs and shares its world, which a step may edit: nothing else may
/// use that world during a step.
///
/// The events of the crowd's own are "stuck", "timed_out", "fell" (with the length), "left_world", "door_opened",
/// "door_closed" and "leaves_broken".
class Crowd {
public:
    /// It edits the world, so give it a `World::view` to keep the original as it is.
    explicit Crowd(std::shared_ptr<World> world, const CrowdOptions& options = {});
    Crowd(const Crowd&) = delete;
    Crowd& operator=(const Crowd&) = delete;
    ~Crowd();

    /// For players, timed cues, edits and the event log.
    Stage& stage() { return stage_; }
    const Stage& stage() const { return stage_; }

    /// A mob with no goals yet, and a seed made from the crowd's and its id. It stays at its address while it lives.
    /// Throws an `Error` for a kind whose movement is not modelled, and for a place outside the world.
    Mob& add(const MobKind& kind, Vec3 position, float yaw = 0);
    /// A mob made by the caller, which keeps its own seed and parity.
    Mob& add(Mob mob);
    /// One of any kind that stays put and serves as bait: a passenger of a boat, say.
    CreatureId add_still(const MobKind& kind, Vec3 position);
    /// Between ticks. Does nothing if there is no such mob.
    void remove(CreatureId id);

    /// `before_mobs` runs once the clock has advanced, and may add mobs and edit blocks.
    void step(const std::function<void()>& before_mobs = {});

    /// Null for a player, for one that stays put, and for one that has left.
    Mob* mob(CreatureId id) { return number_of(id) < mobs_.size() ? mobs_[number_of(id)].get() : nullptr; }
    /// Where everybody is after the last tick, players and still mobs included.
    const Neighbours& neighbours();

    /// Acts for a mob between ticks, as in `crowd.command(mob, [](MobContext& it) { it.walk_to(cell); })`.
    void command(Mob& mob, const std::function<void(MobContext&)>& order);

    /// Path searches made so far.
    std::int64_t searches() const;

private:
    struct Worker;

    Worker& ready_worker(std::size_t index);
    void tick_mobs(std::size_t worker_index, std::size_t first, std::size_t end);
    void prefetch_after(std::size_t index, Reader& reader) const;
    void commit();
    void announce(const CellBox& reshaped);
    void seat_players();
    void sort_by_place();

    CrowdOptions options_;
    Stage stage_;
    Conditions conditions_;
    Neighbours neighbours_;
    bool is_indexed_ = false;
    std::size_t seated_players_ = 0;
    std::vector<std::unique_ptr<Mob>> mobs_; ///< by id
    std::vector<Mob*> order_;                ///< of ticking, which changes no result
    bool is_order_stale_ = false;
    std::vector<std::pair<std::uint64_t, Mob*>> places_;
    double watch_radius_ = 0; ///< no navigator's is greater
    Outbox outbox_;
    std::vector<std::unique_ptr<Worker>> workers_;
    ThreadPool pool_;
};

} // namespace mobwise
