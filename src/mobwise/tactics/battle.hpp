// A position: the field, the units on it, and the dice.
#pragma once

#include "mobwise/tactics/field.hpp"

#include <algorithm>
#include <optional>

namespace mobwise::tactics {

enum class Side : std::uint8_t { player, ally, enemy };
enum class Mode : std::uint8_t { advance, attack, hold, wait, march };
enum class Rules : std::uint8_t { dos, forum };
enum class Flood : std::uint8_t { game, exact };
enum class Weather : std::uint8_t { clear, cloudy, rain };

/// A unit is known by its slot, which is its place in the list.
inline constexpr int nobody = -1;

struct Dice {
    enum class Kind : std::uint8_t { mid, low, high, seeded };

    Kind kind = Kind::mid;
    std::uint32_t state = 0;

    /// From 0 to `sides` - 1. With no sides it is 0, and nothing is drawn.
    int roll(int sides) {
        if (sides <= 0 || kind == Kind::low) {
            return 0;
        }
        if (kind != Kind::seeded) {
            return kind == Kind::mid ? sides / 2 : sides - 1;
        }
        state = state * 0x41C64E6DU + 0x3039U;
        return static_cast<int>(state >> 16 & 0x7FFFU) % sides;
    }
};

struct Unit {
    std::string id;
    Side side = Side::enemy;
    const UnitClass* type = nullptr; ///< in the field's tables
    Spot at;
    int level = 1;
    int war = 50;
    int intellect = 50;
    int lead = 50;
    int troops = 0;
    int morale = 100;
    int mp = 0;
    int attack_bonus = 0;
    int defence_bonus = 0;
    int move_bonus = 0;
    bool is_confused = false;
    Mode mode = Mode::wait;
    /// Modes `advance` and `march` have one of these two.
    int quarry = nobody;
    std::optional<Spot> goal;

    bool has_left() const { return troops == 0; }
    bool opposes(const Unit& other) const { return (side == Side::enemy) != (other.side == Side::enemy); }
    bool is_weak() const { return troops <= max_troops() / 5 * 2 || morale < 40; }
    int movement() const { return type->move + move_bonus; }
    int max_troops() const { return type->troops + type->troops_per_level * (level - 1); }
    int max_mp() const { return std::min(255, (level + 10) * intellect / 40); }
    int attack() const { return strength(type->attack, war, attack_bonus); }
    int defence() const { return strength(type->defence, lead, defence_bonus); }
    int wit() const { return intellect + level * intellect / 100; }
    int power() const { return intellect + level * intellect / 50; }

private:
    int strength(int of_class, int ability, int bonus) const {
        const int base = (4000 / (140 - ability) + 2 * of_class + morale) * (level + 10) / 10;
        return base + base * bonus / 100;
    }
};

/// Cheap to copy: copies share the field.
class Battle {
public:
    explicit Battle(std::shared_ptr<const Field> field)
        : field_(std::move(field)), occupants_(field_->cell_count(), nobody) {}

    Rules rules = Rules::dos;
    Flood flood = Flood::game;
    Weather weather = Weather::clear;
    Dice dice;

    const Field& field() const { return *field_; }
    const Tables& tables() const { return field_->tables(); }
    int unit_count() const { return static_cast<int>(units_.size()); }
    std::span<const Unit> units() const { return units_; }
    const Unit& operator[](int slot) const { return units_[slot]; }
    /// Its place changes only through `move` and `remove`.
    Unit& operator[](int slot) { return units_[slot]; }

    int occupant(int cell) const { return occupants_[cell]; }
    /// `nobody` off the map too.
    int occupant(Spot spot) const { return field_->holds(spot) ? occupant(field_->cell(spot)) : nobody; }
    int foe_at(Spot spot, const Unit& of) const {
        const int slot = occupant(spot);
        return slot != nobody && units_[slot].opposes(of) ? slot : nobody;
    }
    int friend_at(Spot spot, const Unit& of) const {
        const int slot = occupant(spot);
        return slot != nobody && !units_[slot].opposes(of) ? slot : nobody;
    }
    std::span<const Spot> range(std::size_t index) const { return tables().ranges[index].offsets; }
    bool has_learnt(const Unit& unit, const Stratagem& stratagem) const {
        const int level = stratagem.learnt_at[unit.type - tables().classes.data()];
        return level > 0 && level <= unit.level;
    }
    bool can_cast(const Unit& unit, const Stratagem& stratagem) const {
        return stratagem.mp <= unit.mp && has_learnt(unit, stratagem);
    }

    /// Gives it the next slot. Throws an `Error` if it cannot stand where it is.
    void add(Unit unit);
    void move(int slot, Spot to);
    void remove(int slot);

private:
    std::shared_ptr<const Field> field_;
    std::vector<Unit> units_;
    std::vector<std::int16_t> occupants_;
};

/// "3,4".
std::string to_string(Spot spot);

} // namespace mobwise::tactics
