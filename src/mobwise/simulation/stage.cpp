#include "mobwise/simulation/stage.hpp"

#include "mobwise/core/error.hpp"
#include "mobwise/core/text.hpp"

namespace mobwise {

bool is_within_limits(Vec3 position) {
    constexpr Box space{corner_of(limits::world.min), corner_of(limits::world.max)};
    return space.overlaps({position, position});
}

void require_within_limits(Vec3 position) {
    if (!is_within_limits(position)) {
        fail("The position {} is outside the world, which ends at {} and {}.", to_string(position),
             to_string(limits::world.min), to_string(limits::world.max));
    }
}

Stage::Stage(std::shared_ptr<World> world, const Clock& clock, Watcher watcher)
    : world_(std::move(world)), clock_(clock), watcher_(std::move(watcher)) {}

CreatureId Stage::add_player(Vec3 position, bool sneaking, bool present) {
    require_within_limits(position);
    return players_.emplace_back(Player{new_id(), position, sneaking, present}).id;
}

Player& Stage::player_for(const Player& state) {
    require_within_limits(state.position);
    const auto found = std::ranges::find(players_, state.id, &Player::id);
    if (found == players_.end()) {
        fail("There is no player with the number {}; add the player first.", number_of(state.id));
    }
    return *found;
}

void Stage::apply(const Cue& cue) {
    if (const auto* fill = std::get_if<FilledBox>(&cue)) {
        edit(*fill);
    } else if (const auto* state = std::get_if<Player>(&cue)) {
        player_for(*state) = *state;
    } else {
        clock_.day_time = std::get<DayTime>(cue).ticks;
    }
}

void Stage::schedule(std::int64_t tick, const Cue& cue) {
    if (const auto* state = std::get_if<Player>(&cue)) {
        player_for(*state);
    }
    cues_.emplace(tick, cue);
}

void Stage::edit(const FilledBox& fill) {
    // Reading a larger box would take long before the world could refuse it; all of it is taken to change.
    constexpr double most_cells_compared = 1 << 20;
    CellBox reshaped = fill.box.intersection(limits::world);
    if (reshaped.volume() <= most_cells_compared) {
        const std::uint16_t shape = world_->registry().state(fill.state).shape;
        reader_.open(*world_);
        std::exchange(reshaped, {}).for_each([&](Cell cell) {
            if (reader_.at(cell).shape != shape) {
                reshaped = reshaped.joined({cell, cell});
            }
        });
    }
    world_->fill(fill.box, fill.state);
    if (watcher_ && !reshaped.empty()) {
        watcher_(reshaped);
    }
}

void Stage::begin_tick() {
    const DayPhase before = clock_.phase();
    ++tick_;
    while (!cues_.empty() && cues_.begin()->first <= tick_) {
        apply(cues_.extract(cues_.begin()).mapped());
    }
    clock_.advance();
    if (clock_.phase() != before) {
        log({.what = name_of(clock_.phase())});
    }
}

void Stage::log(Event event) {
    event.tick = tick_;
    events_.push_back(event);
}

} // namespace mobwise
