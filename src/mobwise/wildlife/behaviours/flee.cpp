#include "mobwise/wildlife/behaviours/best_of.hpp"
#include "mobwise/wildlife/behaviours/escape.hpp"
#include "mobwise/wildlife/self.hpp"

namespace mobwise::wildlife {
namespace {

class Flee final : public Escape {
public:
    using Escape::Escape;

    void on_noise(Self& /*me*/, const Noise& noise) override {
        if (noise.loudness >= 1) {
            noise_source_ = noise.source;
            has_heard_ = true;
            wake();
        }
    }

private:
    void enter_idle(Self& /*me*/) override {
        quit();
        noise_source_.reset();
        has_heard_ = false;
    }

    void sense(Self& me) override {
        const bool is_near = is_attacker_within(me, 6);
        const bool has_heard = std::exchange(has_heard_, false);
        if (was_hurt() || is_near) {
            bid(std::max<double>(importance(), hurt_bid(me)));
        } else if (has_heard) {
            bid(5);
        } else {
            quit();
            if (!has_attacker()) {
                sleep_until(never);
            }
        }
    }

    void start(Self& me) override {
        me.make_noise(0.25, 6);
        const Vec3 here = flat(me.position());
        const Sighting* enemy = attacker(me);
        auto herd = me.herd_centre();
        if (herd && distance(*herd, me.position()) < 12) {
            herd.reset();
        }
        const auto score = [&](const Terrain::Spot& spot) {
            const auto off_route = [&](Vec3 point) {
                return distance_to_route(flat(point), here, flat(spot.position));
            };
            double value = enemy != nullptr
                               ? flat_distance(enemy->position, spot.position) + 3 * off_route(enemy->position)
                               : 2 * flat_distance(here, spot.position);
            value -= herd ? off_route(*herd) : 0;
            value += noise_source_ ? 1.5 * off_route(*noise_source_) : 0;
            return value - (spot.is_water ? 4 : 0);
        };
        const auto best = best_of(30, [&] { return me.terrain.landing_spot(here + me.dice.within(25)); }, score);
        me.go(best ? best->position : me.position(), 1, 1);
    }

    void run(Self& me) override {
        was_hurt();
        const Sighting* enemy = attacker(me);
        if (has_attacker() && (enemy == nullptr || !enemy->is_alive)) {
            forget_attacker();
            quit();
        } else if (me.navigator.is_done()) {
            quit();
        }
    }

    std::optional<Vec3> noise_source_;
    bool has_heard_ = false;
};

} // namespace

BehaviourKind flee_behaviour() {
    return {"flee", "flees", "fleeing", make_behaviour<Flee>, {Parameter::share("low_health", 0.33)}};
}

} // namespace mobwise::wildlife
