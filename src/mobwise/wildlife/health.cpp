#include "mobwise/wildlife/physics.hpp"

namespace mobwise::wildlife {
namespace {

constexpr double seconds_to_heal = 900;
/// Blocks under the dimension's floor at which a body is lost.
constexpr int void_depth = 16;

void tend_fire(Self& me) {
    Creature& creature = me.creature;
    const Body& body = me.body;
    creature.seconds_in_fire = body.touches_fire ? creature.seconds_in_fire + static_cast<float>(dt) : 0;
    if (body.is_in_magma || creature.seconds_in_fire >= 5) {
        creature.burning_until = me.now + me.dice.uniform(12, 15);
    } else if (body.immersion > 0.5) {
        creature.burning_until = Creature::long_ago;
    }
}

/// The harms that come once a second.
void suffer(Self& me) {
    const Creature& creature = me.creature;
    const Body& body = me.body;
    const auto harm = [&](bool applies, double amount, std::string_view cause) {
        if (applies) {
            me.injure(me.id(), {amount, {}, cause});
        }
    };
    const double resilience = creature.factors[factor::resilience];
    harm(creature.air == 0, 0.12 / resilience, "lack of air");
    harm(me.figures.strands && body.immersion < 0.25, 0.12, "stranding");
    harm(body.touches_fire || me.now < creature.burning_until, 1 / (me.figures.fire_seconds * resilience), "fire");
    harm(body.is_in_magma, 2 * body.immersion, "magma");
    harm(body.position.y <= me.terrain.reader().world().dimension().min_y - void_depth, 1, "falling out of the world");
}

} // namespace

void tend_health(Self& me) {
    Creature& creature = me.creature;
    creature.health = std::min(creature.health + dt / seconds_to_heal, 1.0);
    const bool lacks_air = me.figures.breathes_water ? me.body.immersion <= 0.25 : me.body.is_eye_in_fluid;
    creature.air = lacks_air ? std::max(creature.air - dt / me.figures.air_seconds, 0.0) : 1;
    tend_fire(me);
    if (me.is_on_beat()) {
        suffer(me);
    }
}

} // namespace mobwise::wildlife
