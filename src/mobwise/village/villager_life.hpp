// A villager's age, food and willingness (docs/rules/villages.md, "Food and trades").
#pragma once

#include "mobwise/core/geometry.hpp"

#include <array>
#include <optional>
#include <string_view>

namespace mobwise {

/// All that a villager picks up.
enum class Produce : std::uint8_t { bread, potato, carrot, beetroot, wheat, wheat_seeds, beetroot_seeds };
inline constexpr std::array<std::string_view, 7> produce_names{"bread", "potato",      "carrot",        "beetroot",
                                                               "wheat", "wheat_seeds", "beetroot_seeds"};

constexpr std::string_view name_of(Produce produce) {
    return produce_names[static_cast<std::size_t>(produce)];
}

enum class Profession : std::uint8_t { farmer, librarian, priest, smith, butcher, nitwit };
inline constexpr std::array<std::string_view, 6> profession_names{"farmer", "librarian", "priest",
                                                                  "smith",  "butcher",   "nitwit"};

struct ProduceStack {
    static constexpr int most = 64;

    Produce item = Produce::bread;
    int count = 0;
};

struct VillagerLife {
    static constexpr int newborn_age = -24000;
    static constexpr int parent_age = 6000;

    int age = 0; ///< moves 1 towards 0 each tick
    Profession profession = Profession::librarian;
    bool willing = false;
    bool courting = false;
    std::array<ProduceStack, 8> slots{};

    bool is_child() const { return age < 0; }
    bool is_farmer() const { return profession == Profession::farmer; }
    /// One tick. True if it has just grown up.
    bool grow_older() {
        const int before = age;
        age -= std::clamp(age, -1, 1);
        return before == -1;
    }

    int items() const;
    /// Returns how many fitted.
    int store(ProduceStack stack);
    bool has_plenty() const { return has_rations(2); }
    bool is_hungry() const { return !has_rations(is_farmer() ? 5 : 1); }
    /// Whether it is willing, having eaten if that makes it so.
    bool become_willing();
    /// Takes out what it throws to a hungry neighbour. Wheat leaves as bread.
    std::optional<ProduceStack> take_gift();
    /// The first slot with something to plant; null if there is none.
    ProduceStack* seed_slot();

private:
    bool has_rations(int rations) const;
};

/// The hitbox of 1.12, which the counts use.
constexpr Box villager_box(Vec3 feet, bool is_child) {
    return is_child ? Box::of_body(feet, 0.3f, 0.975f) : Box::of_body(feet, 0.6f, 1.95f);
}

constexpr Box golem_box(Vec3 feet) {
    return Box::of_body(feet, 1.4f, 2.7f);
}

/// How far beyond its own hitbox a creature notices others.
struct Nearness {
    double across = 0;
    double up = 0;

    constexpr Box around(const Box& own) const {
        return {own.min - Vec3{across, up, across}, own.max + Vec3{across, up, across}};
    }
};

} // namespace mobwise
