#include "mobwise/wildlife/self.hpp"

namespace mobwise::wildlife {
namespace {

class Howl final : public Behaviour {
    void sense(Self& me) override {
        if (me.senses.sky >= 0.1) {
            quit();
        }
        if (awaits_chance(me, 0.015) && me.senses.sky < 0.1) {
            bid(me.dice.uniform(1, 3));
        }
        if (importance() > 0) {
            // The bid goes at dawn.
            sleep_until(me.step + 1);
        }
    }

    void start(Self& me) override {
        bid(10);
        me.navigator.stop();
        howls_at_ = me.step + step_at(0.5);
        ends_at_ = me.now + me.dice.uniform(5, 6);
    }

    void run(Self& me) override {
        if (me.step == howls_at_) {
            me.report("howled");
        }
        if (me.now >= ends_at_) {
            quit();
        }
    }

    int howls_at_ = 0;
    double ends_at_ = 0;
};

} // namespace

BehaviourKind howl_behaviour() {
    return {"howl", "stops to howl", "howling", make_behaviour<Howl>, {}};
}

} // namespace mobwise::wildlife
