// A trading hall: whether each trader restocks (docs/rules/farms.md, "The day").
#include "mobwise/analysis/farm/inspection.hpp"

namespace mobwise::farm {
namespace {

/// Blocks within which a job site is a stall's own.
constexpr double stall_distance = 2.5;

void blame_no_site(Inspection& inspection, const Villager& villager) {
    const std::string who = fmt::format(
        "The {} at {}", villager.profession == "none" ? "villager" : villager.profession, place_of(villager.at));
    const Site* nearest = nullptr;
    double least = stall_distance;
    for (const Site& site : inspection.sites) {
        const double distance = (centre_of(site.at) - villager.at).length();
        if (site.kind == SiteKind::job && distance < least) {
            nearest = &site;
            least = distance;
        }
    }
    if (nearest == nullptr) {
        inspection.fault("no_job_site", cell_of(villager.at), "{} has no job site beside it, so it never restocks.",
                         who);
        return;
    }
    std::string why = "is not beside, on or under a cell that it can stand in";
    if (villager.profession != "none" && villager.profession != nearest->profession) {
        why = "is not of its trade, which it keeps because it has traded";
    } else if (nearest->tickets == 0) {
        const Vec3 holder = std::ranges::find(inspection.villagers, nearest->at, &Villager::job_site)->at;
        why = cell_of(holder) == cell_of(villager.at) ? "goes to a second villager in the same stall"
                                                      : "goes to the villager at " + place_of(holder);
    }
    inspection.fault("no_job_site", nearest->at, "{} never restocks: {} {}.", who, inspection.the_block(nearest->at),
                     why);
}

void check_trader(Inspection& inspection, const Villager& villager) {
    if (!villager.job_site) {
        blame_no_site(inspection, villager);
    } else if (!villager.pen.comes_within(working_distance, *villager.job_site)) {
        inspection.fault("cannot_work", *villager.job_site,
                         "The villager at {} claims {}, but cannot get within {} blocks of it to restock.",
                         place_of(villager.at), inspection.the_block(*villager.job_site), working_distance);
    } else if (!villager.works) {
        inspection.fault("frightened", cell_of(villager.at),
                         "The villager at {} always sees the {}, and does not restock in panic.", place_of(villager.at),
                         in_words(villager.sight->mob->name));
    }
}

} // namespace

void inspect_trading_hall(Inspection& inspection) {
    int traders = 0;
    int in_transit = 0;
    int retrained = 0;
    for (const Villager& villager : inspection.villagers) {
        if (villager.riding && !villager.works && !villager.mob->has_traded) {
            ++in_transit;
        } else if (!villager.baby && villager.profession != "nitwit" &&
                   (villager.is_in_stall() || villager.job_site || villager.mob->has_traded)) {
            ++traders;
            retrained += villager.mob->profession != "none" && villager.mob->profession != villager.profession ? 1 : 0;
            check_trader(inspection, villager);
        }
    }
    inspection.find("{} of {} can work at a job site, and so restock.",
                    std::ranges::count(inspection.villagers, true, &Villager::works), counted(traders, "trader"));
    if (retrained > 0) {
        inspection.find("{} will change profession, having never traded and having no job site of the present one.",
                        counted(retrained, "villager"));
    }
    if (in_transit > 0) {
        inspection.find("{} in a minecart or boat, away from any job site, {} taken to be waiting for a stall.",
                        counted(in_transit, "villager"), in_transit == 1 ? "is" : "are");
    }
    const auto scare = std::ranges::find_if(
        inspection.build.mobs, [](const Occupant& mob) { return habits_of(*mob.kind).frightens_villagers_within > 0; });
    if (scare != inspection.build.mobs.end() && std::ranges::none_of(inspection.villagers, &Villager::sees_scare)) {
        inspection.find("The {} at {} frightens nobody, since it is out of every villager's sight or range.",
                        in_words(scare->kind->name), place_of(scare->position));
    }
    if (std::ranges::none_of(inspection.villagers, &Villager::sleeps)) {
        inspection.find("Nobody sleeps, so no iron golem appears. Trading needs no beds.");
    }
}

} // namespace mobwise::farm
