#include "mobwise/analysis/farm/trials.hpp"

#include "mobwise/mobs/goals/goals.hpp"
#include "mobwise/simulation/turns.hpp"

namespace mobwise::farm {

Trials::Trials(const Build& build)
    : build_(build), bait_(World::view(build.world)), pool_(build.threads), workspaces_(pool_.size()),
      meter_(build.progress, 1) {}

void Trials::set_bait() {
    for (const Occupant& mob : build_.mobs) {
        bait_.add_still(*mob.kind, mob.position);
    }
    neighbours_ = &bait_.neighbours();
}

Workspace& Trials::ready(std::size_t worker) {
    if (!workspaces_[worker]) {
        workspaces_[worker] = std::make_unique<Workspace>();
    }
    workspaces_[worker]->open(*build_.world);
    return *workspaces_[worker];
}

void Trials::each(std::size_t count, double share, const std::function<void(Workspace&, std::size_t)>& job) {
    pool_.run(count, 1, [&](std::size_t worker, std::size_t index, std::size_t /*end*/) {
        job(ready(worker), index);
        meter_.add(share / static_cast<double>(count));
    });
}

int Trials::run(Workspace& work, const Occupant& occupant, std::size_t number, int most_ticks,
                const Watch& watch) const {
    if (!can_move(occupant)) {
        return 0;
    }
    Mob mob(*occupant.kind, occupant.position, 0, seed_for(build_.seed, static_cast<CreatureId>(number)));
    mob.navigator.traveller = occupant.traveller;
    mob.follow_range = occupant.follow_range;
    give_habits(mob);

    constexpr int out_of_all_notice = 32;
    const int bottom = build_.world->bounds().min.y - out_of_all_notice;
    const Conditions conditions;
    Outbox outbox;
    MobContext context{mob, work, *neighbours_, conditions, outbox};
    work.game_time = Clock{}.game_time;
    int tick = 0;
    while (tick < most_ticks && mob.body.position.y > bottom && is_within_limits(mob.body.position)) {
        ++work.game_time;
        outbox.changes.clear();
        outbox.events.clear();
        tick_mob(context);
        if (!watch(mob, ++tick, outbox.events)) {
            break;
        }
    }
    return tick;
}

bool can_move(const Occupant& mob) {
    return !mob.riding && try_find_gait(*mob.kind) != nullptr;
}

bool has_event(std::span<const Event> events, std::string_view what) {
    return std::ranges::find(events, what, &Event::what) != events.end();
}

} // namespace mobwise::farm
