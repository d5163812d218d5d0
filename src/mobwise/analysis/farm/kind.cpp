// Tells what a build is for, from its mobs and blocks (docs/farms.md, "Kinds of build").
#include "mobwise/analysis/farm/inspection.hpp"
#include "mobwise/analysis/farm/summons.hpp"

namespace mobwise::farm {
namespace {

/// Blocks. A scare that is set too far off still shows what was meant.
constexpr double scare_within = 24;
constexpr int trap_within = 32;
constexpr int stream_within = 12;
constexpr std::size_t pod_cells = 100;
constexpr std::size_t largest_pod = 5;

struct Evidence {
    explicit Evidence(Inspection& inspection);

    std::size_t villagers = 0;
    std::size_t beds = 0;
    std::size_t penned = 0;
    std::size_t in_pods = 0; ///< in pens too small for a house and its yard
    std::size_t traders = 0; ///< in a stall, and with a job site or another stall close by
    std::size_t fed = 0;
    const Occupant* scare = nullptr;
    bool has_stream = false;
    bool has_lava = false;
    bool has_crops = false;
    bool has_platform = false; ///< golems would appear in a stream

    /// Counts for more than half of the villagers.
    bool is_most(std::size_t count) const { return 2 * count > villagers; }
};

const Occupant* scare_near(const Inspection& inspection) {
    for (const Occupant& mob : inspection.build.mobs) {
        const auto is_near = [&](Vec3 place) { return (place - mob.position).length() <= scare_within; };
        const auto is_bed_near = [&](const Site& site) {
            return site.kind == SiteKind::bed && is_near(centre_of(site.at));
        };
        if (habits_of(*mob.kind).frightens_villagers_within > 0 &&
            (std::ranges::any_of(inspection.villagers, is_near, &Villager::at) ||
             std::ranges::any_of(inspection.sites, is_bed_near))) {
            return &mob;
        }
    }
    return nullptr;
}

bool is_trader(const Inspection& inspection, const Villager& villager) {
    const auto is_next_door = [&](const Villager& other) {
        const double distance = (other.at - villager.at).length();
        return other.is_in_stall() && distance >= 1 && distance <= 4;
    };
    const bool has_neighbour = std::ranges::any_of(inspection.villagers, is_next_door);
    const bool is_employed =
        (villager.riding ? villager.works : villager.job_site.has_value()) || villager.mob->profession != "none";
    return villager.is_in_stall() && is_employed && (has_neighbour || inspection.villagers.size() <= 2);
}

bool is_stream(const BlockState& state) {
    return state.is(Trait::water_block) && !state.is(Trait::fluid_source);
}

bool has_wet_spawn_cells(Inspection& inspection) {
    // A stream that only carries items has no more.
    constexpr int most_by_chance = 8;
    Reader& reader = inspection.trials.work().reader;
    Summons summons(reader, inspection.roles);
    return std::ranges::any_of(inspection.villagers, [&](const Villager& villager) {
        return std::ranges::count_if(summons.cells(villager.at),
                                     [&](Cell cell) { return is_stream(reader.at(cell)); }) > most_by_chance;
    });
}

Evidence::Evidence(Inspection& inspection)
    : villagers(inspection.villagers.size()), beds(inspection.count_sites(SiteKind::bed)),
      scare(scare_near(inspection)) {
    for (const Villager& villager : inspection.villagers) {
        penned += villager.roams ? 0 : 1;
        in_pods += villager.cells <= pod_cells ? 1 : 0;
        traders += is_trader(inspection, villager) ? 1 : 0;
        fed += villager.mob->food.value_or(0) >= breeding_food ? 1 : 0;
    }
    has_stream = inspection.has_block_near(stream_within, Content::fluid, is_stream);
    has_platform = has_stream && has_wet_spawn_cells(inspection);
    has_lava = inspection.has_block_near(trap_within, Content::fluid,
                                         [](const BlockState& state) { return state.is(Trait::lava); });
    has_crops = has_crops_near(inspection);
}

using Choice = std::optional<std::pair<Kind, std::string>>;

/// A hall may well have beds, streams, lava and a zombie for curing, so stalls need more to be taken for a farm.
bool are_stalls_a_farm(const Evidence& seen) {
    const bool has_beds = seen.beds > 0 && 3 * seen.beds >= seen.villagers;
    const bool is_one_pod = seen.scare != nullptr && seen.villagers <= largest_pod;
    return (has_beds && seen.has_platform) || (is_one_pod && (has_beds || seen.has_platform));
}

/// For a small pen with beds, and nothing else to tell by.
bool is_pod_for_iron(const Evidence& seen) {
    const bool has_spare_bed = seen.beds > seen.villagers;
    return seen.villagers >= 3 ? !has_spare_bed || seen.has_stream || seen.has_lava : !has_spare_bed && seen.has_stream;
}

Choice by_purpose(const Evidence& seen) {
    const std::string villagers = counted(static_cast<double>(seen.villagers), "villager");
    const std::string cast = fmt::format("it has {} and {}", villagers, counted(static_cast<double>(seen.beds), "bed"));
    if (seen.is_most(seen.traders) && !are_stalls_a_farm(seen)) {
        return {
            {Kind::trading_hall, fmt::format("{} of its {} stand in stalls, with a trade", seen.traders, villagers)}};
    }
    const bool has_trap = seen.has_platform || (seen.has_stream && seen.has_lava);
    const bool is_stocked = seen.villagers > 0 && (seen.fed > 0 || seen.has_crops);
    // An iron farm's villagers may carry food too, but it has three of them and a bed for each.
    const bool is_for_breeding = has_trap ? seen.beds > seen.villagers && seen.scare == nullptr
                                          : seen.beds > seen.villagers || seen.villagers < 3;
    if (is_stocked && is_for_breeding) {
        return {{Kind::breeder, cast + ", and food"}};
    }
    if (seen.scare != nullptr && (seen.beds > 0 || has_trap || seen.villagers >= 3)) {
        return {{Kind::iron, fmt::format("{}, near {}", cast, with_article(in_words(seen.scare->kind->name)))}};
    }
    if (has_trap && seen.beds > 0 && (!is_stocked || seen.villagers >= 3)) {
        return {{Kind::iron, cast + ", and a stream to carry golems off"}};
    }
    if (is_stocked) {
        return {{Kind::breeder, cast + ", and food"}};
    }
    if (seen.beds == 0 || !seen.is_most(seen.in_pods)) {
        return std::nullopt;
    }
    return {{is_pod_for_iron(seen) ? Kind::iron : Kind::breeder, cast + " in a small pen"}};
}

Choice by_bait(const LureFinding& bait) {
    if (const std::size_t eggs = bait.eggs.size() + bait.covered_eggs.size(); eggs > 0) {
        return {{Kind::lure, fmt::format("it has {}", counted(static_cast<double>(eggs), "turtle egg"))}};
    }
    if (!bait.prey.empty()) {
        return {{Kind::lure, fmt::format("it holds prey for {}", with_article(in_words(bait.mob->name)))}};
    }
    return std::nullopt;
}

} // namespace

void choose_kind(Inspection& inspection, const LureFinding& bait) {
    Diagnosis& result = inspection.result;
    if (inspection.build.kind) {
        result.kind = *inspection.build.kind;
        result.kind_reason = "you said so";
        return;
    }
    const Evidence seen(inspection);
    const bool is_village = seen.is_most(seen.villagers - seen.penned);
    Choice choice = is_village ? std::nullopt : by_purpose(seen);
    // Any villager is prey, so a lure needs more to show for it: an egg, a hunter, or a lone one with nothing else.
    const bool has_hunter = std::ranges::any_of(
        inspection.build.mobs, [&](const Occupant& mob) { return bait.mob != nullptr && mob.is(bait.mob->name); });
    const bool is_asked = std::ranges::count(inspection.build.unplaced, bait.mob) > 0;
    if (!choice && (is_asked || (!is_village && (seen.villagers <= 1 || has_hunter || !bait.eggs.empty())))) {
        choice = by_bait(bait);
    }
    std::tie(result.kind, result.kind_reason) = choice.value_or(std::pair(
        Kind::other, is_village ? "its villagers roam free" : "it has no pod of villagers, no stalls and no bait"));
}

} // namespace mobwise::farm
