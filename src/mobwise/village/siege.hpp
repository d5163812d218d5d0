// The zombie siege of one dimension (docs/rules/villages.md, "Sieges").
#pragma once

#include "mobwise/simulation/clock.hpp"
#include "mobwise/village/manager.hpp"

namespace mobwise {

enum class Weather : std::uint8_t { clear, rain, thunder };

/// `day_time` is from 0 to 23,999.
constexpr bool is_village_night(int day_time, Weather weather = Weather::clear) {
    if (weather == Weather::clear) {
        return day_time >= 12542 && day_time <= 23459;
    }
    return weather == Weather::thunder || (day_time >= 12010 && day_time <= 23991);
}

struct SiegeZombie {
    Cell spot; ///< it stands at the corner
    bool baby = false;
    float yaw = 0;
    int village = 0; ///< the id of its home
};

/// Where zombies gather, for a draw from 0 to 1. Nothing if that is inside another village.
std::optional<Cell> rally_point(const Village& village, const VillageData& all, float draw);

class Siege {
public:
    static constexpr int least_doors = 10;
    static constexpr int least_villagers = 20;

    /// Where the game's draw at midnight decides, or is overruled.
    enum class Odds : std::uint8_t { one_in_ten, always, never };

    explicit Siege(Odds odds = Odds::one_in_ten) : odds_(odds) {}

    /// After the manager's tick. `players` are the cells of those who are not spectators.
    std::optional<SiegeZombie> tick(int day_time, Weather weather, std::span<const Cell> players,
                                    VillageManager& manager, JavaRandom& random);

    /// The rally point, while zombies are appearing.
    std::optional<Cell> running_at() const {
        return state_ == State::running ? std::optional(rally_point_) : std::nullopt;
    }

private:
    enum class State : std::uint8_t { unarmed, armed, pending, running, over };

    bool set_up(std::span<const Cell> players, VillageManager& manager, JavaRandom& random);
    bool choose_rally_point(const Village& village, const VillageData& data, JavaRandom& random);
    std::optional<Cell> pick_spot(VillageManager& manager, JavaRandom& random) const;
    std::optional<SiegeZombie> take_turn(VillageManager& manager, JavaRandom& random);

    Odds odds_;
    State state_ = State::unarmed;
    int village_ = 0;
    Cell rally_point_;
    int turns_ = 0;
    int wait_ = 0;
};

} // namespace mobwise
