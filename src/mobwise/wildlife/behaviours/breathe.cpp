#include "mobwise/wildlife/self.hpp"

namespace mobwise::wildlife {
namespace {

class Breathe final : public Behaviour {
    static constexpr double comfortable_air = 0.75;
    static constexpr Manner upward{.counts_height = true};

    void sense(Self& me) override {
        const double spare = me.creature.air - comfortable_air;
        bid(400 * sat(-spare / comfortable_air));
        // Air cannot run short any sooner.
        awaits_time(me, me.now + spare * me.figures.air_seconds);
    }

    void start(Self& me) override {
        me.navigator.stop();
        blows_until_.reset();
    }

    void run(Self& me) override {
        if (blows_until_) {
            if (me.now >= *blows_until_) {
                quit();
            }
        } else if (me.creature.air > 0.9) {
            blows_until_ = me.now + 4;
            me.go(me.position() + me.body.facing * 10 + up(2), 0.6, 1, upward);
            me.report("blew");
        } else if (me.navigator.is_stuck()) {
            quit();
        } else if (!me.navigator.has_destination()) {
            head_for_air(me);
        }
    }

    static void head_for_air(Self& me) {
        const Vec3 centre = me.creature.centre();
        const double length = 2 * me.terrain.depth(me.position(), farthest_sense);
        for (int ray = 0; ray < 16; ++ray) {
            const Vec3 lean = ray < 4 ? me.body.facing + me.dice.flat_vector(0, 0.25) : me.dice.flat_vector(0.5, 1);
            if (const auto air = me.terrain.exit_to_air(centre, centre + unit(lean + up(1)) * length)) {
                me.go(base_of(*air), me.creature.air < 0.25 ? 1 : me.dice.uniform(0.4, 0.6), 1, upward);
                return;
            }
        }
    }

    std::optional<double> blows_until_;
};

} // namespace

BehaviourKind breathe_behaviour() {
    return {"breathe", "comes up to breathe", "coming up to breathe", make_behaviour<Breathe>, {}};
}

} // namespace mobwise::wildlife
