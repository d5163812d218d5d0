#include "mobwise/wildlife/behaviours/strike.hpp"

#include "mobwise/wildlife/hooks.hpp"
#include "mobwise/wildlife/self.hpp"
#include "mobwise/world/ray.hpp"

namespace mobwise::wildlife {
namespace {

/// Just under, since phases are sums of inexact tenths.
constexpr double half_swing = 0.5 - 1e-6;
constexpr double whole_swing = 1 - 1e-6;

bool reaches(const Self& me, const Sighting* other) {
    if (other == nullptr || other->id == me.id()) {
        return false;
    }
    const Vec3 offset = other->centre() - me.creature.centre();
    const double apart = offset.length();
    const double heights = (me.figures.height + other->height) / 2;
    if (std::abs(offset.y) < 0.99 * heights) {
        return apart < (me.figures.width + other->width) / 2 + 0.99 && dot(offset, me.body.facing) > 0.25 * apart;
    }
    return apart < heights + 0.3 && std::abs(offset.y) > 0.8 * apart;
}

/// The body that a blow at the target meets first, if no block or too much distance comes between.
CreatureId body_struck(const Self& me, const Sighting& target, double blow_reach) {
    constexpr double girth = 0.35;
    const Vec3 from = me.creature.centre();
    const Vec3 way = unit(target.centre() - from) * blow_reach;
    double nearest = me.terrain.first_solid(from, from + way).value_or(1);
    CreatureId struck = CreatureId::nobody;
    me.senses.for_each_touching(Box{from, from}.stretched(way).grown(girth), [&](const Sighting& other) {
        const auto met = meet_box(from, from + way, other.box().grown(girth));
        if (met && *met < nearest && other.id != me.id() && other.mount != me.id()) {
            nearest = *met;
            struck = other.id;
        }
    });
    return struck;
}

void deal_blow(Self& me, const Sighting& target, ChaseOrder& chase, double blow_reach) {
    run_hooks(me.hooks.on_swing, me, target);
    const CreatureId struck = body_struck(me, target, blow_reach);
    if (struck == CreatureId::nobody ||
        (struck != target.id && struck != target.mount && struck != target.rider && struck != target.standing_on)) {
        return;
    }
    Blow blow{struck, chase.seconds, std::max(chase.seconds, chase.is_persistent ? me.dice.uniform(8, 10) : 2)};
    run_hooks(me.hooks.on_blow, me, blow);
    chase.seconds = blow.time_left;
    if (blow.hits) {
        me.hit(struck, !blow.makes_sound);
    }
}

} // namespace

void Strike::update(Self& me, ChaseOrder& chase, double blow_reach) {
    if (std::exchange(jumps_, false)) {
        me.orders.jump = 1;
    }
    const Sighting* target = me.senses.see(chase.target);
    const bool is_in_reach = target != nullptr && target->is_alive &&
                             (reaches(me, target) || reaches(me, me.senses.see(target->mount)) ||
                              reaches(me, me.senses.see(target->standing_on)));
    const double before = phase_;
    const double advance = me.figures.swing_rate * dt;
    const bool goes_forward = is_in_reach || before >= half_swing || (before > 0 && me.figures.lives_in_water());
    phase_ = goes_forward ? before + advance : std::max(before - advance, 0.0);
    if (is_in_reach && before < half_swing && phase_ >= half_swing) {
        deal_blow(me, *target, chase, blow_reach);
    }
    if (phase_ >= whole_swing) {
        phase_ = is_in_reach ? std::max(phase_ - 1, 0.0) : 0;
    }
}

} // namespace mobwise::wildlife
