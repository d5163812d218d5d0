// A strip of floor for the tests of why, reach and snags. Mobs cross it from west to east.
#pragma once

#include "mobwise/analysis/subject.hpp"
#include "support/worlds.hpp"

#include <random>

namespace mobwise::testing {

/// Its floor is y = 63, x from 0 to 12 and z from 0 to 6.
class Yard {
public:
    static constexpr Cell west{2, 64, 3};
    static constexpr Cell east{10, 64, 3};

    Yard() { fill({0, 63, 0}, {12, 63, 6}, "stone"); }

    Yard& fill(Cell from, Cell to, std::string_view name) {
        boxes_.push_back({CellBox::between(from, to), block(name)});
        return *this;
    }
    Yard& set(Cell at, std::string_view name) { return fill(at, at, name); }
    /// All the way across, at x = 6.
    Yard& line(std::string_view name, int low = 64, int high = 0) {
        return fill({6, low, 0}, {6, std::max(low, high), 6}, name);
    }
    /// A wall four high, with an opening of that height at z = 3.
    Yard& doorway(int height) { return line("stone", 64, 67).fill({6, 64, 3}, {6, 63 + height, 3}, "air"); }

    /// Columns of assorted blocks, anywhere but at the two ends.
    Yard& clutter(unsigned seed, std::span<const std::string_view> names, int columns) {
        std::mt19937 random(seed);
        const auto below = [&](std::size_t bound) { return static_cast<int>(random() % bound); };
        for (int count = 0; count < columns; ++count) {
            const Cell foot{4 + below(5), 64, below(7)};
            const int height = below(3);
            fill(foot, foot.above(height), names[static_cast<std::size_t>(below(names.size()))]);
        }
        return *this;
    }

    std::shared_ptr<const World> world() const { return std::make_shared<World>(std::make_shared<BoxSource>(boxes_)); }

private:
    std::vector<FilledBox> boxes_;
};

inline Subject standing(const World& world, std::string_view mob, Cell at = Yard::west, const MobForm& form = {}) {
    const MobKind& kind = find_mob(mob, form);
    Reader reader(world);
    return {kind, situation_at(reader, kind.traveller, base_of(at))};
}

} // namespace mobwise::testing
