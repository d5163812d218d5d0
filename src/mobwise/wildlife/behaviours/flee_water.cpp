#include "mobwise/wildlife/behaviours/best_of.hpp"
#include "mobwise/wildlife/behaviours/escape.hpp"
#include "mobwise/wildlife/self.hpp"

namespace mobwise::wildlife {
namespace {

class FleeWater final : public Escape {
public:
    using Escape::Escape;

private:
    void enter_idle(Self& /*me*/) override {
        quit();
        forget_attacker();
    }

    void sense(Self& me) override {
        const bool is_near = is_attacker_within(me, 5);
        if (was_hurt()) {
            bid(hurt_bid(me));
        } else if (is_near) {
            bid(std::max(importance(), 100.0f));
        } else if (!has_attacker()) {
            sleep_until(never);
        }
    }

    void start(Self& me) override {
        const Vec3 centre = me.creature.centre();
        const Sighting* enemy = attacker(me);
        const auto herd = me.herd_centre();
        const auto pick = [&] {
            const Vec3 bearing = me.dice.flat_vector(1, 1);
            const Vec3 way = unit(bearing + up(me.dice.uniform(-0.4, 0.4)));
            return std::optional(me.terrain.end_in_water(centre, centre + way * me.dice.uniform(10, 20)));
        };
        const auto score = [&](Vec3 end) {
            const double value = enemy != nullptr ? distance(enemy->position, end) +
                                                        1.5 * distance_to_route(enemy->position, centre, end)
                                                  : 1.5 * distance(centre, end);
            return value - (herd ? distance_to_route(*herd, centre, end) : 0);
        };
        me.go(*best_of(40, pick, score), 1, 1);
    }

    void run(Self& me) override {
        was_hurt();
        if (me.navigator.is_done()) {
            return_to_idle(me);
        }
    }
};

} // namespace

BehaviourKind flee_water_behaviour() {
    return {
        "flee_water", "darts away", "darting away", make_behaviour<FleeWater>, {Parameter::share("low_health", 0.33)}};
}

} // namespace mobwise::wildlife
