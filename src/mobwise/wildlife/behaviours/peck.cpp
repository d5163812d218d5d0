#include "mobwise/wildlife/self.hpp"

namespace mobwise::wildlife {
namespace {

class Peck final : public Habit {
public:
    Peck() : Habit(0.033, 2.5) {}

private:
    using Machine = StateMachine<Peck, Self>;
    static const Machine::State moving, waiting, pecking;

    void enter_idle(Self& me) override { machine_.reset(*this, me); }
    void start(Self& me) override { machine_.change(moving, *this, me); }
    void run(Self& me) override { machine_.update(*this, me); }

    void set_out(Self& me) {
        const auto top = me.terrain.top(me.position() + me.dice.within(me.dice.chance(0.2) ? 8 : 3));
        me.go(top ? top->position : me.position(), me.dice.uniform(0.5, 0.7), 1);
        ends_at_ = me.now;
    }

    void move(Self& me) {
        if (me.navigator.is_stuck()) {
            set_out(me);
        } else if (!me.navigator.has_destination()) {
            machine_.change(me.dice.chance(0.33) ? waiting : pecking, *this, me);
        }
    }

    void begin_wait(Self& me) { ends_at_ = me.now + me.dice.uniform(0.75, 1); }
    void begin_peck(Self& me) { ends_at_ = me.now + me.dice.uniform(2, 6); }

    void linger(Self& me) {
        if (me.now >= ends_at_) {
            const Machine::State& other = machine_.is_in(waiting) ? pecking : waiting;
            machine_.change(me.dice.chance(0.25) ? moving : other, *this, me);
        }
    }

    Machine machine_;
    double ends_at_ = 0;
};

const Peck::Machine::State Peck::moving{"move", &Peck::set_out, &Peck::move};
const Peck::Machine::State Peck::waiting{"wait", &Peck::begin_wait, &Peck::linger};
const Peck::Machine::State Peck::pecking{"peck", &Peck::begin_peck, &Peck::linger};

} // namespace

BehaviourKind peck_behaviour() {
    return {"peck", "pecks", "pecking", make_behaviour<Peck>, {}};
}

} // namespace mobwise::wildlife
