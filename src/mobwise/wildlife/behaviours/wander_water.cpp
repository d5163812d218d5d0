#include "mobwise/wildlife/behaviours/best_of.hpp"
#include "mobwise/wildlife/self.hpp"

namespace mobwise::wildlife {
namespace {

class WanderWater final : public Habit {
public:
    WanderWater() : Habit(0.05, 3) {}

private:
    void start(Self& me) override { me.navigator.stop(); }

    void run(Self& me) override {
        if (me.navigator.is_stuck()) {
            start_over(me);
        } else if (!me.navigator.has_destination()) {
            swim_on(me);
        }
    }

    void swim_on(Self& me) {
        const Vec3 centre = me.creature.centre();
        const double length = me.dice.uniform(10, 16);
        const auto pick = [&] {
            const Vec3 bearing = me.dice.flat_vector(1, 1);
            const Vec3 way = unit(bearing + up(me.dice.uniform(-0.27, 0.3)));
            return std::optional(me.terrain.end_in_water(centre, centre + way * length));
        };
        // Rays that are not cut tie, whatever rounding does to their lengths, and the first of them is taken.
        const auto reach = [&](Vec3 end) { return std::min(distance(centre, end), length - 1e-6); };
        if (const Vec3 end = *best_of(16, pick, reach); reach(end) > 2) {
            me.go(end, me.dice.uniform(0.3, 0.4), 1);
        } else {
            bid(1);
        }
    }
};

} // namespace

BehaviourKind wander_water_behaviour() {
    return {"wander_water", "swims about", "swimming about", make_behaviour<WanderWater>, {}};
}

} // namespace mobwise::wildlife
