#include "mobwise/village/village.hpp"

#include "mobwise/core/limits.hpp"

namespace mobwise {

Box Village::count_box() const {
    const Cell reach{radius, 4, radius};
    return {corner_of(centre - reach), corner_of(centre + reach)};
}

bool Village::is_breeding_paused(int now) const {
    constexpr int pause = 3600;
    return breeding_paused_at != 0 && std::int64_t{now} - breeding_paused_at < pause;
}

void Village::add_door(const DoorRecord& door) {
    doors.push_back(door);
    door_added_at = door.last_seen;
    add_to_sum(door.cell);
    reshape();
}

void Village::add_to_sum(Cell cell) {
    // The game's sums wrap at 32 bits.
    const auto sum = [](int a, int b) { return static_cast<int>(std::int64_t{a} + b); };
    door_sum = {sum(door_sum.x, cell.x), sum(door_sum.y, cell.y), sum(door_sum.z, cell.z)};
}

void Village::reshape() {
    if (doors.empty()) {
        centre = {};
        radius = 0;
        return;
    }
    // Division truncates towards zero, as the game's does. Only a wrapped or damaged sum is ever clamped.
    const auto mean = [&](int Cell::* axis) {
        return std::clamp(door_sum.*axis / door_count(), limits::world.min.*axis, limits::world.max.*axis);
    };
    centre = {mean(&Cell::x), mean(&Cell::y), mean(&Cell::z)};
    std::int64_t farthest = 0;
    for (const DoorRecord& door : doors) {
        farthest = std::max(farthest, distance_squared(door.cell, centre));
    }
    radius = std::max(least_radius, static_cast<int>(std::sqrt(static_cast<double>(farthest))) + 1);
}

int Village::reputation(std::string_view player) const {
    const auto found = std::ranges::find(reputations, player, &Reputation::player);
    return found == reputations.end() ? 0 : found->score;
}

void Village::change_reputation(std::string_view player, int by) {
    auto found = std::ranges::find(reputations, player, &Reputation::player);
    if (found == reputations.end()) {
        found = reputations.insert(found, {.name = std::string(player)});
    }
    found->score = static_cast<int>(std::clamp<std::int64_t>(std::int64_t{found->score} + by, -30, 10));
}

void Village::note_aggressor(int creature, int now) {
    if (const auto found = std::ranges::find(aggressors, creature, &Aggressor::creature); found != aggressors.end()) {
        found->noted_at = now;
    } else {
        aggressors.push_back({creature, now});
    }
}

void Village::forget_aggressors(int now) {
    constexpr int memory = 300;
    std::erase_if(aggressors, [&](const Aggressor& aggressor) { return now - aggressor.noted_at > memory; });
}

} // namespace mobwise
