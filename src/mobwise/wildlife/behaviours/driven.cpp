#include "mobwise/wildlife/self.hpp"

namespace mobwise::wildlife {
namespace {

/// Cattle move away from loud noises, and keep together as they go.
class Driven final : public Behaviour {
public:
    void on_noise(Self& me, const Noise& noise) override {
        if (noise.loudness >= 0.5) {
            const Vec3 away = me.position() - noise.source;
            Vec3& push = *me.creature.push;
            push = capped(push + unit(away) * std::max(8 - away.length() / 4, 1.0), me.dice.uniform(12, 15));
            wake();
        }
    }

private:
    void enter_idle(Self& me) override {
        quit();
        me.creature.push = Vec3{};
    }

    /// Returns the length that is left.
    static double fade(Self& me) {
        Vec3& push = *me.creature.push;
        const double length = std::max(push.length() - dt, 0.0);
        push = unit(push) * length;
        return length;
    }

    void sense(Self& me) override {
        const double length = fade(me);
        if (length > 3) {
            bid(7);
        } else if (length == 0) {
            sleep_until(never);
        }
    }

    void start(Self& me) override { run(me); }

    void run(Self& me) override {
        if (fade(me) < 1 || me.navigator.is_stuck()) {
            quit();
        } else if (me.dice.happens(3)) {
            move_with_group(me);
        }
    }

    static void move_with_group(Self& me) {
        const Vec3 push = *me.creature.push;
        Vec3 pushes = push;
        Vec3 offsets;
        double count = 1;
        me.senses.for_each_near(me.position(), 25, [&](const Sighting& other) {
            if (other.can_be_driven && other.is_alive && other.herd == me.creature.herd && other.id != me.id()) {
                pushes = pushes + other.push;
                offsets = offsets + (other.position - me.position());
                ++count;
            }
        });
        const double pull = std::max(1.5 * offsets.length() / count - 3, 0.0);
        const Vec3 way = push * 0.33 + pushes * (0.66 / count) + unit(offsets) * pull;
        me.go(me.position() + unit(way) * 15, sat(way.length() / 5), 5);
    }
};

} // namespace

BehaviourKind driven_behaviour() {
    return {"driven", "is driven on", "being driven", make_behaviour<Driven>, {}};
}

} // namespace mobwise::wildlife
