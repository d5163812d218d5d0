#include "mobwise/mobs/goals/brain_walk.hpp"
#include "mobwise/mobs/goals/senses.hpp"

namespace mobwise {
namespace {

bool has_come(Occasion occasion, const Mob& mob) {
    switch (occasion) {
    case Occasion::in_water:
        return mob.body.in_water;
    case Occasion::out_of_water:
        return !mob.body.in_water;
    case Occasion::baby:
        return mob.kind().form.baby;
    case Occasion::always:
    case Occasion::standing:
        return true;
    case Occasion::celebrating:
    case Occasion::panicking:
        break;
    }
    return false;
}

/// The game's brains choose by weight among many pastimes. This one has its strolls and resting, at even odds.
class BrainStroll final : public Behaviour {
public:
    explicit BrainStroll(BrainWalk& walk) : walk_(walk) {}

    void tick(MobContext& context) override {
        if (walk_.target || context.game_time() < rests_until_) {
            return;
        }
        Mob& mob = context.mob;
        const std::span<const OneShot> strolls = mob.habits->one_shots;
        std::size_t choice = 0;
        do {
            choice = static_cast<std::size_t>(mob.random.next_int(static_cast<int>(strolls.size()) + 1));
        } while (choice < strolls.size() && !has_come(strolls[choice].when, mob));

        if (choice == strolls.size()) {
            rests_until_ = context.game_time() + 30 + mob.random.next_int(31);
        } else if (const Picker::Target point = pick_target(context, strolls[choice].pick)) {
            walk_.target = WalkTarget{cell_of(*point), strolls[choice].speed};
        }
    }

private:
    BrainWalk& walk_;
    std::int64_t rests_until_ = 0;
};

} // namespace

std::unique_ptr<Behaviour> stroll_behaviour(BrainWalk& walk) {
    return std::make_unique<BrainStroll>(walk);
}

} // namespace mobwise
