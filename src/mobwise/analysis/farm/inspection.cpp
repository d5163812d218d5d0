#include "mobwise/analysis/farm/inspection.hpp"

#include "mobwise/world/ray.hpp"

namespace mobwise::farm {

Seeker Inspection::seeker(Workspace& work, const Villager& villager, Vec3 position) const {
    Situation situation = situation_at(work.reader, villager.mob->traveller, position);
    situation.riding = villager.riding;
    return {world, villager.mob->traveller, situation, villager.profession, villager.baby};
}

std::size_t Inspection::count_sites(SiteKind kind) const {
    return static_cast<std::size_t>(std::ranges::count(sites, kind, &Site::kind));
}

bool Inspection::has_block_near(int distance, Content any, const std::function<bool(const BlockState&)>& test) const {
    CellBox around;
    const auto add = [&](Cell cell) { around = around.joined(CellBox{cell, cell}.grown(distance)); };
    for (const Villager& villager : villagers) {
        add(cell_of(villager.at));
    }
    for (const Site& site : sites) {
        if (villagers.empty() && site.kind == SiteKind::bed) {
            add(site.at);
        }
    }
    bool is_found = false;
    scan_blocks(world, around, any, [&](Cell, StateId id) {
        is_found = is_found || (id != StateId::air && test(world.registry().state(id)));
    });
    return is_found;
}

void Inspection::assume(std::string sentence) {
    if (std::ranges::find(result.assumptions, sentence) == result.assumptions.end()) {
        result.assumptions.push_back(std::move(sentence));
    }
}

bool has_crops_near(const Inspection& inspection) {
    constexpr int field_within = 8;
    return inspection.has_block_near(field_within, Content::anything,
                                     [&](const BlockState& state) { return inspection.roles[state].is_food_crop; });
}

bool can_meet(Reader& reader, const Villager& one, const Villager& other) {
    constexpr double near_squared = 5;
    // Neither keeps to the middle of its cell.
    constexpr double leeway = 0.4;
    if (!one.pen.extent.grown(3).overlaps(other.pen.extent)) {
        return false;
    }
    return std::ranges::any_of(one.pen.spots, [&](const Pen::Spot& spot) {
        const Vec3 there = other.pen.nearest_to(spot.feet).feet;
        return (there - spot.feet).length() <= std::sqrt(near_squared) + leeway &&
               has_line_of_sight(reader, spot.feet + Vec3{0, one.mob->kind->eye_height, 0},
                                 there + Vec3{0, other.mob->kind->eye_height, 0}, {.feet_y = spot.feet.y});
    });
}

} // namespace mobwise::farm
