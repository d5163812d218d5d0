#include "mobwise/wildlife/self.hpp"

namespace mobwise::wildlife {
namespace {

class Stare final : public Behaviour {
public:
    explicit Stare(const Settings& settings) : range_(settings.number("range")) {}

private:
    void sense(Self& me) override {
        if (!awaits_time(me, ends_at_ + 8) || !awaits_chance(me, 1)) {
            return;
        }
        const Sighting* best = nullptr;
        double highest = 0;
        me.senses.for_each_near(me.position(), range_, [&](const Sighting& other) {
            const double weight = other.is_player && me.dice.chance(0.66) ? 100 : 1;
            const double score = weight * (range_ - distance(other.position, me.position()));
            if (score > highest && other.id != me.id()) {
                best = &other;
                highest = score;
            }
        });
        if (best != nullptr) {
            target_ = best->id;
            if (best->is_player || me.dice.chance(0.25)) {
                bid(me.dice.uniform(3, 5));
            }
        }
    }

    void start(Self& me) override {
        ends_at_ = me.now + me.dice.uniform(6, 12);
        if (const Sighting* target = me.senses.see(target_)) {
            me.go(me.position() + unit(target->position - me.position()) * 1.1, me.dice.uniform(0.3, 0.4), 1);
        }
    }

    void run(Self& me) override {
        if (awaits_time(me, ends_at_) || me.navigator.is_stuck() || (awaits_chance(me, 1) && !is_target_near(me))) {
            quit();
        }
        if (me.navigator.has_destination()) {
            sleep_until(me.step + 1);
        }
    }

    bool is_target_near(const Self& me) const {
        const Sighting* target = me.senses.see(target_);
        return target != nullptr && distance(target->position, me.position()) < range_;
    }

    double range_;
    double ends_at_ = 0;
    CreatureId target_ = CreatureId::nobody;
};

} // namespace

BehaviourKind stare_behaviour() {
    return {"stare", "stares", "staring", make_behaviour<Stare>, {Parameter::range("range", 12)}};
}

} // namespace mobwise::wildlife
