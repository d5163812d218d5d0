#include "mobwise/village/siege.hpp"

#include "mobwise/core/trigonometry.hpp"
#include "mobwise/village/spawn_spots.hpp"

namespace mobwise {

std::optional<Cell> rally_point(const Village& village, const VillageData& all, float draw) {
    const auto along = [&](float share) { return static_cast<int>(share * static_cast<float>(village.radius) * 0.9); };
    const float radians = draw * (2 * std::numbers::pi_v<float>);
    const float sine = trigonometry::sine_at(radians * trigonometry::steps_a_radian);
    const Cell point = village.centre + Cell{along(tcos_radians(radians)), 0, along(sine)};
    const auto holds_it = [&](const Village& other) { return other.id != village.id && other.contains(point); };
    return std::ranges::any_of(all.villages, holds_it) ? std::nullopt : std::optional(point);
}

std::optional<SiegeZombie> Siege::tick(int day_time, Weather weather, std::span<const Cell> players,
                                       VillageManager& manager, JavaRandom& random) {
    if (!is_village_night(day_time, weather)) {
        state_ = State::armed;
        return std::nullopt;
    }
    const bool is_armed = state_ == State::armed || (state_ == State::unarmed && odds_ == Odds::always);
    if (is_armed && day_time >= 18000 && day_time <= 18020) {
        const bool is_drawn = random.next_int(10) == 0;
        state_ = odds_ == Odds::always || (odds_ == Odds::one_in_ten && is_drawn) ? State::pending : State::over;
    }
    if (state_ == State::pending && set_up(players, manager, random)) {
        state_ = State::running;
        turns_ = 20;
        wait_ = 0;
    }
    if (state_ != State::running || wait_-- > 0) {
        return std::nullopt;
    }
    wait_ = 2;
    if (turns_-- == 0) {
        state_ = State::over;
        return std::nullopt;
    }
    return take_turn(manager, random);
}

bool Siege::set_up(std::span<const Cell> players, VillageManager& manager, JavaRandom& random) {
    constexpr int quiet_ticks = 20;
    for (const Cell player : players) {
        const Village* village = manager.nearest(player, 1);
        if (village == nullptr || village->door_count() < least_doors || village->villagers < least_villagers ||
            std::int64_t{manager.now()} - village->door_added_at < quiet_ticks) {
            continue;
        }
        village_ = village->id;
        if (!choose_rally_point(*village, manager.data(), random)) {
            return false;
        }
        if (pick_spot(manager, random)) {
            return true;
        }
    }
    return false;
}

bool Siege::choose_rally_point(const Village& village, const VillageData& data, JavaRandom& random) {
    for (int attempt = 0; attempt < 10; ++attempt) {
        if (const std::optional<Cell> point = rally_point(village, data, random.next_float())) {
            rally_point_ = *point;
            return true;
        }
    }
    return false;
}

std::optional<Cell> Siege::pick_spot(VillageManager& manager, JavaRandom& random) const {
    return pick_spawn_spot(manager.site(), rally_point_, manager.find(village_), suits_siege_zombie, random);
}

std::optional<SiegeZombie> Siege::take_turn(VillageManager& manager, JavaRandom& random) {
    constexpr float rare = 0.05f;
    const std::optional<Cell> spot = pick_spot(manager, random);
    if (!spot) {
        return std::nullopt;
    }
    const bool baby = random.next_float() < rare;
    // The game's two draws for whether a baby rides a chicken.
    if (baby && random.next_float() >= rare) {
        random.next_float();
    }
    return SiegeZombie{*spot, baby, random.next_float() * 360, village_};
}

} // namespace mobwise
