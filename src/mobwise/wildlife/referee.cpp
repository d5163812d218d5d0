#include "mobwise/wildlife/referee.hpp"

#include "mobwise/wildlife/behaviours/follow_call.hpp"

namespace mobwise::wildlife {
namespace {

constexpr double restitution = 0.5;
/// Of a call for help from the attacker, and of a dropped item.
constexpr double notice_range = 16;
constexpr double rider_below_seat = 0.71;

void rebound(Creature& a, Creature& b, Vec3 axis) {
    const double closing = dot(a.body.velocity - b.body.velocity, axis);
    if (closing <= 0) {
        return;
    }
    const double share = b.figures().mass / (a.figures().mass + b.figures().mass);
    const auto knock = [&](Body& body, double part) {
        if (!body.is_held && !body.is_frozen) {
            const Vec3 change = axis * ((1 + restitution) * closing * part);
            body.push(change);
            body.jolt = body.jolt + change;
        }
    };
    knock(a.body, -share);
    knock(b.body, 1 - share);
}

} // namespace

void Referee::settle() {
    std::vector<Deed>& deeds = bench_.outbox.deeds;
    for (std::size_t index = 0; index < deeds.size(); ++index) { // NOLINT(modernize-loop-convert): it grows meanwhile
        const Deed deed = deeds[index];
        Creature* doer = std::holds_alternative<Event>(deed.what) ? nullptr : scene_.population.find(deed.doer);
        std::visit([&](const auto& what) { carry_out(doer, what); }, deed.what);
    }
    deeds.clear();
}

template <typename Tell>
void Referee::tell(Creature& creature, Tell tell) {
    if (creature.is_alive()) {
        Self me = scene_.self(creature, bench_);
        for (std::size_t index = 0; index < creature.behaviour_count(); ++index) {
            tell(creature.behaviour(index), me);
        }
    }
}

void Referee::log(const Creature& creature, std::string_view what, CreatureId whom, double amount,
                  std::string_view detail) {
    scene_.stage.log({0, creature.id, what, creature.body.position, detail, whom, amount});
}

void Referee::carry_out(Creature* /*doer*/, const Event& event) {
    scene_.stage.log(event);
}

void Referee::carry_out(Creature* doer, const Noise& noise) {
    scene_.senses.for_each_near(noise.source, noise.range, [&](const Sighting& hearer) {
        if (Creature* creature = scene_.population.find(hearer.id); creature != doer) {
            tell(*creature, [&](Behaviour& behaviour, Self& me) { behaviour.on_noise(me, noise); });
        }
    });
}

void Referee::carry_out(Creature* doer, const Item& item) {
    if (is_within_limits(item.position)) {
        carry_out(doer, deed::Announce{scene_.items.add(item).id});
    }
}

void Referee::carry_out(Creature* /*doer*/, const deed::Announce& announce) {
    if (const Item* item = scene_.items.find(announce.item)) {
        scene_.senses.for_each_near(item->position, notice_range, [&](const Sighting& other) {
            tell(*scene_.population.find(other.id),
                 [&](Behaviour& behaviour, Self& me) { behaviour.on_item(me, *item); });
        });
    }
}

void Referee::carry_out(Creature* doer, const ChaseOrder& call) {
    const Sighting* attacker = scene_.senses.see(call.target);
    if (attacker == nullptr || doer == nullptr || doer->herd == 0) {
        return;
    }
    scene_.senses.for_each_near(attacker->position, notice_range, [&](const Sighting& other) {
        if (other.herd == doer->herd && other.id != call.target) {
            tell(*scene_.population.find(other.id),
                 [&](Behaviour& behaviour, Self& me) { behaviour.on_call(me, call); });
        }
    });
}

void Referee::carry_out(Creature* /*doer*/, const deed::Injure& injure) {
    if (Creature* victim = scene_.population.find(injure.victim)) {
        this->injure(*victim, injure.injury);
    }
}

void Referee::carry_out(Creature* doer, const deed::Hit& hit) {
    Creature* victim = scene_.population.find(hit.victim);
    if (victim == nullptr || doer == nullptr || !victim->is_alive()) {
        return;
    }
    const double force = sat(std::sqrt(doer->figures().mass / victim->figures().mass) * (hit.power >= 2 ? 1.25 : 1));
    if (!victim->body.is_held && !victim->body.is_frozen) {
        victim->body.push(hit.direction * (5.5 * force));
    }
    victim->stunned_until = scene_.step() * dt + 0.25 * force;
    const double toughness = victim->figures().hit_points * victim->factors[factor::resilience];
    injure(*victim, {hit.power / toughness, doer->id, hit.is_silent ? "silent hit" : "hit"});
}

void Referee::injure(Creature& victim, Injury injury) {
    if (!victim.is_alive() || std::isnan(injury.amount) || injury.amount <= 0) {
        return;
    }
    injury.amount = std::min(injury.amount, 1.0);
    log(victim, "injured", injury.attacker, injury.amount, injury.cause);
    tell(victim, [&](Behaviour& behaviour, Self& me) { behaviour.on_injury(me, injury); });
    if (victim.is_mortal && victim.health <= injury.amount) {
        kill(victim, injury);
    } else if (victim.is_mortal) {
        victim.health -= injury.amount;
    }
}

void Referee::kill(Creature& victim, const Injury& injury) {
    log(victim, "died", injury.attacker, 0, injury.cause);
    if (const Behaviour* active = victim.active()) {
        log(victim, "behaviour_stopped", CreatureId::nobody, 0, active->name());
    }
    tell(victim, [](Behaviour& behaviour, Self& me) {
        behaviour.return_to_idle(me);
        behaviour.bid(0);
    });
    victim.selector.suspend();
    victim.navigator.stop();
    victim.health = 0;
    victim.died_at = scene_.step() * dt;
    part_from_others(victim);
    scene_.population.publish(victim);
}

void Referee::carry_out(Creature* doer, const deed::Touch& touch) {
    Creature* other = scene_.population.find(touch.other);
    if (doer == nullptr || other == nullptr) {
        return;
    }
    // Both may have run into each other, and on two axes, but that is one contact.
    const int step = scene_.step();
    const bool is_new = doer->last_contact != other->id || doer->last_contact_step != step;
    for (const auto& [one, another] : {std::pair(doer, other), std::pair(other, doer)}) {
        one->last_contact = another->id;
        one->last_contact_step = step;
        if (const Sighting* seen = scene_.senses.see(another->id); is_new && seen != nullptr) {
            tell(*one, [&](Behaviour& behaviour, Self& me) { behaviour.on_contact(me, *seen); });
        }
    }
    rebound(*doer, *other, touch.axis);
}

void Referee::carry_out(Creature* doer, const deed::Eat& eat) {
    const Item* item = scene_.items.find(eat.item);
    if (doer == nullptr || item == nullptr) {
        return;
    }
    scene_.items.take_one(eat.item);
    Self me = scene_.self(*doer, bench_);
    doer->feed(1, me.now);
    log(*doer, "ate", CreatureId::nobody, 1, food_names[static_cast<std::size_t>(item->food)]);
    Meal meal{*item};
    for (const auto& handler : scene_.hooks.on_eat) {
        if (!meal.skips_later_handlers) {
            handler(me, meal);
        }
    }
}

void Referee::carry_out(Creature* doer, const deed::Search& search) {
    if (doer != nullptr) {
        searches_.ask(scene_, *doer, search);
    }
}

void Referee::carry_out(Creature* doer, const deed::ThrowRider& /*deed*/) {
    if (Creature* rider = doer != nullptr ? scene_.population.find(doer->rider) : nullptr) {
        unseat(*rider, "thrown");
    }
}

void Referee::carry_out(Creature* doer, const deed::Whistle& /*deed*/) {
    if (doer == nullptr) {
        return;
    }
    const Vec3 source = doer->body.position;
    log(*doer, "whistled");
    carry_out(doer, Noise{source, 0.5, 30});

    std::vector<std::pair<Creature*, double>> hearers; // with distance 0 for those that come in any case
    double nearest = farthest_sense;
    scene_.senses.for_each_near(source, 64, [&](const Sighting& other) {
        Creature* creature = scene_.population.find(other.id);
        if (const auto* call = creature->find<FollowCall>(); call != nullptr && creature->is_alive()) {
            const double away = distance(other.position, source);
            const bool comes = away < 4 || call->is_following();
            hearers.emplace_back(creature, comes ? 0 : away);
            nearest = comes ? nearest : std::min(nearest, away);
        }
    });
    for (const auto& [creature, away] : hearers) {
        if (away < nearest + 4) {
            creature->find<FollowCall>()->follow(scene_.self(*creature, bench_), doer->id);
        }
    }
}

void Referee::carry_out(Creature* doer, const deed::Vanish& /*deed*/) {
    if (doer != nullptr) {
        vanish(*doer);
    }
}

void Referee::vanish(Creature& creature) {
    part_from_others(creature);
    log(creature, "vanished");
    vanished_.push_back(creature.id);
}

void Referee::remove_vanished() {
    for (const CreatureId id : vanished_) {
        scene_.population.remove(id);
    }
    vanished_.clear();
}

void Referee::part_from_others(Creature& creature) {
    unseat(creature);
    if (Creature* rider = scene_.population.find(creature.rider)) {
        unseat(*rider);
    }
}

void Referee::seat(Creature& rider, Creature& mount) {
    unseat(rider);
    rider.mount = mount.id;
    mount.rider = rider.id;
    rider.navigator.stop();
    riders_.push_back(rider.id);
    log(rider, "mounted", mount.id);
    scene_.population.publish(mount);
    carry_riders();
}

void Referee::unseat(Creature& rider, std::string_view what) {
    Creature* mount = scene_.population.find(rider.mount);
    if (mount == nullptr) {
        return;
    }
    rider.mount = CreatureId::nobody;
    mount->rider = CreatureId::nobody;
    std::erase(riders_, rider.id);
    const double clear = 0.72 * (rider.figures().width + mount->figures().width);
    rider.body.put_at(mount->body.position - right_of(mount->body.facing) * clear);
    rider.body.velocity = {};
    rider.body.is_held = false;
    Self me = scene_.self(rider, bench_);
    bench_.physics.settle(me);
    log(rider, what, mount->id);
    scene_.population.publish(rider);
    scene_.population.publish(*mount);
}

void Referee::carry_riders() {
    for (const CreatureId id : riders_) {
        Creature& rider = *scene_.population.find(id);
        const Creature& mount = *scene_.population.find(rider.mount);
        const Body& under = mount.body;
        const Vec3 seat = mount.figures().seat.value_or(Vec3{});
        rider.body.put_at(under.position + right_of(under.facing) * seat.x + up(seat.y - rider_below_seat) -
                          under.facing * seat.z);
        rider.body.velocity = under.velocity;
        rider.body.face(under.yaw);
        scene_.population.publish(rider);
    }
}

} // namespace mobwise::wildlife
