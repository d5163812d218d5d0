#include "mobwise/wildlife/self.hpp"

namespace mobwise::wildlife {
namespace {

class StepAside final : public Behaviour {
public:
    void on_contact(Self& me, const Sighting& other) override {
        bid(6);
        away_ = unit(flat(me.position() - (other.position + other.velocity * 0.5)));
        is_hasty_ = other.velocity.length() > 3 || me.body.velocity.length() > 3;
    }

private:
    void start(Self& me) override {
        constexpr double least_away = 0.2;
        Vec3 way = me.body.facing;
        if (dot(way, away_) <= least_away && away_ != Vec3{}) {
            const Vec3 aside = right_of(away_);
            way = away_ * least_away + aside * std::copysign(std::sqrt(1 - least_away * least_away), dot(way, aside));
        }
        me.go(me.position() + way * me.dice.uniform(1.5, 2), is_hasty_ ? 0.7 : 0.35, 1);
    }

    void run(Self& me) override {
        if (me.navigator.is_done()) {
            quit();
        }
    }

    Vec3 away_;
    bool is_hasty_ = false;
};

} // namespace

BehaviourKind step_aside_behaviour() {
    return {"step_aside", "steps aside", "stepping aside", make_behaviour<StepAside>, {}};
}

} // namespace mobwise::wildlife
