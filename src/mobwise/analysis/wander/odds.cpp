#include "mobwise/analysis/wander/odds.hpp"

#include <map>

namespace mobwise::wander {
namespace {

constexpr int attempts = 10;
constexpr int swim_retries = 10;

/// What is missing from a sum of 1 is the chance of nothing.
using Chances = std::map<Cell, double>;

double total_of(const Chances& chances) {
    double total = 0;
    for (const auto& [cell, chance] : chances) {
        total += chance;
    }
    return total;
}

Chances mixed(Chances first, double first_weight, const Chances& second, double second_weight) {
    for (auto& [cell, chance] : first) {
        chance *= first_weight;
    }
    for (const auto& [cell, chance] : second) {
        first[cell] += chance * second_weight;
    }
    return first;
}

/// Of an even draw from -range to range, and then a shift of less than half the range in the direction of `sign`.
double offset_chance(int offset, int range, int sign) {
    const int shifts = sign != 0 ? range / 2 : 1;
    int ways = 0;
    for (int shift = 0; shift < shifts; ++shift) {
        ways += std::abs(offset - sign * shift) <= range ? 1 : 0;
    }
    return static_cast<double>(ways) / shifts / (2 * range + 1);
}

class Calculator {
public:
    Calculator(Reader& reader, const Wanderer& mob) : reader_(reader), mob_(mob), picker_(reader, mob, unused_) {}

    Chances plain(PickRange range) { return best_of(one_attempt(range, &Picker::plain_attempt)); }
    Chances land(PickRange range) { return best_of(one_attempt(range, &Picker::land_attempt)); }

    Chances avoid_water(double chance) {
        if (!mob_.situation.in_water) {
            return mixed(land({}), 1 - chance, plain({}), chance);
        }
        const Chances shore = land({15, 7});
        return mixed(shore, 1, plain({}), std::max(1 - total_of(shore), 0.0));
    }

    Chances swim(PickRange range) {
        Chances fit = plain(range);
        Chances unfit = fit;
        const auto is_fit = [&](const auto& entry) { return reader_.at(entry.first).is(Trait::pass_water); };
        std::erase_if(fit, std::not_fn(is_fit));
        std::erase_if(unfit, is_fit);
        const double again = total_of(unfit);
        double picks = 0;
        for (int retry = 0; retry <= swim_retries; ++retry) {
            picks += std::pow(again, retry);
        }
        return mixed(fit, picks, unfit, std::pow(again, swim_retries));
    }

private:
    Chances one_attempt(PickRange range, std::optional<Cell> (Picker::*attempt)(Cell, PickRange)) {
        const Cell sign = picker_.homeward(range);
        const int side = range.horizontal + (sign != Cell{} ? range.horizontal / 2 : 0);
        Chances chances;
        CellBox{{-side, -range.vertical, -side}, {side, range.vertical, side}}.for_each([&](Cell offset) {
            if (const std::optional<Cell> cell = (picker_.*attempt)(offset, range)) {
                chances[*cell] += offset_chance(offset.x, range.horizontal, sign.x) *
                                  offset_chance(offset.y, range.vertical, 0) *
                                  offset_chance(offset.z, range.horizontal, sign.z);
            }
        });
        return chances;
    }

    /// A value wins when no attempt beats it and not all fall below it. Its cells share that as they share an attempt,
    /// since the earliest of equals is any of them alike.
    Chances best_of(Chances single) {
        std::map<float, std::vector<double*>> by_value;
        double below = 1;
        for (auto& [cell, chance] : single) {
            const float value = walk_value(reader_, mob_, cell);
            if (value > -std::numeric_limits<float>::infinity() && chance > 0) {
                by_value[value].push_back(&chance);
                below -= chance;
            } else {
                chance = 0;
            }
        }
        below = std::max(below, 0.0);
        for (const auto& [value, equals] : by_value) {
            double mass = 0;
            for (const double* chance : equals) {
                mass += *chance;
            }
            const double wins = std::pow(below + mass, attempts) - std::pow(below, attempts);
            for (double* chance : equals) {
                *chance *= wins / mass;
            }
            below += mass;
        }
        return single;
    }

    Reader& reader_;
    const Wanderer& mob_;
    JavaRandom unused_;
    Picker picker_;
};

Odds listed(const Chances& chances, int samples) {
    Odds odds{.nothing = std::max(1 - total_of(chances), 0.0), .samples = samples};
    for (const auto& [cell, chance] : chances) {
        if (chance > 0) {
            odds.cells.push_back({cell, chance});
        }
    }
    return odds;
}

} // namespace

const StrollPick* stroll_pick_of(const MobKind& kind, const Situation& situation) {
    const Habits& habits = habits_of(kind);
    if (habits.stroll) {
        return &habits.stroll->pick;
    }
    const Occasion unfit = situation.in_water ? Occasion::out_of_water : Occasion::in_water;
    const auto found = std::ranges::find_if(habits.one_shots, [&](const OneShot& one) { return one.when != unfit; });
    if (found != habits.one_shots.end()) {
        return &found->pick;
    }
    return habits.one_shots.empty() ? nullptr : &habits.one_shots.front().pick;
}

std::optional<Odds> exact_odds(Reader& reader, const Wanderer& mob, const StrollPick& pick) {
    Calculator calculator(reader, mob);
    switch (pick.kind) {
    case PickKind::plain:
        return listed(calculator.plain(pick.range), 0);
    case PickKind::land:
    case PickKind::village:
        return listed(calculator.land(pick.range), 0);
    case PickKind::swim:
        return listed(calculator.swim(pick.range), 0);
    case PickKind::avoid_water:
        return listed(calculator.avoid_water(pick.chance), 0);
    case PickKind::golem:
        return mob.villager ? std::nullopt : std::optional(listed(calculator.land({}), 0));
    default:
        return std::nullopt;
    }
}

Odds sampled_odds(Reader& reader, const Wanderer& mob, const StrollPick& pick, int samples, std::int64_t seed) {
    JavaRandom random(seed);
    Picker picker(reader, mob, random);
    Chances counts;
    for (int made = 0; made < samples; ++made) {
        if (const Picker::Target target = picker.stroll(pick)) {
            ++counts[cell_of(*target)];
        }
    }
    return listed(mixed({}, 0, counts, 1.0 / samples), samples);
}

Vec3 mean_offset(std::span<const CellShare> cells, Vec3 from) {
    Vec3 sum;
    double total = 0;
    for (const auto& [cell, share] : cells) {
        sum = sum + (base_of(cell) - from) * share;
        total += share;
    }
    return total > 0 ? Vec3{sum.x / total, 0, sum.z / total} : Vec3{};
}

} // namespace mobwise::wander
