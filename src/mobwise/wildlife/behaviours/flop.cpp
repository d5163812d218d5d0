#include "mobwise/wildlife/self.hpp"

namespace mobwise::wildlife {
namespace {

/// A fish out of water. It does not look for water.
class Flop final : public Behaviour {
    static bool is_dry(const Self& me) { return me.body.immersion < 0.33; }

    void sense(Self& me) override {
        dry_steps_ = is_dry(me) ? dry_steps_ + 1 : 0;
        if (dry_steps_ > step_at(3)) {
            bid(1000);
        }
    }

    void run(Self& me) override {
        if (!is_dry(me)) {
            dry_steps_ = 0;
            quit();
            return;
        }
        bend_phase_ += 1.2 * me.figures.turn * dt;
        if (bend_phase_ >= 1) {
            bend_phase_ = 0;
            bend_from_ = bend_to_;
            bend_to_ = me.dice.uniform(-2, 2);
        }
        const double bend = std::lerp(bend_from_, bend_to_, bend_phase_ * bend_phase_ * (3 - 2 * bend_phase_));
        if (me.dice.happens(2.5)) {
            me.orders.jump = me.dice.uniform(0.33, 1);
            side_ = bend < 0 ? -1 : 1;
        }
        if (!me.body.is_standing) {
            me.orders.turn = -bend;
            me.orders.walk(0, side_);
        }
    }

    int dry_steps_ = 0;
    double bend_phase_ = 1;
    double bend_from_ = 0;
    double bend_to_ = 0;
    double side_ = 0;
};

} // namespace

BehaviourKind flop_behaviour() {
    return {"flop", "flops", "flopping", make_behaviour<Flop>, {}};
}

} // namespace mobwise::wildlife
