#include "mobwise/wildlife/behaviours/day_range.hpp"
#include "mobwise/wildlife/self.hpp"

namespace mobwise::wildlife {
namespace {

/// As in the game, it only takes over a walk that is already under way.
class ShunPlayer final : public Thinker {
public:
    explicit ShunPlayer(const Settings& settings) : Thinker(0.4, 0.6), range_(settings) {}

private:
    /// Returns the closeness.
    double bid_for(const Self& me, const Sighting& player) {
        const double closeness = range_.closeness(me.senses, distance(player.position, me.position()));
        bid(4 + 4 * std::sqrt(closeness));
        return closeness;
    }

    void sense(Self& me) override {
        const Sighting* player = me.senses.nearest_player(me.position(), range_.at(me.senses));
        if (player == nullptr) {
            quit();
            return;
        }
        player_ = player->id;
        bid_for(me, *player);
    }

    void run(Self& me) override {
        const Sighting* player = me.senses.see(player_);
        if (player == nullptr || me.navigator.is_done()) {
            quit();
            return;
        }
        const double closeness = bid_for(me, *player);
        me.go(me.position() + unit(flat(me.position() - player->position)) * 10, std::lerp(0.6, 1.0, closeness), 1);
    }

    DayRange range_;
    CreatureId player_ = CreatureId::nobody;
};

} // namespace

BehaviourKind shun_player_behaviour() {
    return {"shun_player",
            "shuns a player",
            "shunning a player",
            make_behaviour<ShunPlayer>,
            {Parameter::range("day_range", 16), Parameter::range("night_range", 8)}};
}

} // namespace mobwise::wildlife
