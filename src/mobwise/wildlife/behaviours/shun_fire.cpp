#include "mobwise/wildlife/behaviours/day_range.hpp"
#include "mobwise/wildlife/self.hpp"

namespace mobwise::wildlife {
namespace {

class ShunFire final : public Behaviour {
public:
    explicit ShunFire(const Settings& settings) : range_(settings) {}

private:
    static constexpr float alarmed = 250;

    double closeness(const Self& me) const { return range_.closeness(me.senses, distance(fire_, me.position())); }

    void sense(Self& me) override {
        if (!awaits_beat(me)) {
            return;
        }
        const auto fire = me.senses.nearest_campfire(me.position(), range_.at(me.senses));
        if (fire && me.dice.chance(0.015)) {
            ignores_until_ = me.now + 20;
        }
        if (!fire || me.now < ignores_until_) {
            quit();
            return;
        }
        fire_ = *fire;
        bid(closeness(me) > 0.5 ? alarmed : me.dice.uniform(1, 5));
    }

    void start(Self& me) override {
        const Vec3 outward = unit(me.position() - fire_);
        const bool retreats = importance() == alarmed;
        const Vec3 way =
            retreats ? unit(flat(outward + me.dice.flat_vector(0.5, 0.5))) : right_of(unit(flat(outward))) * side_;
        const Vec3 goal = me.position() + way * me.dice.uniform(6, 8);
        me.go(goal, retreats ? me.dice.uniform(0.6, 0.8) : me.dice.uniform(0.4, 0.9), 1);
    }

    void run(Self& me) override {
        if (me.navigator.is_stuck() && importance() != alarmed) {
            side_ = -side_;
        }
        if (me.navigator.is_done() || closeness(me) == 0) {
            quit();
        }
    }

    DayRange range_;
    Vec3 fire_;
    double ignores_until_ = 0;
    double side_ = 1;
};

} // namespace

BehaviourKind shun_fire_behaviour() {
    return {"shun_fire",
            "shuns the fire",
            "shunning the fire",
            make_behaviour<ShunFire>,
            {Parameter::range("day_range", 0), Parameter::range("night_range", 20)}};
}

} // namespace mobwise::wildlife
