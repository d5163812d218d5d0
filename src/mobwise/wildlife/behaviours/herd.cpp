#include "mobwise/wildlife/behaviours/chase.hpp"
#include "mobwise/wildlife/hooks.hpp"
#include "mobwise/wildlife/self.hpp"

namespace mobwise::wildlife {
namespace {

class Herd final : public Behaviour {
public:
    explicit Herd(const Settings& settings)
        : herd_(settings.text("name").empty() ? 0 : std::hash<std::string_view>()(settings.text("name"))),
          range_(settings.number("range")), answers_calls_(settings.flag("answers_calls")) {}

    void on_injury(Self& me, const Injury& injury) override {
        if (injury.attacker == CreatureId::nobody) {
            return;
        }
        HelpCall call{{injury.attacker, 20, 30, false}};
        run_hooks(me.hooks.on_call_for_help, me, call);
        if (!call.is_suppressed) {
            me.call_for_help(call.order);
        }
    }

    void on_call(Self& me, const ChaseOrder& order) override {
        if (auto* chase = me.creature.find<Chase>(); answers_calls_ && chase != nullptr && !chase->has_target()) {
            chase->start_chase(me, order);
        }
    }

private:
    void begin(Self& me) override {
        me.creature.herd = herd_;
        me.creature.herd_range = range_;
    }

    /// Being outbid leaves the bid as it is.
    void enter_idle(Self& /*me*/) override {}

    void sense(Self& me) override {
        constexpr std::array<std::array<double, 2>, 4> bids{{{10, 1}, {12, 3}, {16, 50}, {20, 250}}};
        const auto centre = awaits_beat(me) ? me.herd_centre() : std::nullopt;
        const double away = centre ? distance(*centre, me.position()) : 0;
        for (const auto [beyond, amount] : bids) {
            if (away > beyond) {
                bid(amount);
            }
        }
    }

    void start(Self& me) override {
        const auto centre = me.herd_centre();
        if (!centre || distance(*centre, me.position()) < 6) {
            quit();
            return;
        }
        const double speed = importance() > 10 ? me.dice.uniform(0.9, 1) : me.dice.uniform(0.25, 0.35);
        me.go(*centre, speed, 7, {.search_nodes = importance() > 200 ? 100 : 0});
    }

    void run(Self& me) override {
        if (me.navigator.is_stuck()) {
            start(me);
            if (me.dice.chance(0.5)) {
                quit();
            }
        } else if (!me.navigator.has_destination()) {
            quit();
        }
    }

    std::size_t herd_;
    double range_;
    bool answers_calls_;
};

} // namespace

BehaviourKind herd_behaviour() {
    return {"herd",
            "rejoins its herd",
            "rejoining its herd",
            make_behaviour<Herd>,
            {{"name", Parameter::Type::text}, Parameter::range("range", 32), {"answers_calls", Parameter::Type::flag}}};
}

} // namespace mobwise::wildlife
