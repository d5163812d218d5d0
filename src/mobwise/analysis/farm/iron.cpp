// An iron farm, group by group (docs/rules/farms.md, "Iron golems").
#include "mobwise/analysis/farm/iron_faults.hpp"
#include "mobwise/analysis/farm/limits.hpp"
#include "mobwise/analysis/farm/summons.hpp"

#include <numeric>

namespace mobwise::farm {
namespace {

constexpr double counting_distance = 10;
constexpr int ticks_an_hour = 72'000;
constexpr int hold_ticks = 600;
constexpr double ticks_between_checks = 200;
constexpr double beat_ticks = 100;

bool counts(const Villager* one, const Villager* other) {
    return one->pen.extent.grown(counting_distance).overlaps(other->pen.extent);
}

/// The items, in sets that `are_linked` chains together, the largest first.
template <typename Item, typename Link>
std::vector<std::vector<Item>> linked_sets(std::vector<Item> items, Link&& are_linked) {
    std::vector<std::vector<Item>> sets;
    while (!items.empty()) {
        std::vector<Item>& set = sets.emplace_back(1, items.front());
        items.erase(items.begin());
        for (std::size_t index = 0; index < set.size(); ++index) {
            const auto linked = std::ranges::stable_partition(
                items, [&, member = set[index]](const Item& item) { return !are_linked(member, item); });
            set.insert(set.end(), linked.begin(), linked.end());
            items.erase(linked.begin(), linked.end());
        }
    }
    std::ranges::stable_sort(sets, std::greater{}, &std::vector<Item>::size);
    return sets;
}

/// The most that one of the summoners counts among the others.
std::size_t most_together(const Members& summoners, const Members& others) {
    std::ptrdiff_t most = 0;
    for (const Villager* one : summoners) {
        most = std::max(most, std::ranges::count_if(others, [&](const Villager* other) { return counts(one, other); }));
    }
    return static_cast<std::size_t>(most);
}

Members those(Members members, bool VillagerFinding::* flag) {
    std::erase_if(members, [&](const Villager* villager) { return !(villager->*flag); });
    return members;
}

bool has_gossips(Reader& reader, const Members& members) {
    return most_together(members, members) >= gossip_quorum && std::ranges::any_of(members, [&](const Villager* one) {
               return std::ranges::any_of(
                   members, [&](const Villager* other) { return one != other && can_meet(reader, *one, *other); });
           });
}

/// The hold, what the checks add to it while the golem stays, and the beats on which every summons fails.
double cycle_ticks(int stay, double chance_a_beat) {
    const double checked = std::min(stay / ticks_between_checks, 1.0);
    const double last_check = stay - checked * ticks_between_checks / 2;
    return hold_ticks + checked * (last_check + beat_ticks / 2) + beat_ticks * (1 - chance_a_beat) / chance_a_beat;
}

std::string_view remedy_for(const GolemStay& stay, Cell from, bool do_all_stay) {
    if (stay.is_wedged) {
        return "It is wider than its cell, and wedged in the wall; make the floor along the wall of glass.";
    }
    if (stay.end.y < from.y - 1) {
        return "Drop the golems farther, or let lava kill them where they land.";
    }
    return do_all_stay ? "Let flowing water carry the golems to a drop, or into lava."
                       : "Cover those floors with bottom slabs or carpet, or let water carry the golems off.";
}

class GroupCheck {
public:
    GroupCheck(Inspection& inspection, const Members& members, double share)
        : inspection_(inspection), members_(members), notice_(notice_of(members)), share_(share) {}

