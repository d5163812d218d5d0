#include "mobwise/wildlife/behaviours/escape.hpp"
#include "mobwise/wildlife/self.hpp"

namespace mobwise::wildlife {
namespace {

class Buck final : public Behaviour {
    using Machine = StateMachine<Buck, Self>;
    static const Machine::State leaping, bolting, standing;

    void enter_idle(Self& me) override {
        quit();
        machine_.reset(*this, me);
    }

    void sense(Self& me) override {
        if (awaits_chance(me, 1) && me.creature.rider != CreatureId::nobody) {
            bid(220);
            bid_at_ = me.now;
            rider_ = me.creature.rider;
        }
    }

    void start(Self& me) override { machine_.change(leaping, *this, me); }

    void run(Self& me) override {
        if (me.creature.rider != CreatureId::nobody) {
            machine_.update(*this, me);
            return;
        }
        quit();
        if (auto* flee = static_cast<Escape*>(me.creature.find("flee")); flee != nullptr && !machine_.is_in(standing)) {
            flee->fear(me, rider_);
        }
    }

    void switch_state(Self& me) {
        const double roll = me.dice.uniform(0, 1);
        const Machine::State& calmer = roll < 0.8 ? bolting : standing;
        machine_.change(roll < 0.5 ? leaping : calmer, *this, me);
    }

    void halt(Self& me) {
        me.navigator.stop();
        way_ = {};
        turn_ = 0;
    }

    void leap(Self& me) {
        if (me.dice.happens(3)) {
            way_ = {me.dice.uniform(-0.5, 0.5), 0, me.dice.uniform(-0.5, 1.5)};
        }
        if (me.dice.happens(2.5)) {
            turn_ = me.dice.uniform(-1, 1);
        }
        me.orders.walk(way_.z, way_.x);
        me.orders.turn = turn_;
        if (me.dice.happens(2)) {
            me.orders.jump = me.dice.uniform(0.9, 1);
            shake_rider(me);
        }
        if (me.dice.happens(0.25)) {
            switch_state(me);
        }
    }

    void shake_rider(Self& me) const {
        if (me.now <= bid_at_ + 3) {
            return;
        }
        if (me.dice.chance(0.05)) {
            me.throw_rider();
            me.injure(rider_, {me.dice.uniform(0.05, 0.2), me.id(), "being thrown"});
        }
        if (me.dice.chance(0.25)) {
            me.injure(rider_, {0.05, me.id(), "bucking"});
        }
    }

    void begin_bolt(Self& me) {
        halt(me);
        me.go(me.position() + me.dice.within(15), 1, 2);
    }

    void bolt(Self& me) {
        me.orders.jump = me.dice.happens(0.5) ? 1 : 0;
        if (me.navigator.is_done()) {
            switch_state(me);
        }
    }

    void stand(Self& me) {
        if (me.step % step_at(2) == 0) {
            switch_state(me);
        }
    }

    Machine machine_;
    Vec3 way_;
    double turn_ = 0;
    double bid_at_ = 0;
    CreatureId rider_ = CreatureId::nobody;
};

const Buck::Machine::State Buck::leaping{"leaping", &Buck::halt, &Buck::leap};
const Buck::Machine::State Buck::bolting{"bolting", &Buck::begin_bolt, &Buck::bolt};
const Buck::Machine::State Buck::standing{"standing", &Buck::halt, &Buck::stand};

} // namespace

BehaviourKind buck_behaviour() {
    return {"buck", "bucks", "bucking", make_behaviour<Buck>, {}};
}

} // namespace mobwise::wildlife
