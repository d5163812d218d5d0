#include "mobwise/wildlife/behaviours/escape.hpp"

#include "mobwise/wildlife/self.hpp"

namespace mobwise::wildlife {

void Escape::fear(Self& me, CreatureId attacker) {
    attacker_ = attacker;
    seconds_to_forget_ = me.dice.uniform(10, 20);
    wake();
}

void Escape::on_injury(Self& me, const Injury& injury) {
    fear(me, injury.attacker);
    was_hurt_ = true;
}

double Escape::hurt_bid(const Self& me) const {
    return me.creature.health < low_health_ ? 300 : 100;
}

const Sighting* Escape::attacker(const Self& me) const {
    return me.senses.see(attacker_);
}

bool Escape::is_attacker_within(const Self& me, double range) {
    seconds_to_forget_ -= dt;
    if (seconds_to_forget_ <= 0) {
        forget_attacker();
    }
    const Sighting* other = attacker(me);
    return other != nullptr && distance(other->position, me.position()) < range;
}

} // namespace mobwise::wildlife
