#include "mobwise/wildlife/self.hpp"

namespace mobwise::wildlife {
namespace {

class Balk final : public Behaviour {
public:
    explicit Balk(const Settings& settings) : chance_(settings.number("chance")) {}

    void update(Self& me) override {
        if (awaits_beat(me)) {
            reconsider(me);
        }
        Behaviour::update(me);
        if (is_running()) {
            sleep_until(me.step + 1);
        }
    }

private:
    void enter_idle(Self& /*me*/) override {}

    void reconsider(Self& me) {
        const bool is_ridden = me.creature.rider != CreatureId::nobody;
        const bool is_hungry = me.creature.satiation(me.now) == 0;
        if (!is_running() && is_ridden && (is_hungry || !me.figures.saddled) && me.dice.chance(chance_)) {
            stubborn_until_ = me.now + me.dice.uniform(60, 120);
        }
        // The game bids 210 for both, which never beats the 275 of a saddled mount that is ridden.
        const double amount = me.figures.saddled ? 280 : 210;
        bid(me.now < stubborn_until_ && is_ridden && is_hungry ? amount : 0);
    }

    void run(Self& me) override {
        const bool is_urged = me.creature.reins.any();
        if (is_urged && (!was_urged_ || me.creature.reins.speed_change != 0)) {
            me.report("refused", me.creature.rider);
        }
        was_urged_ = is_urged;
    }

    double chance_;
    double stubborn_until_ = 0;
    bool was_urged_ = false; ///< a turn that is held is refused once
};

} // namespace

BehaviourKind balk_behaviour() {
    return {"balk", "balks", "balking", make_behaviour<Balk>, {Parameter::share("chance", 0.025)}};
}

} // namespace mobwise::wildlife