    GolemGroup run() {
        const std::size_t earlier_faults = inspection_.result.faults.size();
        Reader& reader = inspection_.trials.work().reader;
        check_numbers(inspection_, members_, most_together(members_, members_));
        check_beds(inspection_, members_);
        check_scare(inspection_, members_, has_gossips(reader, members_));
        check_calm(inspection_, members_);

        const Members ready = those(members_, &Villager::sleeps);
        const Members frightened = those(ready, &Villager::sees_scare);
        const bool panics = most_together(frightened, ready) >= panic_quorum;
        group_.route = has_gossips(reader, ready) ? "gossip" : "none";
        group_.route = panics ? "panic" : group_.route;
        if (group_.route == "none" && inspection_.result.faults.size() == earlier_faults) {
            blame_the_mix(ready);
        }
        summoners_ = panics ? frightened : members_;
        find_spawn_cells(inspection_, summoners_, group_);
        check_spawn_cells();
        check_own_golems();
        if (group_.route == "none" || group_.spawn_cells.empty() || is_held_for_good_) {
            group_.golems_an_hour = 0;
        } else if (!panics) {
            group_.golems_an_hour.reset();
        }
        for (const Villager* villager : members_) {
            group_.villagers.push_back(static_cast<std::size_t>(villager - inspection_.villagers.data()));
        }
        return std::move(group_);
    }

private:
    /// There are enough of everything, but not for the same villagers.
    void blame_the_mix(const Members& ready) {
        const bool has_scare = !those(members_, &Villager::sees_scare).empty();
        const std::size_t needed = has_scare ? panic_quorum : gossip_quorum;
        const Vec3 at = members_.front()->at;
        if (most_together(ready, ready) < needed) {
            inspection_.fault(
                "too_few_beds", cell_of(at),
                "A summons by {} needs {} villagers within 10 blocks that have slept, and near {} only {} can.",
                has_scare ? "panic" : "gossip", needed, place_of(at), most_together(ready, ready));
        } else {
            inspection_.fault("no_scare", cell_of(at),
                              "Of the villagers near {}, none of those that sleep is frightened.", place_of(at));
        }
    }

    void check_spawn_cells() {
        if (group_.spawn_cells.empty()) {
            const auto [why, at] = explain_no_spawn_cells(inspection_, summoners_.front()->at);
            inspection_.fault("no_spawn_cells", at,
                              "A golem has nowhere to appear within {} blocks to each side of the villagers and {} up "
                              "or down. {}",
                              summons_spread, summons_depth, why);
            return;
        }
        const std::vector<Cell> tried = even_sample(group_.spawn_cells, limits::golem_trials);
        if (tried.size() < group_.spawn_cells.size()) {
            inspection_.assume(fmt::format("A golem was tried at only {} of a group's spawn cells.", tried.size()));
        }
        std::vector<GolemStay> stays(tried.size());
        inspection_.trials.each(tried.size(), share_, [&](Workspace& work, std::size_t index) {
            stays[index] =
                follow_golem(inspection_, work, {find_mob("iron_golem"), base_of(tried[index])}, index, notice_);
        });
        weigh_stays(tried, stays);
    }

    void weigh_stays(std::span<const Cell> tried, std::span<const GolemStay> stays) {
        const double chance_a_beat = 1 - std::pow(1 - group_.chance, static_cast<double>(summoners_.size()));
        double ticks = 0;
        double cycles = 0;
        GolemStay example;
        for (std::size_t index = 0; index < tried.size(); ++index) {
            if (const std::optional<int> stay = stays[index].ticks) {
                ticks += *stay;
                cycles += cycle_ticks(*stay, chance_a_beat);
            } else {
                example = group_.lingering.empty() ? stays[index] : example;
                group_.lingering.push_back(tried[index]);
            }
        }
        if (const auto gone = static_cast<double>(tried.size() - group_.lingering.size()); gone > 0) {
            group_.stay_ticks = ticks / gone;
            group_.golems_an_hour = ticks_an_hour * gone / cycles;
        }
        if (!group_.lingering.empty()) {
            is_held_for_good_ = true;
            const Cell first = group_.lingering.front();
            inspection_.fault(
                "golems_linger", first,
                "Golems stay on {} of {} spawn cells{}. One that appears at {} is still at {} after {} seconds, and "
                "while a golem is "
                "within 16 blocks of the villagers no other comes. {}",
                group_.lingering.size(), tried.size(), tried.size() < group_.spawn_cells.size() ? " tried" : "",
                to_string(first), place_of(example.end), limits::golem_ticks / ticks_a_second,
                remedy_for(example, first, group_.lingering.size() == tried.size()));
        }
    }

