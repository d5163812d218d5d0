#include "mobwise/wildlife/self.hpp"

namespace mobwise::wildlife {
namespace {

class WanderAir final : public Habit {
public:
    WanderAir() : Habit(0.05, 2) {}

private:
    void start(Self& me) override {
        me.navigator.stop();
        bearing_ = me.dice.uniform(0, 2 * std::numbers::pi);
    }

    void run(Self& me) override {
        if (me.navigator.is_stuck()) {
            start_over(me);
        } else if (!me.navigator.has_destination()) {
            fly_on(me);
        }
    }

    void fly_on(Self& me) {
        const double turn = me.dice.uniform(0.4, 0.6);
        bearing_ += me.dice.chance(0.8) ? turn : -turn;
        const Vec3 point = me.position() + direction_of(bearing_) * 10;
        std::optional<double> highest;
        for (int column = 0; column < 15; ++column) {
            if (const auto top = me.terrain.top(point + me.dice.flat_vector(0, 8))) {
                highest = std::max(highest.value_or(top->position.y), top->position.y);
            }
        }
        // Past the edge of a schematic there is no ground to fly over, so it turns on.
        if (highest) {
            const Vec3 goal = flat(point) + up(*highest - 1 + me.dice.uniform(3, 5));
            me.go(goal, me.dice.uniform(0.6, 1.05), 6);
        }
    }

    double bearing_ = 0;
};

} // namespace

BehaviourKind wander_air_behaviour() {
    return {"wander_air", "flies about", "flying about", make_behaviour<WanderAir>, {}};
}

} // namespace mobwise::wildlife
