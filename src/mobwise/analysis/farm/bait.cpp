// What there is to draw a mob, and which mob that is (docs/rules/wandering.md, "Turtle eggs" and "Prey").
#include "mobwise/analysis/farm/inspection.hpp"
#include "mobwise/mobs/lures/eggs.hpp"
#include "mobwise/mobs/lures/prey.hpp"

namespace mobwise::farm {
namespace {

std::vector<Vec3> prey_of(Inspection& inspection, const MobKind& hunter) {
    std::vector<Vec3> prey;
    Reader& reader = inspection.trials.work().reader;
    for (const Occupant& mob : inspection.build.mobs) {
        const bool is_wet = situation_at(reader, mob.traveller, mob.position).in_water;
        if (prey_entry(habits_of(hunter).prey, {mob.kind->name, mob.kind->form.baby, is_wet}, 0) != nullptr) {
            prey.push_back(mob.position);
        }
    }
    return prey;
}

/// The one that was named; or the build's own monsters, the commonest first, and then the usual quarry of farms.
std::vector<const MobKind*> candidates(const Inspection& inspection) {
    std::vector<const MobKind*> kinds = inspection.build.unplaced;
    std::erase_if(kinds, [](const MobKind* kind) { return kind->name == "villager"; });
    if (!kinds.empty()) {
        return kinds;
    }
    const std::vector<Occupant>& mobs = inspection.build.mobs;
    for (const Occupant& mob : mobs) {
        if (mob.kind->category == "monster" && std::ranges::count(kinds, mob.kind) == 0) {
            kinds.push_back(mob.kind);
        }
    }
    std::ranges::stable_sort(kinds, std::greater{},
                             [&](const MobKind* kind) { return std::ranges::count(mobs, kind, &Occupant::kind); });
    kinds.insert(kinds.end(), {&find_mob("enderman"), &find_mob("zombie")});
    return kinds;
}

} // namespace

LureFinding find_bait(Inspection& inspection) {
    LureFinding eggs;
    Reader& reader = inspection.trials.work().reader;
    scan_blocks(inspection.world, inspection.build.area, Content::egg, [&](Cell cell, StateId id) {
        if (reader.registry().state(id).is(Trait::turtle_egg)) {
            (egg_counts(reader, cell) ? eggs.eggs : eggs.covered_eggs).push_back(cell);
        }
    });
    const std::vector<const MobKind*> kinds = candidates(inspection);
    for (const MobKind* kind : kinds) {
        LureFinding lure = habits_of(*kind).drawn_by_eggs ? eggs : LureFinding{};
        lure.mob = kind;
        lure.prey = prey_of(inspection, *kind);
        if (!lure.eggs.empty() || !lure.covered_eggs.empty() || !lure.prey.empty()) {
            return lure;
        }
    }
    const bool is_named = std::ranges::count(inspection.build.unplaced, kinds.front()) > 0;
    return {.mob = is_named ? kinds.front() : kinds.back()};
}

} // namespace mobwise::farm
