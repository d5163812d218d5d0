#include "mobwise/wildlife/behaviours/graze.hpp"

#include "mobwise/wildlife/self.hpp"

namespace mobwise::wildlife {

const Graze::Machine::State Graze::moving{"move", &Graze::set_out, &Graze::move};
const Graze::Machine::State Graze::pausing{"pause", &Graze::begin_pause, &Graze::pause};
const Graze::Machine::State Graze::feeding{"feed", &Graze::begin_feed, &Graze::feed};

void Graze::send_to(Vec3 corpse) {
    fixed_spot_ = corpse;
    bid(5);
}

void Graze::enter_idle(Self& me) {
    machine_.reset(*this, me);
    bid(me.dice.uniform(0, 1));
}

void Graze::sense(Self& me) {
    if (awaits_chance(me, 0.05)) {
        bid(me.dice.uniform(1, 3));
    }
}

void Graze::set_out(Self& me) {
    if (!fixed_spot_) {
        const double ahead = me.dice.chance(0.8) ? 1.5 : 5;
        const auto top = me.terrain.top(me.position() + me.body.facing * ahead + me.dice.within(ahead / 2));
        fixed_spot_ = top ? top->position : me.position();
    }
    me.go(*fixed_spot_, me.dice.uniform(0.25, 0.35), 1);
    fixed_spot_.reset();
}

void Graze::move(Self& me) {
    if (!me.navigator.is_done()) {
        return;
    }
    if (me.navigator.is_stuck() || me.dice.chance(1.0 / 3)) {
        return_to_idle(me);
    } else {
        machine_.change(me.dice.chance(0.5) ? pausing : feeding, *this, me);
    }
}

void Graze::begin_pause(Self& me) {
    ends_at_ = me.now + me.dice.uniform(1, 2);
}

void Graze::pause(Self& me) {
    if (!awaits_time(me, ends_at_)) {
        return;
    }
    if (me.dice.chance(0.5)) {
        begin_pause(me);
        maybe_lose_interest(me);
    } else {
        machine_.change(me.dice.chance(0.5) ? moving : feeding, *this, me);
    }
}

void Graze::begin_feed(Self& me) {
    ends_at_ = me.now + me.dice.uniform(4, 6);
}

void Graze::feed(Self& me) {
    if (!awaits_time(me, ends_at_)) {
        return;
    }
    if (!keeps_grazing_) {
        quit();
    } else if (me.dice.chance(0.66)) {
        machine_.change(moving, *this, me);
        maybe_lose_interest(me);
    } else {
        machine_.change(pausing, *this, me);
    }
}

void Graze::maybe_lose_interest(Self& me) {
    if (me.dice.chance(0.5)) {
        bid(me.dice.uniform(0, 1));
    }
}

BehaviourKind graze_behaviour() {
    return {Graze::kind_name, "grazes", "grazing", make_behaviour<Graze>, {{"keeps_grazing", Parameter::Type::flag}}};
}

} // namespace mobwise::wildlife
