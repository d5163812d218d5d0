#include "mobwise/wildlife/behaviours/follow_call.hpp"

#include "mobwise/wildlife/self.hpp"

namespace mobwise::wildlife {

void FollowCall::follow(const Self& me, CreatureId leader) {
    if (!is_following()) {
        bids_at_ = me.now + 0.5;
    }
    leader_ = leader;
    wake();
}

void FollowCall::enter_idle(Self& /*me*/) {
    quit();
    leader_ = CreatureId::nobody;
}

void FollowCall::sense(Self& me) {
    if (!is_following()) {
        sleep_until(never);
    } else if (awaits_time(me, bids_at_)) {
        bid(270);
    }
}

void FollowCall::start(Self& me) {
    last_moved_ = me.now;
    catch_up(me);
}

void FollowCall::run(Self& me) {
    if (me.navigator.has_destination()) {
        last_moved_ = me.now;
    }
    if (me.navigator.is_stuck() || me.now > bids_at_ + 30 || me.now > last_moved_ + 6) {
        quit();
    } else if (me.dice.happens(5)) {
        catch_up(me);
    }
}

void FollowCall::catch_up(Self& me) const {
    constexpr std::array offsets{-2.25, -1.5, -0.75, 0.75, 1.5, 2.25};
    const Sighting* leader = me.senses.see(leader_);
    if (leader == nullptr) {
        return;
    }
    const Vec3 way = leader->position - me.position();
    if (const double away = way.length(); away > 4) {
        const double aside = offsets[static_cast<std::size_t>(me.creature.phase * offsets.size())];
        me.go(leader->position + right_of(unit(flat(way))) * aside, std::lerp(0.4, 1.0, sat((away - 5) / 4)), 3.75,
              Manner::eager(2000));
    }
}

BehaviourKind follow_call_behaviour() {
    return {FollowCall::kind_name, "comes to the whistle", "following the whistle", make_behaviour<FollowCall>, {}};
}

} // namespace mobwise::wildlife
