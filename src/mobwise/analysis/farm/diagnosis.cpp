#include "mobwise/analysis/farm/inspection.hpp"
#include "mobwise/analysis/farm/limits.hpp"

namespace mobwise::farm {
namespace {

void check_size(const Build& build) {
    const Cell size = build.area.size();
    if (!build.area.empty() && static_cast<double>(size.x) * size.z > limits::farm_columns) {
        fail("The area is {} by {} blocks, too large for one build; look at a smaller part.", size.x, size.z);
    }
    if (build.mobs.size() > limits::farm_mobs) {
        fail("There are {} mobs, and at most {} can be diagnosed; look at a smaller part.", build.mobs.size(),
             limits::farm_mobs);
    }
}

void put_villagers_on_beds(Inspection& inspection) {
    Build& build = inspection.build;
    const auto named = std::ranges::find(build.unplaced, "villager", &MobKind::name);
    if (named == build.unplaced.end() ||
        std::ranges::any_of(build.mobs, [](const Occupant& mob) { return mob.is("villager"); })) {
        return;
    }
    for (const Site& site : inspection.sites) {
        if (site.kind == SiteKind::bed && build.area.contains(site.at)) {
            const double top = static_cast<double>(inspection.trials.work().reader.at(site.at).top) / floor_units;
            build.mobs.emplace_back(**named, base_of(site.at) + Vec3{0, top, 0});
            inspection.assume("A villager stands on each bed.");
        }
    }
    check_size(build);
}

void study_villagers(Inspection& inspection) {
    for (const Occupant& mob : inspection.build.mobs) {
        if (mob.is("villager")) {
            inspection.villagers.push_back({{mob.position, mob.kind->form.baby, mob.riding, mob.profession}, &mob});
        }
    }
    if (inspection.villagers.empty()) {
        return;
    }
    inspection.trials.each(inspection.villagers.size(), 0.1, [&](Workspace& work, std::size_t index) {
        Villager& villager = inspection.villagers[index];
        villager.pen = Pen(work, *villager.mob);
        villager.cells = villager.pen.spots.size();
        villager.roams = villager.pen.is_open;
    });
    claim_sites(inspection);
    study_fright(inspection);
    inspection.assume("Villagers begin with no claims, as in a pasted build, and the nearest to a site claims first.");
    if (std::ranges::any_of(inspection.villagers, &Villager::roams)) {
        inspection.assume(
            fmt::format("A villager that roams was followed to at most the nearest {} cells, and is taken to "
                        "get to any site that it claims beyond them.",
                        limits::pen_cells));
    }
}

} // namespace

Diagnosis diagnose(Build build) {
    build.area = build.area.intersection(build.world->bounds());
    check_size(build);
    Inspection inspection(std::move(build));
    const CellBox area = inspection.build.area;
    inspection.sites = find_sites(inspection.world, inspection.roles, area.empty() ? area : area.grown(site_range));
    put_villagers_on_beds(inspection);
    for (Occupant& mob : inspection.build.mobs) {
        require_within_limits(mob.position);
        mob.position = landing_of(inspection.trials.work(), mob);
    }
    inspection.trials.set_bait();
    inspection.assume("Redstone and liquids stay as they are, and there are no blocks or mobs but these.");

    study_villagers(inspection);
    LureFinding bait = find_bait(inspection);
    choose_kind(inspection, bait);
    switch (inspection.result.kind) {
    case Kind::iron:
        inspect_iron_farm(inspection);
        break;
    case Kind::breeder:
        inspect_breeder(inspection);
        break;
    case Kind::trading_hall:
        inspect_trading_hall(inspection);
        break;
    case Kind::lure:
        inspect_lure(inspection, std::move(bait));
        break;
    case Kind::other:
        break;
    }
    rank_searches(inspection);

    Diagnosis result = std::move(inspection.result);
    result.mobs = inspection.build.mobs;
    result.villagers.assign(inspection.villagers.begin(), inspection.villagers.end());
    return result;
}

} // namespace mobwise::farm
