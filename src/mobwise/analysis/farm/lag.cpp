// Which mobs search the most (docs/farms.md, "Lag").
#include "mobwise/analysis/farm/inspection.hpp"

namespace mobwise::farm {
namespace {

constexpr int ticks_a_minute = 60 * ticks_a_second;

SearchLoad follow_searches(const Inspection& inspection, Workspace& work, const Occupant& occupant,
                           std::size_t number) {
    SearchLoad load{occupant.kind, occupant.position, -work.searches, -work.visited, "strolling"};
    inspection.trials.run(work, occupant, number, ticks_a_minute, [&](const Mob& mob, int /*tick*/, auto events) {
        if (mob.target != CreatureId::nobody) {
            load.cause = "chasing";
        } else if (has_event(events, "egg_found")) {
            load.cause = "egg";
        }
        return !has_event(events, "egg_broken");
    });
    load.searches += work.searches;
    load.nodes += work.visited;
    return load;
}

} // namespace

void rank_searches(Inspection& inspection) {
    const std::vector<Occupant>& mobs = inspection.build.mobs;
    std::vector<SearchLoad>& loads = inspection.result.lag;
    loads.resize(mobs.size());
    inspection.trials.each(mobs.size(), 0.2, [&](Workspace& work, std::size_t index) {
        loads[index] = follow_searches(inspection, work, mobs[index], index);
    });
    for (const Villager& villager : inspection.villagers) {
        SearchLoad& load = loads[static_cast<std::size_t>(villager.mob - mobs.data())];
        load.cause = villager.claiming.nodes > load.nodes ? "claiming" : load.cause;
        load.searches += villager.claiming.searches;
        load.nodes += villager.claiming.nodes;
    }
    std::erase_if(loads, [](const SearchLoad& load) { return load.searches == 0; });
    std::ranges::stable_sort(loads, std::greater{}, &SearchLoad::nodes);
    if (!loads.empty()) {
        inspection.assume(
            "Searches are those of each mob alone for a minute; a villager's panic and errands add more.");
    }
}

} // namespace mobwise::farm
