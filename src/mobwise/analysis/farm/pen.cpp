#include "mobwise/analysis/farm/pen.hpp"

#include "mobwise/analysis/farm/limits.hpp"
#include "mobwise/navigation/step_map.hpp"

#include <unordered_map>

namespace mobwise::farm {
namespace {

/// Nothing if it falls all of `depth`.
std::optional<Vec3> drop(Workspace& work, const Traveller& traveller, Vec3 from, double depth) {
    const Box soles = Box::of_body(from, traveller.width, 0.01f);
    const Vec3 fall{0, -depth, 0};
    work.obstacles.gather(work.reader, soles.stretched(fall), collider_of(traveller, {.position = from}));
    const Vec3 fallen = work.obstacles.slide(soles, fall);
    // Floors lie at whole units, and the sum is a rounding error off.
    const double y = std::round((from.y + fallen.y) * floor_units) / floor_units;
    return fallen == fall ? std::nullopt : std::optional(Vec3{from.x, y, from.z});
}

bool is_clear(Reader& reader, const Traveller& traveller, Vec3 from, Vec3 to) {
    from.y = to.y = std::max(from.y, to.y);
    const Situation there{.position = from};
    return !test_collision(reader, box_of(traveller, there).stretched(to - from), collider_of(traveller, there))
                .collides;
}

/// Nothing if the body cannot follow the planner there, as through or over an open trapdoor.
std::optional<Vec3> step(Workspace& work, const Traveller& traveller, Vec3 from, Cell node) {
    std::optional<Vec3> to = footing_in(work, traveller, node);
    if (!to && work.reader.at(node).is(Trait::water)) {
        to = base_of(node);
    }
    const auto is_door = [&](Cell cell) { return work.reader.at(cell).is_all(Trait::door | Trait::opens_by_hand); };
    const bool opens = traveller.opens_doors && (is_door(node) || is_door(cell_of(from)));
    return to && (opens || is_clear(work.reader, traveller, from, *to)) ? to : std::nullopt;
}

} // namespace

std::optional<Vec3> footing_in(Workspace& work, const Traveller& traveller, Cell cell) {
    const std::optional<Vec3> feet = drop(work, traveller, base_of(cell) + Vec3{0, 0.5, 0}, 1.4);
    return feet && is_clear(work.reader, traveller, *feet, *feet) ? feet : std::nullopt;
}

Vec3 landing_of(Workspace& work, const Occupant& mob) {
    constexpr double deepest = 24;
    const Situation situation = situation_at(work.reader, mob.traveller, mob.position);
    if (mob.riding || mob.traveller.mode != TravelMode::ground || situation.on_ground || situation.in_water) {
        return mob.position;
    }
    return drop(work, mob.traveller, mob.position, deepest).value_or(mob.position);
}

Pen::Pen(Workspace& work, const Occupant& mob) : spots{{mob.position}}, extent(mob.box()) {
    std::unordered_map<std::uint64_t, std::uint16_t> known;
    for (std::size_t index = 0; !mob.riding && index < spots.size(); ++index) {
        const Situation situation = situation_at(work.reader, mob.traveller, spots[index].feet);
        const FirstStep steps = work.searcher.first_step(work.reader.world(), mob.traveller, situation);
        known.emplace(PackedCell(steps.start).bits(), index);
        // The file may hold only a few chunks of a village.
        is_open = is_open || std::ranges::any_of(side_offsets,
                                                 [&](Cell side) { return !work.reader.is_loaded(steps.start + side); });
        const Vec3 from{steps.start.x + 0.5, situation.position.y, steps.start.z + 0.5};
        for (const PathNode& node : steps.neighbours) {
            const bool is_corner = node.cell.x != steps.start.x && node.cell.z != steps.start.z;
            const std::optional<Vec3> to = is_corner ? std::nullopt : step(work, mob.traveller, from, node.cell);
            if (!to) {
                continue;
            }
            const std::uint64_t key = PackedCell(node.cell).bits();
            if (!known.contains(key)) {
                if (spots.size() == limits::pen_cells) {
                    is_open = true;
                    continue;
                }
                known.emplace(key, spots.size());
                spots.push_back({*to});
                extent = joined(extent, box_of(mob.traveller, {.position = *to}));
            }
            spots[index].next.push_back(known[key]);
        }
    }
}

const Pen::Spot& Pen::nearest_to(Vec3 point) const {
    return *std::ranges::min_element(spots, {}, [&](const Spot& spot) { return (spot.feet - point).length_squared(); });
}

Box joined(const Box& a, const Box& b) {
    return {{std::min(a.min.x, b.min.x), std::min(a.min.y, b.min.y), std::min(a.min.z, b.min.z)},
            {std::max(a.max.x, b.max.x), std::max(a.max.y, b.max.y), std::max(a.max.z, b.max.z)}};
}

} // namespace mobwise::farm
