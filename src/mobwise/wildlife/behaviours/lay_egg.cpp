#include "mobwise/wildlife/self.hpp"

namespace mobwise::wildlife {
namespace {

class LayEgg final : public Behaviour {
public:
    explicit LayEgg(const Settings& settings) : rate_(settings.number("rate")) {}

private:
    /// Being outbid leaves the bid as it is.
    void enter_idle(Self& /*me*/) override {}

    void sense(Self& me) override {
        if (awaits_chance(me, rate_)) {
            bid(me.dice.uniform(1, 2));
        }
    }

    void start(Self& me) override {
        const auto top = me.terrain.top(me.position() + me.dice.within(5));
        me.go(top ? top->position : me.position(), me.dice.uniform(0.4, 0.6), 0.5);
        lays_at_.reset();
    }

    void run(Self& me) override {
        if (me.navigator.is_stuck()) {
            me.dice.chance(0.5) ? start(me) : quit();
        } else if (!me.navigator.has_destination() && !lays_at_) {
            lays_at_ = me.now + 3;
        } else if (lays_at_ && me.now >= *lays_at_) {
            quit();
            lay(me);
        }
    }

    static void lay(Self& me) {
        if (me.body.is_standing) {
            const Vec3 way = up(0.1) - me.body.facing + right_of(me.body.facing) * me.dice.uniform(-0.2, 0.2);
            me.drop({.position = me.creature.centre(), .velocity = unit(way) * 3, .seconds = 240});
            me.report("laid_egg");
        }
    }

    double rate_;
    std::optional<double> lays_at_;
};

} // namespace

BehaviourKind lay_egg_behaviour() {
    return {"lay_egg", "looks for a nest", "nesting", make_behaviour<LayEgg>, {Parameter::share("rate", 0.004)}};
}

} // namespace mobwise::wildlife