    void check_own_golems() {
        for (const Occupant& mob : inspection_.build.mobs) {
            if (!is_held_for_good_ && mob.is("iron_golem") && notice_.overlaps(mob.box()) &&
                !follow_golem(inspection_, inspection_.trials.work(), mob, 0, notice_).ticks) {
                is_held_for_good_ = true;
                inspection_.fault("golems_linger", cell_of(mob.position),
                                  "The iron golem at {} stays within 16 blocks of the villagers, and while it does no "
                                  "other comes; take it away.",
                                  place_of(mob.position));
            }
        }
    }

    Inspection& inspection_;
    const Members& members_;
    Members summoners_;
    Box notice_;
    double share_;
    GolemGroup group_;
    bool is_held_for_good_ = false;
};

void describe(Inspection& inspection, const GolemGroup& group, Vec3 at) {
    const std::string who =
        fmt::format("{} at {}", counted(static_cast<double>(group.villagers.size()), "villager"), place_of(at));
    if (group.spawn_cells.empty()) {
        return;
    }
    inspection.find("The group of {} has {}, so a summons succeeds {} of the time.", who,
                    counted(static_cast<double>(group.spawn_cells.size()), "spawn cell"), in_percent(group.chance));
    if (group.stay_ticks && group.lingering.empty()) {
        inspection.find("A golem is dead or out of their notice after {:.1f} seconds on average.",
                        *group.stay_ticks / ticks_a_second);
    }
    if (!group.golems_an_hour) {
        inspection.find("They summon by gossip, which works only by day and is far slower than panic.");
    } else if (*group.golems_an_hour > 0) {
        inspection.find("They summon in panic: expect up to {:.0f} golems an hour.", *group.golems_an_hour);
    }
}

/// Groups that notice one another's golems share one ceiling.
int ceiling_of(const std::vector<Members>& groups, const IronFinding& iron) {
    const auto holds_up = [&](std::size_t one, std::size_t other) {
        return std::ranges::any_of(iron.groups[one].spawn_cells, [notice = notice_of(groups[other])](Cell cell) {
            return notice.overlaps(golem_box(cell));
        });
    };
    std::vector<std::size_t> indexes(groups.size());
    std::iota(indexes.begin(), indexes.end(), 0);
    const auto sets =
        linked_sets(indexes, [&](std::size_t a, std::size_t b) { return holds_up(a, b) || holds_up(b, a); });
    return static_cast<int>(sets.size()) * ticks_an_hour / hold_ticks;
}

} // namespace

void inspect_iron_farm(Inspection& inspection) {
    IronFinding& iron = inspection.result.iron.emplace();
    if (inspection.villagers.empty()) {
        const auto bed = std::ranges::find(inspection.sites, SiteKind::bed, &Site::kind);
        inspection.fault("too_few_villagers", bed != inspection.sites.end() ? bed->at : inspection.build.area.min,
                         "There are no villagers, and a summons needs {}. If the file leaves them out, give their "
                         "places, or name a villager with no place to put one on each bed.",
                         panic_quorum);
        return;
    }
    Members everybody;
    for (const Villager& villager : inspection.villagers) {
        everybody.push_back(&villager);
    }
    std::vector<Members> groups = linked_sets(everybody, counts);
    // A lone villager far from a group is no part of the farm, and neither is anybody else if there is no full group.
    const std::size_t least = groups.front().size() >= panic_quorum ? 2 : panic_quorum;
    groups.erase(std::find_if(groups.begin() + 1, groups.end(), [&](const Members& set) { return set.size() < least; }),
                 groups.end());
    for (const Members& members : groups) {
        iron.groups.push_back(GroupCheck(inspection, members, 0.6 / static_cast<double>(groups.size())).run());
        describe(inspection, iron.groups.back(), members.front()->at);
    }
    iron.ceiling = ceiling_of(groups, iron);
    const bool is_shared = iron.ceiling * hold_ticks < static_cast<int>(groups.size()) * ticks_an_hour;
    inspection.find("The ceiling is {} golems an hour: one in {} seconds for each group{}.", iron.ceiling,
                    hold_ticks / ticks_a_second,
                    is_shared ? ", less those that notice another's golems" : ", however many villagers it has");
    inspection.assume("Night falls, so that the villagers can sleep, and they notice golems within 16 blocks.");
    inspection.assume(
        "A golem dies after 12.5 seconds in lava, or 50 on fire or magma, and a portal takes it at once.");
}

} // namespace mobwise::farm
