#include "mobwise/wildlife/behaviours/carry_rider.hpp"

#include "mobwise/wildlife/self.hpp"

namespace mobwise::wildlife {

void CarryRider::update(Self& me) {
    if (awaits_beat(me)) {
        const bool is_player_near = me.senses.nearest_player(me.position(), 7) != nullptr;
        const double waiting = is_player_near ? 7 : 0;
        bid(me.creature.rider != CreatureId::nobody ? 275 : waiting);
    }
    Behaviour::update(me);
    if (is_running()) {
        sleep_until(me.step + 1);
    }
}

void CarryRider::start(Self& me) {
    is_ridden_ = false;
    if (me.creature.rider != CreatureId::nobody) {
        run(me);
    } else if (const Sighting* player = me.senses.nearest_player(me.position(), 6)) {
        me.go(player->position, me.dice.uniform(0.2, 0.3), 3.25);
    }
}

void CarryRider::run(Self& me) {
    constexpr std::array speeds{-0.33, 0.0, 0.33, 0.66, 1.0};
    if (me.creature.rider == CreatureId::nobody) {
        is_ridden_ = false;
        return;
    }
    if (!is_ridden_) {
        is_ridden_ = true;
        level_ = 1;
        turn_ = 0;
        me.navigator.stop();
    }
    change_level(me);
    const double speed = speeds[static_cast<std::size_t>(level_)];
    if (me.step % step_at(0.25) == 0) {
        notice_obstacle(me, speed);
    }
    const Reins& reins = me.creature.reins;
    turn_ = approach(turn_, std::clamp(reins.turn, -0.5, 0.5), 2);
    me.orders.walk(speed);
    me.orders.turn = turn_;
    me.orders.jump = reins.jump ? 1 : 0;
}

void CarryRider::change_level(Self& me) {
    if (const int change = me.creature.reins.speed_change; change != 0) {
        level_ = std::clamp(level_ + (change > 0 ? 1 : -1), 0, 4);
        level_lasts_until_ = me.now + (change > 0 ? me.dice.uniform(8, 12) : 1.25);
    } else if ((level_ == 0 || level_ == 4) && me.step >= step_at(level_lasts_until_)) {
        level_ = level_ == 0 ? 1 : 3;
    }
}

void CarryRider::notice_obstacle(Self& me, double speed) {
    const bool is_blocked = level_ != 0 && me.body.jolt.length() >= 0.1 &&
                            flat(me.body.velocity).length() <= 0.5 * std::abs(speed) * me.creature.walk;
    blocked_checks_ = is_blocked ? blocked_checks_ + 1 : 0;
    if (blocked_checks_ > 3) {
        level_ = 1;
    }
}

BehaviourKind carry_rider_behaviour() {
    return {CarryRider::kind_name, "heeds its rider", "heeding its rider", make_behaviour<CarryRider>, {}};
}

} // namespace mobwise::wildlife
