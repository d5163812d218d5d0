#pragma once

#include "mobwise/core/random.hpp"
#include "mobwise/wildlife/vectors.hpp"

namespace mobwise::wildlife {

/// Each creature's own draws, so that they do not depend on the order of creatures.
/// Draw once a statement: C++ leaves the order within an expression open, and a seed must give one result.
class Dice {
public:
    explicit Dice(std::int64_t seed = 0) : random_(seed) {}

    double uniform(double least, double most) { return least + (most - least) * random_.next_float(); }
    bool chance(double probability) { return random_.next_float() < probability; }
    /// Whether something with this rate a second happens in this step.
    bool happens(double rate) { return chance(rate * dt); }

    /// How many steps pass before something with this rate a second happens.
    int steps_before(double rate) {
        constexpr double ages = 1e8;
        const double steps = std::log(1 - random_.next_double()) / std::log1p(-std::min(rate * dt, 1.0));
        return static_cast<int>(rate > 0 ? std::min(steps, ages) : ages);
    }

    /// Up to `reach` either way on each flat axis.
    Vec3 within(double reach) { return {uniform(-reach, reach), 0, uniform(-reach, reach)}; }

    /// Flat, in any direction, with a length between the two.
    Vec3 flat_vector(double shortest, double longest) {
        Vec3 inside = within(1);
        while (inside.horizontal_squared() > 1 || inside.horizontal_squared() < 1e-4) {
            inside = within(1);
        }
        return inside * (uniform(shortest, longest) / inside.length());
    }

private:
    JavaRandom random_;
};

} // namespace mobwise::wildlife
