#include "mobwise/wildlife/behaviours/escape.hpp"
#include "mobwise/wildlife/self.hpp"

namespace mobwise::wildlife {
namespace {

/// Its `depth` is how far a host should draw the body sunk, and goes out with the event "buried".
class Burrow final : public Behaviour {
public:
    explicit Burrow(const Settings& settings) : block_(settings.text("block")), depth_(settings.number("depth")) {}

    void on_contact(Self& me, const Sighting& other) override {
        if (!buried_at_ || importance() == 0) {
            return;
        }
        if (me.now > *buried_at_ + 2 && other.species->figures.density < 0.95) {
            me.hit(other.id);
        }
        if (auto* flee = static_cast<Escape*>(me.creature.find("flee_water"))) {
            flee->fear(me, other.id);
        }
        quit();
    }

private:
    void enter_idle(Self& /*me*/) override {
        quit();
        buried_at_.reset();
    }

    void sense(Self& me) override {
        // Mud is lower than a whole block, so 0.9 below the feet is already under it.
        if (awaits_chance(me, 0.5) && me.now >= rises_at_ + 15 &&
            (me.terrain.name_at(cell_of(me.position() - up(0.9))) == block_ || is_settled(me))) {
            bid(me.dice.uniform(1, 3));
        }
    }

    void start(Self& me) override {
        bid(10);
        me.navigator.stop();
        gives_up_at_ = me.now + 6;
    }

    void run(Self& me) override {
        if (!buried_at_ && is_settled(me) && me.dice.happens(2)) {
            buried_at_ = me.now;
            rises_at_ = me.now + me.dice.uniform(30, 60);
            me.report("buried", CreatureId::nobody, depth_, me.terrain.name_of(me.body.floor));
        } else if (buried_at_ ? me.now >= rises_at_ || !is_settled(me) : me.now >= gives_up_at_) {
            quit();
        }
    }

    bool is_settled(const Self& me) const {
        return me.body.velocity.length_squared() < 1 && me.terrain.name_of(me.body.floor) == block_;
    }

    std::string_view block_;
    double depth_;
    double gives_up_at_ = 0;
    double rises_at_ = Creature::long_ago;
    std::optional<double> buried_at_;
};

} // namespace

BehaviourKind burrow_behaviour() {
    return {"burrow",
            "burrows",
            "burrowing",
            make_behaviour<Burrow>,
            {{"block", Parameter::Type::block}, Parameter::share("depth", 0.072)}};
}

} // namespace mobwise::wildlife
