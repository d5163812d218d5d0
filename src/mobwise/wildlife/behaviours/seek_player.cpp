#include "mobwise/wildlife/behaviours/day_range.hpp"
#include "mobwise/wildlife/self.hpp"

namespace mobwise::wildlife {
namespace {

class SeekPlayer final : public Thinker {
public:
    explicit SeekPlayer(const Settings& settings)
        : Thinker(1.25, 1.75), range_(settings), min_range_(settings.number("min_range")) {}

private:
    void sense(Self& me) override {
        const double range = me.senses.is_hostile ? range_.at(me.senses) : 0;
        const Sighting* player = me.senses.nearest_player(me.position(), range, min_range_);
        if (player == nullptr) {
            quit();
            return;
        }
        player_ = player->id;
        if (player->is_asleep) {
            bid(5);
        } else if (me.dice.chance(0.05 * delay())) {
            bid(me.dice.uniform(1, 4));
        }
    }

    void start(Self& me) override {
        if (const Sighting* player = me.senses.see(player_)) {
            me.go(player->position, me.dice.uniform(0.5, 0.7), min_range_, {.may_jiggle = true, .search_nodes = 500});
        }
    }

    void run(Self& me) override {
        const Sighting* player = me.senses.see(player_);
        const double away = player != nullptr && player->is_alive ? distance(player->position, me.position()) : -1;
        if (me.navigator.is_done() || away < min_range_ || away > range_.at(me.senses)) {
            quit();
        }
    }

    DayRange range_;
    double min_range_;
    CreatureId player_ = CreatureId::nobody;
};

} // namespace

BehaviourKind seek_player_behaviour() {
    return {"seek_player",
            "seeks a player",
            "seeking a player",
            make_behaviour<SeekPlayer>,
            {Parameter::range("day_range", 0), Parameter::range("night_range", 64), Parameter::range("min_range", 8)}};
}

} // namespace mobwise::wildlife
