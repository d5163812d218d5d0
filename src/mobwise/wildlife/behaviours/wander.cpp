#include "mobwise/wildlife/behaviours/best_of.hpp"
#include "mobwise/wildlife/self.hpp"

namespace mobwise::wildlife {
namespace {

class Wander final : public Behaviour {
    void enter_idle(Self& me) override { bid(me.dice.uniform(0, 1)); }

    void sense(Self& me) override {
        if (awaits_chance(me, 0.05)) {
            bid(me.dice.uniform(1, 2));
        }
    }

    void start(Self& me) override {
        const Vec3 here = me.position();
        const auto score = [&](const Terrain::Spot& top) {
            return 8 - std::abs(top.position.y - here.y) - (top.is_water ? 5 : 0);
        };
        const auto best = best_of(16, [&] { return me.terrain.top(here + me.dice.flat_vector(6, 12)); }, score);
        me.go(best && score(*best) > 0 ? best->position : here,
              me.body.immersion > 0.5 ? 1 : me.dice.uniform(0.25, 0.35), 1);
    }

    void run(Self& me) override {
        if (me.navigator.is_done()) {
            !me.navigator.is_stuck() && me.dice.chance(0.5) ? start(me) : return_to_idle(me);
        }
    }
};

} // namespace

BehaviourKind wander_behaviour() {
    return {"wander", "wanders", "wandering", make_behaviour<Wander>, {}};
}

} // namespace mobwise::wildlife
