#include "mobwise/wildlife/behaviours/best_of.hpp"
#include "mobwise/wildlife/hooks.hpp"
#include "mobwise/wildlife/self.hpp"

namespace mobwise::wildlife {
namespace {

constexpr double threat_range = 16;
constexpr unsigned feared =
    bit_of(Category::land_predator) | bit_of(Category::land_other) | bit_of(Category::water_predator);

/// Where the threats are; `only_ahead` leaves out those behind the bird.
std::vector<Vec3> threats_to(Self& me, bool only_ahead) {
    std::vector<Vec3> threats;
    me.senses.for_each_near(me.position(), threat_range, [&](const Sighting& other) {
        if (other.id == me.id() || (only_ahead && dot(other.position - me.position(), me.body.facing) <= 0)) {
            return;
        }
        Threat threat{other, (bit_of(other.category) & feared) != 0};
        run_hooks(me.hooks.is_predator, me, threat);
        if (threat.is_predator) {
            threats.push_back(other.position);
        }
    });
    return threats;
}

double safety(Vec3 bird, Vec3 spot, std::span<const Vec3> threats) {
    double clearance = threat_range;
    for (const Vec3 threat : threats) {
        clearance = std::min(clearance, distance(spot, threat) * (spot.y - threat.y >= 4 ? 2 : 1));
    }
    const double away = distance(bird, spot);
    return clearance * (away < 8 ? 0.5 : 1 - 0.25 * sat(away / 20));
}

class FleeAir final : public Thinker {
public:
    explicit FleeAir(const Settings& settings) : Thinker(0.5, 1), low_health_(settings.number("low_health")) {}

    void on_injury(Self& me, const Injury& injury) override { alarm(me, me.creature.health - injury.amount); }
    void on_contact(Self& me, const Sighting& /*other*/) override { startle(me); }

    void on_noise(Self& me, const Noise& noise) override {
        if (noise.loudness >= 0.25) {
            startle(me);
        }
    }

    void update(Self& me) override {
        if (is_active() && !is_running()) {
            think_at_once(me);
        }
        Thinker::update(me);
    }

private:
    void alarm(const Self& me, double health) {
        bid(health < low_health_ ? 300 : 100);
        think_at_once(me);
    }

    void startle(const Self& me) {
        if (!is_running()) {
            alarm(me, me.creature.health);
        }
    }

    void sense(Self& me) override {
        if (safety(me.position(), me.position(), threats_to(me, true)) < 7) {
            startle(me);
        }
    }

    void start(Self& me) override {
        me.make_noise(0.25, 6);
        pick_refuge(me, threats_to(me, false), 1);
    }

    void run(Self& me) override {
        if (me.navigator.is_done()) {
            quit();
        } else if (const auto threats = threats_to(me, false);
                   safety(me.position(), me.navigator.course().destination, threats) < 4) {
            pick_refuge(me, threats, 0.5);
        }
    }

    static void pick_refuge(Self& me, std::span<const Vec3> threats, double range) {
        const Vec3 here = me.position();
        const auto best = best_of(
            20, [&] { return me.terrain.landing_spot(here + me.dice.within(20)); },
            [&](const Terrain::Spot& spot) { return safety(here, spot.position, threats); });
        me.go(best ? best->position : here, 1, range);
    }

    double low_health_;
};

} // namespace

BehaviourKind flee_air_behaviour() {
    return {"flee_air", "takes flight", "flying away", make_behaviour<FleeAir>, {Parameter::share("low_health", 0.33)}};
}

} // namespace mobwise::wildlife
