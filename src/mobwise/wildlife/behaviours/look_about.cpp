#include "mobwise/wildlife/self.hpp"

namespace mobwise::wildlife {
namespace {

class LookAbout final : public Behaviour {
    void enter_idle(Self& me) override { bid(me.dice.uniform(0, 1)); }

    void sense(Self& me) override {
        if (awaits_chance(me, 0.05) && me.body.is_standing) {
            bid(me.dice.uniform(1, 5));
        }
    }

    void start(Self& me) override { ends_at_ = me.now + me.dice.uniform(8, 15); }

    void run(Self& me) override {
        if (awaits_time(me, ends_at_)) {
            quit();
        }
    }

    double ends_at_ = 0;
};

} // namespace

BehaviourKind look_about_behaviour() {
    return {"look_about", "looks about", "looking about", make_behaviour<LookAbout>, {}};
}

} // namespace mobwise::wildlife
