// A villager breeder (docs/rules/farms.md, "Breeding").
#include "mobwise/analysis/farm/inspection.hpp"
#include "mobwise/analysis/farm/limits.hpp"

namespace mobwise::farm {
namespace {

constexpr int babies_an_hour = 6;
/// Places from which each parent tries a bed, and parents who do.
constexpr std::size_t places_tried = 4;
constexpr std::size_t parents_tried = 4;

/// The adults that each have a partner, two by two.
std::vector<const Villager*> pair_up(Inspection& inspection, std::vector<const Villager*> single) {
    Reader& reader = inspection.trials.work().reader;
    std::vector<const Villager*> paired;
    while (!single.empty()) {
        const Villager* one = single.back();
        single.pop_back();
        const auto partner =
            std::ranges::find_if(single, [&](const Villager* other) { return can_meet(reader, *one, *other); });
        if (partner != single.end()) {
            paired.insert(paired.end(), {one, *partner});
            single.erase(partner);
        }
    }
    return paired;
}

bool is_claimed(const Site& bed) {
    return bed.tickets == 0;
}

BedVerdict judge_bed(const Inspection& inspection, Workspace& work, const std::vector<const Villager*>& parents,
                     const Site& bed) {
    for (const Villager* parent : even_sample(parents, parents_tried)) {
        for (const Pen::Spot& spot : even_sample(parent->pen.spots, places_tried)) {
            if (distance_squared(cell_of(spot.feet), bed.at) <= site_range * site_range &&
                bed_test(work.searcher, inspection.seeker(work, *parent, spot.feet), bed.at).reached()) {
                return {bed.at, is_claimed(bed) ? "claimed" : "counts"};
            }
        }
    }
    if (work.reader.at(bed.at.above()).is(Trait::solid)) {
        return {bed.at, "covered", bed.at.above()};
    }
    if (!work.reader.at(bed.at.above(2)).is(Trait::pass_land)) {
        return {bed.at, "low_ceiling", bed.at.above(2)};
    }
    return {bed.at, "no_path"};
}

std::vector<BedVerdict> judge_beds(Inspection& inspection, const std::vector<const Villager*>& parents) {
    const Cell own = cell_of(parents.front()->at);
    std::vector<const Site*> beds;
    for (const Site& site : inspection.sites) {
        const auto is_in_range = [&](const Villager* parent) {
            return distance_squared(cell_of(parent->at), site.at) <= site_range * site_range;
        };
        if (site.kind == SiteKind::bed && std::ranges::any_of(parents, is_in_range)) {
            beds.push_back(&site);
        }
    }
    if (beds.size() > limits::tested_beds) {
        std::ranges::sort(beds, {},
                          [&](const Site* bed) { return std::pair(distance_squared(bed->at, own), bed->at); });
        beds.resize(limits::tested_beds);
        inspection.assume(fmt::format("Only the nearest {} beds were tested.", beds.size()));
    }
    std::vector<BedVerdict> verdicts(beds.size());
    inspection.trials.each(beds.size(), 0.6, [&](Workspace& work, std::size_t index) {
        verdicts[index] = judge_bed(inspection, work, parents, *beds[index]);
    });
    std::ranges::sort(verdicts, {}, &BedVerdict::at);
    return verdicts;
}

std::string trouble_with(const Inspection& inspection, const BedVerdict& bed) {
    const std::string it = fmt::format("The bed at {} does not count", to_string(bed.at));
    if (!bed.blocked_at) {
        return it + ": the parents find no path to its head.";
    }
    return fmt::format("{}: it needs two clear cells over its head, and {} is there.", it,
                       inspection.the_block(*bed.blocked_at));
}

void report_beds(Inspection& inspection, const std::vector<BedVerdict>& beds, Vec3 parent) {
    constexpr std::size_t most_named = 6;
    const auto spare = std::ranges::count(beds, "counts", &BedVerdict::verdict);
    const auto claimed = std::ranges::count(beds, "claimed", &BedVerdict::verdict);
    std::vector<BedVerdict> failing = beds;
    std::erase_if(failing, [](const BedVerdict& bed) { return bed.verdict == "counts" || bed.verdict == "claimed"; });
    inspection.find("Of {} in range, {} can take a baby. Villagers claim {} of those for themselves, which leaves {}.",
                    counted(static_cast<double>(beds.size()), "bed"), spare + claimed, claimed, spare);
    for (const BedVerdict& bed : even_sample(failing, most_named)) {
        inspection.find("{}", trouble_with(inspection, bed));
    }
    if (spare == 0) {
        inspection.fault("too_few_beds", failing.empty() ? cell_of(parent) : failing.front().at,
                         "No bed is left for a baby, so the parents spend their food and show anger. {}",
                         failing.empty() ? "They claim beds for themselves first, so a pair needs three."
                                         : trouble_with(inspection, failing.front()));
    }
}

void check_parents(Inspection& inspection, const std::vector<const Villager*>& parents) {
    const auto panicked = std::ranges::find_if(parents, [](const Villager* one) { return !one->calms_down; });
    if (std::ranges::count(parents, true, &Villager::calms_down) < 2) {
        inspection.fault("frightened", cell_of((*panicked)->at),
                         "The villager at {} cannot get out of sight of the {}, and does not breed in panic.",
                         place_of((*panicked)->at), in_words((*panicked)->sight->mob->name));
    }
    int food = 0;
    for (const Villager* parent : parents) {
        food += parent->mob->food.value_or(breeding_food);
    }
    const bool has_farmer = std::ranges::count(inspection.villagers, "farmer", &Villager::profession) > 0;
    if (has_farmer && has_crops_near(inspection)) {
        inspection.assume("The farmer's crops grow, and mob griefing is on, so that villagers pick food up.");
    } else if (food < 2 * breeding_food) {
        inspection.fault("no_food", cell_of(parents.front()->at),
                         "The parents have {} between them and no farmer with crops; each needs {}, which is 3 bread "
                         "or {} carrots, potatoes or beetroots.",
                         counted(food, "food point"), breeding_food, breeding_food);
    } else if (parents.front()->mob->food) {
        inspection.find("The parents carry food for {} births.", food / (2 * breeding_food));
    }
}

} // namespace

void inspect_breeder(Inspection& inspection) {
    BreederFinding& breeder = inspection.result.breeder.emplace();
    std::vector<const Villager*> adults;
    for (const Villager& villager : inspection.villagers) {
        if (!villager.baby) {
            adults.push_back(&villager);
        }
    }
    const std::vector<const Villager*> parents = pair_up(inspection, adults);
    const Cell at = adults.empty() ? inspection.build.area.min : cell_of(adults.front()->at);
    if (adults.size() < 2) {
        inspection.fault("too_few_villagers", at, "Breeding needs two adults, and there {}.",
                         adults.empty() ? "are none" : "is only one");
    } else if (parents.empty()) {
        inspection.fault("kept_apart", at, "No two adults can stand within 2.2 blocks of each other and in sight.");
    } else {
        check_parents(inspection, parents);
    }
    if (adults.empty()) {
        return;
    }
    breeder.beds = judge_beds(inspection, parents.empty() ? adults : parents);
    report_beds(inspection, breeder.beds, adults.front()->at);
    breeder.pairs = static_cast<int>(parents.size() / 2);
    breeder.ceiling = breeder.pairs * babies_an_hour;
    if (breeder.pairs > 0) {
        inspection.find("The ceiling is {} babies an hour, from {}.", breeder.ceiling, counted(breeder.pairs, "pair"));
    }
    inspection.assume("Babies give their beds up again, as they do once they have no path back for a minute at night.");
}

} // namespace mobwise::farm
