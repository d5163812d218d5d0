#include "mobwise/analysis/farm/iron_faults.hpp"

#include "mobwise/mobs/habits.hpp"

namespace mobwise::farm {
namespace {

/// Blocks within which a mob or a bed was likely meant for a villager.
constexpr double meant_within = 16;

template <typename Test>
std::size_t count_of(const Members& members, Test&& test) {
    return static_cast<std::size_t>(std::ranges::count_if(members, test));
}

/// Why it has no bed to sleep in, and where to look.
std::pair<std::string, Cell> bed_trouble(const Inspection& inspection, const Villager& villager) {
    const std::string it = "The villager at " + place_of(villager.at);
    if (villager.riding) {
        return {it + " is riding, and cannot sleep until it gets off.", cell_of(villager.at)};
    }
    if (villager.bed) {
        return {fmt::format("{} claims the bed at {} but cannot get within {} blocks of its head.", it,
                            to_string(*villager.bed), sleeping_distance),
                *villager.bed};
    }
    const Site* nearest = nullptr;
    double least = meant_within;
    for (const Site& site : inspection.sites) {
        const double distance = (centre_of(site.at) - villager.at).length();
        if (site.kind == SiteKind::bed && site.tickets > 0 && distance < least) {
            nearest = &site;
            least = distance;
        }
    }
    if (nearest == nullptr) {
        return {it + " has no free bed near it; add one.", cell_of(villager.at)};
    }
    if (nearest->occupied) {
        return {fmt::format("The bed at {} is saved as occupied, so nobody claims it; break it and place it again.",
                            to_string(nearest->at)),
                nearest->at};
    }
    return {
        fmt::format("{} finds no path to a cell beside the head of the free bed at {}.", it, to_string(nearest->at)),
        nearest->at};
}

void blame_absence(Inspection& inspection, const Villager& villager) {
    for (const Occupant& mob : inspection.build.mobs) {
        if (mob.kind->category == "monster" && habits_of(*mob.kind).frightens_villagers_within == 0 &&
            (mob.position - villager.at).length() <= meant_within) {
            inspection.fault("no_scare", cell_of(mob.position),
                             "Villagers do not fear the {} at {}; use a zombie, a husk or a pillager.",
                             in_words(mob.kind->name), place_of(mob.position));
            return;
        }
    }
    inspection.fault("no_scare", cell_of(villager.at),
                     "Nothing is there to frighten the villagers. They need a zombie in sight within 8 blocks, or else "
                     "{} of them who can meet and gossip. If the file leaves the zombie out, give its place.",
                     gossip_quorum);
}

} // namespace

void check_numbers(Inspection& inspection, const Members& members, std::size_t together) {
    if (together >= panic_quorum) {
        return;
    }
    const Vec3 at = members.front()->at;
    const auto is_apart = [&](const Villager& other) { return std::ranges::count(members, &other) == 0; };
    const auto stray = std::ranges::find_if(inspection.villagers, is_apart);
    inspection.fault("too_few_villagers", cell_of(at),
                     "A summons needs {} villagers within 10 blocks of one of them, and at {} there {} only {}{}.",
                     panic_quorum, place_of(at), together == 1 ? "is" : "are", together,
                     stray != inspection.villagers.end() ? "; the one at " + place_of(stray->at) + " is too far off"
                                                         : "");
}

void check_beds(Inspection& inspection, const Members& members) {
    const std::size_t bedded = count_of(members, &Villager::reaches_bed);
    if (bedded >= std::min(panic_quorum, members.size())) {
        return;
    }
    const auto [trouble, at] = bed_trouble(inspection, **std::ranges::find(members, false, &Villager::reaches_bed));
    inspection.fault("too_few_beds", at,
                     "A summons needs {} villagers that have slept in the last day, and {} can get into a bed. {}",
                     panic_quorum, bedded == 0 ? "none" : fmt::format("only {}", bedded), trouble);
}

void check_scare(Inspection& inspection, const Members& members, bool can_gossip) {
    if (count_of(members, &Villager::sees_scare) > 0) {
        return;
    }
    const auto nearness = [](const Villager* villager) {
        return villager->sight ? villager->sight->distance : std::numeric_limits<double>::infinity();
    };
    const Villager& nearest = **std::ranges::min_element(members, {}, nearness);
    const std::optional<SightLine>& line = nearest.sight;
    if (!line || line->distance > 2 * meant_within) {
        if (!can_gossip) {
            blame_absence(inspection, nearest);
        }
        return;
    }
    const std::string mob = in_words(line->mob->name);
    const Cell feet = cell_of(line->to - Vec3{0, line->mob->eye_height - 1e-6, 0});
    const std::string_view rest = can_gossip ? " That leaves only gossip, which is far slower." : "";
    if (line->blocked_at) {
        inspection.fault("no_scare", *line->blocked_at,
                         "No villager can see the {} at {}: the line between their eyes is blocked by {}. Whatever "
                         "stops a body stops "
                         "sight, glass too.{}",
                         mob, to_string(feet), inspection.the_block(*line->blocked_at), rest);
    } else {
        inspection.fault("no_scare", feet,
                         "The {} at {} is {:.1f} blocks from the nearest place that a villager can stand, and "
                         "frightens only within {}.{}",
                         mob, to_string(feet), line->distance, habits_of(*line->mob).frightens_villagers_within, rest);
    }
}

void check_calm(Inspection& inspection, const Members& members) {
    const std::size_t bedded = count_of(members, &Villager::reaches_bed);
    const std::size_t sleepers = count_of(members, &Villager::sleeps);
    if (sleepers >= std::min(panic_quorum, bedded)) {
        return;
    }
    const Villager& sleepless =
        **std::ranges::find_if(members, [](const Villager* one) { return one->reaches_bed() && !one->sleeps; });
    inspection.fault("never_calm", *sleepless.bed,
                     "{} cannot get out of sight of the {} anywhere near a bed, such as the one at {}. A villager in "
                     "panic cannot fall asleep, and one that has not slept summons nothing. Give them a corner to "
                     "hide in, or a shutter that breaks the line of sight at night.",
                     counted(static_cast<double>(bedded - sleepers), "villager"), in_words(sleepless.sight->mob->name),
                     to_string(*sleepless.bed));
}

} // namespace mobwise::farm
