// Multipliers that mods put on a creature (docs/rules/wildlife.md, "Factors").
#pragma once

#include <cmath>
#include <string_view>
#include <vector>

namespace mobwise::wildlife {

namespace factor {
inline constexpr std::string_view strength = "strength";
inline constexpr std::string_view speed = "speed";
inline constexpr std::string_view resilience = "resilience";
inline constexpr std::string_view hunger = "hunger";
inline constexpr std::string_view attack_speed = "attack_speed";
inline constexpr std::string_view dig_speed = "dig_speed";
inline constexpr std::string_view chase_range = "chase_range";
} // namespace factor

/// Any name is a factor; names are not owned, so use literals. An entry acts in the next step alone.
class Factors {
public:
    /// The product of the multiplying entries plus the sum of the adding ones, so 1 with none.
    double operator[](std::string_view name) const {
        double product = 1;
        double sum = 0;
        for (const Entry& entry : acting_) {
            if (entry.name == name) {
                product *= entry.times;
                sum += entry.plus;
            }
        }
        return std::isfinite(product + sum) ? product + sum : 1;
    }

    void multiply(std::string_view name, double by) { enter({name, by, 0}); }
    void add(std::string_view name, double amount) { enter({name, 1, amount}); }

    /// The entries given since the last call begin to act, and the others lapse.
    void renew() {
        acting_.swap(given_);
        given_.clear();
    }

private:
    struct Entry {
        std::string_view name;
        double times;
        double plus;
    };

    void enter(const Entry& entry) {
        if (std::isfinite(entry.times + entry.plus)) {
            given_.push_back(entry);
        }
    }

    std::vector<Entry> acting_;
    std::vector<Entry> given_;
};

} // namespace mobwise::wildlife
