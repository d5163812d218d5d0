#include "mobwise/wildlife/behaviour.hpp"

#include "mobwise/wildlife/self.hpp"

namespace mobwise::wildlife {

void Behaviour::update(Self& me) {
    if (is_active() == is_running_) {
        is_running_ ? run(me) : sense(me);
    } else if (is_running_) {
        return_to_idle(me);
    } else {
        is_running_ = true;
        start(me);
    }
}

void Behaviour::attach(Self& me, std::string_view kind_name) {
    name_ = kind_name;
    begin(me);
    enter_idle(me);
}

void Behaviour::return_to_idle(Self& me) {
    is_running_ = false;
    enter_idle(me);
}

bool Behaviour::awaits_chance(Self& me, double rate) {
    // A rate has no memory, so a moment that was missed is simply drawn again.
    if (next_chance_ < me.step) {
        next_chance_ = me.step + me.dice.steps_before(rate);
    }
    const bool has_come = next_chance_ == me.step;
    if (has_come) {
        next_chance_ += 1 + me.dice.steps_before(rate);
    }
    sleep_until(next_chance_);
    return has_come;
}

bool Behaviour::awaits_beat(const Self& me) {
    const int since = (me.step + steps_a_second - me.creature.beat) % steps_a_second;
    sleep_until(me.step + steps_a_second - since);
    return since == 0;
}

bool Behaviour::awaits_time(const Self& me, double time) {
    const int step = step_at(std::clamp(time, 0.0, me.now + 1e6));
    if (me.step < step) {
        sleep_until(step);
    }
    return me.step >= step;
}

void Thinker::update(Self& me) {
    if (awaits_time(me, next_think_)) {
        delay_ = me.dice.uniform(least_delay_, most_delay_) + std::min(me.now - next_think_, 0.1);
        next_think_ = me.now + delay_;
        Behaviour::update(me);
        sleep_until(step_at(next_think_));
    }
}

void Thinker::think_at_once(const Self& me) {
    next_think_ = me.now;
    wake();
}

void Habit::update(Self& me) {
    if (awaits_chance(me, rate_)) {
        bid(me.dice.uniform(1, highest_bid_));
    }
    Behaviour::update(me);
    if (is_running()) {
        sleep_until(me.step + 1);
    }
}

void Habit::start_over(Self& me) {
    return_to_idle(me);
    wake();
    if (me.dice.chance(0.5)) {
        bid(1);
    }
}

} // namespace mobwise::wildlife
