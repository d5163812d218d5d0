// What every living scene shares, whatever rules its creatures follow (docs/rules/movement.md, "Many mobs").
#pragma once

#include "mobwise/simulation/clock.hpp"
#include "mobwise/simulation/event.hpp"
#include "mobwise/world/box_source.hpp"

#include <functional>
#include <map>
#include <utility>
#include <variant>

namespace mobwise {

/// Players do not move by themselves: cues or the host put them somewhere.
struct Player {
    CreatureId id = CreatureId::nobody;
    Vec3 position;
    bool sneaking = false;
    bool present = true;
};

struct DayTime {
    std::int64_t ticks = 0;
};

/// Something made to happen: an edit, a player's new state, or a jump of the sun.
using Cue = std::variant<FilledBox, Player, DayTime>;

class Stage {
public:
    /// Told, straight after an edit, of the box around the cells whose collision shapes it changed.
    using Watcher = std::function<void(const CellBox&)>;

    /// It edits the world, so give it a `World::view` to keep the original as it is.
    explicit Stage(std::shared_ptr<World> world, const Clock& clock = {}, Watcher watcher = {});

    const World& world() const { return *world_; }
    const Clock& clock() const { return clock_; }
    int darkening() const { return clock_.darkening(world_->dimension()); }
    /// The tick in progress or last finished, counted from 1.
    std::int64_t tick() const { return tick_; }

    CreatureId new_id() { return CreatureId{++ids_}; }
    CreatureId add_player(Vec3 position, bool sneaking = false, bool present = true);
    std::span<const Player> players() const { return players_; }

    /// Between ticks only. Throws an `Error` for a player who was never added, or a place outside the world.
    void apply(const Cue& cue);
    /// Tells of cells that were changed in the world itself, as by `World::paste`, so that mobs plan again.
    void notice(const CellBox& changed) const {
        if (watcher_) {
            watcher_(changed);
        }
    }
    /// Applies the cue just before that tick begins. Cues of one tick keep their order.
    void schedule(std::int64_t tick, const Cue& cue);

    /// Applies the cues that are due, and then advances the clock.
    void begin_tick();

    /// Stamps the event with the present tick.
    void log(Event event);
    /// The events since the last call, oldest first. They pile up until taken.
    std::vector<Event> take_events() { return std::exchange(events_, {}); }

private:
    void edit(const FilledBox& fill);
    Player& player_for(const Player& state);

    std::shared_ptr<World> world_;
    Clock clock_;
    Watcher watcher_;
    Reader reader_;
    std::int64_t tick_ = 0;
    std::uint32_t ids_ = 0;
    std::vector<Player> players_;
    std::multimap<std::int64_t, Cue> cues_;
    std::vector<Event> events_;
};

/// Whether a creature may be at this position: within `limits::world`, and finite.
bool is_within_limits(Vec3 position);
/// Throws an `Error` unless `is_within_limits`.
void require_within_limits(Vec3 position);

} // namespace mobwise
