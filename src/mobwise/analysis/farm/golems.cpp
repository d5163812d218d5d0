#include "mobwise/analysis/farm/golems.hpp"

#include "mobwise/analysis/farm/limits.hpp"
#include "mobwise/analysis/farm/summons.hpp"

#include <map>
#include <set>

namespace mobwise::farm {
namespace {

/// A body is hurt at most this often.
constexpr int ticks_between_hurts = 10;
constexpr int lava_damage = 4;

/// Of the mobs that are always in the same place, and so always in a golem's way there.
std::vector<Box> fixed_bodies(Inspection& inspection, const Box& around) {
    std::vector<Box> bodies;
    for (const Occupant& mob : inspection.build.mobs) {
        if (around.overlaps(mob.box()) && Pen(inspection.trials.work(), mob).spots.size() == 1) {
            bodies.push_back(mob.box());
        }
    }
    return bodies;
}

int damage_to(Reader& reader, const Body& body) {
    if (body.in_lava()) {
        return lava_damage;
    }
    bool is_hurt = reader.at(cell_of(body.eye())).is(Trait::suffocating);
    cells_of(body.box().grown(0.01)).for_each([&](Cell cell) {
        const BlockState& state = reader.at(cell);
        // Magma hurts only from below.
        const bool is_touched = !state.is(Trait::full_cube) || cell.y < body.position.y;
        is_hurt = is_hurt || (state.is(Trait::burning | Trait::prickly) && is_touched);
    });
    return is_hurt ? 1 : 0;
}

bool is_in_portal(Reader& reader, const Body& body) {
    const BlockTag* portals = reader.registry().find_tag("portals");
    bool is_in = false;
    cells_of(body.box()).for_each([&](Cell cell) {
        const StateId id = reader.id(cell);
        is_in = is_in || (id != StateId::air && portals != nullptr && reader.registry().has_tag(id, *portals));
    });
    return is_in;
}

/// The commonest reason, with its block, for which a column fails; and how many do so.
std::pair<Landing, int> commonest_miss(Inspection& inspection, Summons& summons, Cell summoner) {
    std::map<std::pair<Landing::Verdict, std::string>, std::vector<Landing>> misses;
    const Cell spread{summons_spread, 0, summons_spread};
    CellBox{summoner - spread, summoner + spread}.for_each([&](Cell middle) {
        const Landing landing = summons.landing(middle);
        if (landing.verdict != Landing::Verdict::nothing && landing.verdict != Landing::Verdict::spawns) {
            misses[{landing.verdict, inspection.block_name(landing.culprit)}].push_back(landing);
        }
    });
    // Walls and roofs are often glass, but a floor that fails, or any with water on it, was likely meant to serve.
    const auto weight = [&](const auto& miss) {
        int sum = 0;
        for (const Landing& landing : miss.second) {
            const bool is_wet = inspection.trials.work().reader.at(landing.cell).is(Trait::water);
            const bool is_glassy = landing.verdict == Landing::Verdict::passed_over && landing.culprit != landing.cell;
            sum += (is_wet ? 8 : 1) * (is_glassy ? 1 : 4);
        }
        return sum;
    };
    if (misses.empty()) {
        return {};
    }
    const std::vector<Landing>& most = std::ranges::max_element(misses, {}, weight)->second;
    return {most[most.size() / 2], static_cast<int>(most.size())};
}

/// The spawn cells of the nearest layer out of range, were the summoner level with them.
std::vector<Cell> floor_out_of_range(Summons& summons, Vec3 summoner) {
    constexpr int farthest_shift = 12;
    for (int shift = 1; shift <= farthest_shift; ++shift) {
        for (const int rise : {shift, -shift}) {
            if (auto cells = summons.cells(summoner + Vec3{0, static_cast<double>(rise), 0}, {}); !cells.empty()) {
                return cells;
            }
        }
    }
    return {};
}

} // namespace

void find_spawn_cells(Inspection& inspection, const Members& summoners, GolemGroup& group) {
    std::set<Cell> places;
    for (const Villager* villager : summoners) {
        for (const Pen::Spot& spot : villager->pen.spots) {
            places.insert(cell_of(spot.feet));
        }
    }
    const std::vector<Box> bodies = fixed_bodies(inspection, notice_of(summoners));
    Summons summons(inspection.trials.work().reader, inspection.roles);
    std::set<Cell> cells;
    for (const Cell place : places) {
        const std::vector<Cell> found = summons.cells(base_of(place), bodies);
        cells.insert(found.begin(), found.end());
        group.chance += summons_chance(found.size()) / static_cast<double>(places.size());
    }
    group.spawn_cells.assign(cells.begin(), cells.end());
}

std::pair<std::string, Cell> explain_no_spawn_cells(Inspection& inspection, Vec3 summoner) {
    Summons summons(inspection.trials.work().reader, inspection.roles);
    const Cell own = cell_of(summoner);
    if (const std::vector<Cell> taken = summons.cells(summoner, {}); !taken.empty()) {
        return {fmt::format("A mob is in the way on the only floor that would do, at {}.", to_string(taken[0])),
                taken[0]};
    }
    const auto [miss, count] = commonest_miss(inspection, summons, own);
    const std::vector<Cell> far = floor_out_of_range(summons, summoner);
    const bool is_wet = count > 0 && inspection.trials.work().reader.at(miss.cell).is(Trait::water);
    if (!far.empty() && !is_wet) {
        const Cell cell = far[far.size() / 2];
        const int rise = cell.y - own.y;
        if (std::abs(rise) > summons_depth) {
            return {
                fmt::format("The floor at {} would do, but a golem on it would stand {} blocks {} the villagers, and "
                            "the limit is {}; move it {} by {} or more.",
                            to_string(cell.below()), std::abs(rise), rise > 0 ? "above" : "below", summons_depth,
                            rise > 0 ? "down" : "up", std::abs(rise) - summons_depth),
                cell};
        }
    }
    if (count == 0) {
        return {"Build a floor of full blocks, with three clear cells over it.", own};
    }
    std::string_view why = "has no full top";
    std::string_view remedy = "Use full blocks or top slabs.";
    if (miss.verdict == Landing::Verdict::obstructed) {
        why = "is where the golem's body would be";
        remedy = "Leave three cells clear over the floor, with water only in the lowest.";
    } else if (miss.verdict == Landing::Verdict::passed_over) {
        const bool is_cover = miss.culprit == miss.cell;
        why = is_cover ? "covers the floor" : "is no floor for a golem";
        remedy = is_cover ? "Leave the floor bare, or under water." : "Use stone or the like.";
    }
    return {fmt::format("{} {}{}. {}", capitalised(inspection.the_block(miss.culprit)), why,
                        count > 1 ? fmt::format(", and {} columns are like that", count) : "", remedy),
            miss.culprit};
}

Box notice_of(const Members& members) {
    Box notice = members.front()->pen.extent;
    for (const Villager* villager : members) {
        notice = joined(notice, villager->pen.extent.grown(villager->mob->follow_range));
    }
    return notice;
}

GolemStay follow_golem(const Inspection& inspection, Workspace& work, const Occupant& golem, std::size_t number,
                       const Box& notice) {
    GolemStay stay{.end = golem.position};
    double health = golem.kind->max_health;
    inspection.trials.run(work, golem, number, limits::golem_ticks, [&](const Mob& mob, int tick, auto /*events*/) {
        stay.end = mob.body.position;
        if (tick % ticks_between_hurts == 0) {
            health = is_in_portal(work.reader, mob.body) ? 0 : health - damage_to(work.reader, mob.body);
        }
        if (health <= 0 || !notice.overlaps(mob.body.box())) {
            stay.ticks = tick;
        }
        return !stay.ticks;
    });
    stay.is_wedged =
        !stay.ticks && test_collision(work.reader, box_of(golem.traveller, {.position = stay.end}), {}).collides;
    return stay;
}

} // namespace mobwise::farm
