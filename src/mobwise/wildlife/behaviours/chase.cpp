#include "mobwise/wildlife/behaviours/chase.hpp"

#include "mobwise/wildlife/behaviours/graze.hpp"
#include "mobwise/wildlife/hooks.hpp"
#include "mobwise/wildlife/self.hpp"

namespace mobwise::wildlife {

Chase::Chase(const Settings& settings)
    : Thinker(0.25, 0.35), prey_(settings.set("prey")), prey_share_(settings.number("prey_share")),
      day_range_(settings.number("day_range")), night_range_(settings.number("night_range")),
      day_time_(settings.number("day_time")), night_time_(settings.number("night_time")),
      on_hurt_(settings.number("on_hurt")), on_touch_(settings.number("on_touch")) {}

void Chase::start_chase(Self& me, ChaseOrder order) {
    if (is_suppressed_) {
        return;
    }
    stop_chase(me);
    if (order.target != CreatureId::nobody) {
        run_hooks(me.hooks.on_chase_start, me, order);
        me.report("chase_started", order.target, order.range, order.is_persistent ? "persistent" : "");
    }
    order_ = order;
    seconds_unsuitable_ = 0;
    bid(order.is_persistent ? rules.persistent_importance : rules.importance);
    think_at_once(me);
}

void Chase::stop_chase(Self& me) {
    quit();
    if (const ChaseOrder ended = std::exchange(order_, {}); ended.target != CreatureId::nobody) {
        me.report("chase_ended", ended.target);
        run_hooks(me.hooks.on_chase_stop, me, ended);
    }
}

void Chase::suppress(Self& me, bool is_suppressed) {
    is_suppressed_ = is_suppressed;
    if (is_suppressed) {
        stop_chase(me);
    }
}

bool Chase::is_eligible(const Self& me, const Sighting& candidate) const {
    const auto is_in_water = [&](CreatureId id) {
        const Sighting* body = me.senses.see(id);
        return body != nullptr && body->is_in_water;
    };
    if (candidate.id == me.id() || !candidate.is_alive ||
        (me.figures.lives_in_water() && !candidate.is_in_water && !is_in_water(candidate.mount) &&
         !is_in_water(candidate.standing_on))) {
        return false;
    }
    if (candidate.id == order_.target || candidate.is_player) {
        return candidate.id == order_.target || me.senses.is_hostile;
    }
    const double appetite = me.now / 200 + me.creature.phase + candidate.phase;
    return (prey_ & bit_of(candidate.category)) != 0 && appetite - floor_int(appetite) < prey_share_;
}

double Chase::score(Self& me, const Sighting& candidate, double range) const {
    TargetScore result{candidate, 0};
    if (is_eligible(me, candidate)) {
        result.score = std::max(range - distance(candidate.position, me.position()), 0.0);
    }
    run_hooks(me.hooks.score_target, me, result);
    return result.score;
}

const Sighting* Chase::best_candidate(Self& me) const {
    const double range = (me.senses.sky < 0.2 ? night_range_ : day_range_) * me.creature.factors[factor::chase_range];
    const Sighting* best = nullptr;
    double highest = 0;
    me.senses.for_each_near(me.position(), range, [&](const Sighting& candidate) {
        if (const double value = score(me, candidate, range); value > highest && candidate.id != me.id()) {
            best = &candidate;
            highest = value;
        }
    });
    return best;
}

void Chase::update(Self& me) {
    if (corpse_ && awaits_time(me, feeds_at_)) {
        send_to_corpse(me);
    }
    if (is_active()) {
        order_.seconds -= dt;
        strike_.update(me, order_, rules.blow_reach);
        sleep_until(me.step + 1);
    } else {
        strike_.reset();
    }
    Thinker::update(me);
}

void Chase::on_injury(Self& me, const Injury& injury) {
    // An injury with no attacker rolls too, and the empty target then ends any chase.
    if (me.dice.chance(on_hurt_)) {
        const bool always = on_hurt_ >= 1;
        start_chase(me, {injury.attacker, rules.hurt_range.value_or(always ? 30 : 7),
                         rules.hurt_seconds.value_or(always ? 60 : 7), always});
    }
}

void Chase::on_contact(Self& me, const Sighting& other) {
    const bool provokes = other.is_player ? rules.is_provoked_by_players && me.senses.is_hostile
                                          : rules.is_provoked_by_others && (prey_ & bit_of(other.category)) != 0;
    if (!has_target() && me.now >= resting_until_ && provokes && other.is_alive && me.dice.chance(on_touch_)) {
        start_chase(me, {other.id, rules.touch_range, rules.touch_seconds, false});
    }
    if (other.id == order_.target && other.standing_on == me.id()) {
        strike_.shake_off();
    }
}

void Chase::sense(Self& me) {
    const Sighting* pending = me.senses.see(order_.target);
    if (me.creature.health <= rules.least_health_to_hunt || me.now < resting_until_ ||
        (pending != nullptr && score(me, *pending, order_.range) > 0)) {
        return;
    }
    const Sighting* best = best_candidate(me);
    // Only a think that finds nobody zeroes this, so a second chase can follow the first at once.
    seconds_noticed_ = best != nullptr ? seconds_noticed_ + delay() : 0;
    if (best != nullptr && seconds_noticed_ > rules.seconds_to_notice) {
        const bool is_night = me.senses.sky < 0.1;
        start_chase(me, {best->id, (is_night ? night_range_ : day_range_) + 6,
                         (is_night ? night_time_ : day_time_) * me.dice.uniform(0.75, 1), is_night});
    }
}

void Chase::start(Self& me) {
    me.make_noise(0.25, 6);
    is_unsticking_ = false;
}

void Chase::run(Self& me) {
    const Sighting* target = me.senses.see(order_.target);
    if (is_unsticking_) {
        is_unsticking_ = !me.navigator.is_done();
        if (!is_unsticking_) {
            me.navigator.stop();
        }
    } else if (has_target() && order_.seconds <= 0) {
        resting_until_ = me.now + me.dice.uniform(10, 60);
        stop_chase(me);
    } else if (target == nullptr || (me.navigator.is_stuck() && !order_.is_persistent && target->is_alive)) {
        stop_chase(me);
    } else if (!target->is_alive) {
        corpse_ = target->position;
        feeds_at_ = me.now + me.dice.uniform(1, 3);
        stop_chase(me);
    } else if (me.navigator.is_stuck()) {
        is_unsticking_ = true;
        me.go(me.position() + me.dice.within(6), 1, 1);
    } else {
        seconds_unsuitable_ = score(me, *target, order_.range) > 0 ? 0 : seconds_unsuitable_ + delay();
        seconds_unsuitable_ > 3 ? stop_chase(me) : pursue(me, *target);
    }
}

void Chase::pursue(Self& me, const Sighting& target) const {
    const double apart = distance(target.centre(), me.creature.centre());
    const int nodes = me.senses.are_all_players_asleep() ? 2000 : 500;
    me.go(target.centre() + target.velocity * (apart < 4 ? 0.2 * apart : 0), 1, 1.5,
          Manner::eager(order_.is_persistent ? nodes : 0, target.id));
}

void Chase::send_to_corpse(Self& me) {
    if (auto* graze = me.creature.find<Graze>()) {
        graze->send_to(*corpse_);
    }
    corpse_.reset();
}

BehaviourKind chase_behaviour() {
    return {Chase::kind_name,
            "gives chase",
            "chasing",
            make_behaviour<Chase>,
            {Parameter::range("day_range", 0),
             Parameter::range("night_range", 0),
             Parameter::seconds("day_time", 10),
             Parameter::seconds("night_time", 10),
             {"prey", Parameter::Type::categories},
             Parameter::share("prey_share", 0),
             Parameter::share("on_hurt", 1),
             Parameter::share("on_touch", 0)}};
}

} // namespace mobwise::wildlife
