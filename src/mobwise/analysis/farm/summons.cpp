#include "mobwise/analysis/farm/summons.hpp"

#include "mobwise/navigation/mob_kind.hpp"
#include "mobwise/world/light_shapes.hpp"

namespace mobwise::farm {
namespace {

constexpr int attempts = 10;
constexpr int side = 2 * summons_spread + 1;
/// The new golem's facing, spawn bonus and handedness, drawn before it is known whether it fits.
constexpr int draws_a_golem = 6;

constexpr Trait open_cell = Trait::air | Trait::water_block | Trait::lava | Trait::bubble_column;
constexpr Trait in_the_way =
    Trait::full_cube | Trait::water | Trait::lava | Trait::rail | Trait::burning | Trait::prickly | Trait::powder_snow;

bool has_room(const Landing& landing, std::span<const Box> bodies) {
    return landing.verdict == Landing::Verdict::spawns &&
           std::ranges::none_of(bodies,
                                [box = golem_box(landing.cell)](const Box& body) { return body.overlaps(box); });
}

} // namespace

Landing Summons::landing(Cell middle) {
    Landing missed;
    for (Cell cell = middle.above(summons_depth); cell.y >= middle.y - summons_depth; --cell.y) {
        const BlockState& floor = reader_.at(cell.below());
        if (!floor.is(Trait::solid | Trait::powder_snow)) {
            continue;
        }
        const BlockState& own = reader_.at(cell);
        if (own.is(open_cell) && !roles_[floor].golem_skips) {
            return judge(cell);
        }
        if (missed.verdict == Landing::Verdict::nothing && !own.is(Trait::solid)) {
            missed = {Landing::Verdict::passed_over, cell, own.is(open_cell) ? cell.below() : cell};
        }
    }
    return missed;
}

Landing Summons::judge(Cell cell) {
    const Collider golem{.feet_y = static_cast<double>(cell.y)};
    if (!seal_face(shape_at(reader_, cell.below(), reader_.at(cell.below()), golem).boxes, {}, {0, 1, 0})) {
        return {Landing::Verdict::poor_floor, cell, cell.below()};
    }
    if (reader_.at(cell).is(Trait::lava)) {
        return {Landing::Verdict::obstructed, cell, cell};
    }
    for (const Cell above : {cell.above(), cell.above(2)}) {
        if (const BlockState& state = reader_.at(above); state.is(in_the_way) || roles_[state].golem_shuns) {
            return {Landing::Verdict::obstructed, cell, above};
        }
    }
    return {Landing::Verdict::spawns, cell};
}

std::vector<Cell> Summons::cells(Vec3 summoner, std::span<const Box> bodies) {
    std::vector<Cell> found;
    for (int x = -summons_spread; x <= summons_spread; ++x) {
        for (int z = -summons_spread; z <= summons_spread; ++z) {
            if (const Landing column = landing(cell_of(summoner) + Cell{x, 0, z}); has_room(column, bodies)) {
                found.push_back(column.cell);
            }
        }
    }
    return found;
}

std::optional<Cell> Summons::attempt(Vec3 summoner, JavaRandom& random) {
    for (int made = 0; made < attempts; ++made) {
        const Cell offset{random.next_int(side) - summons_spread, 0, random.next_int(side) - summons_spread};
        const Landing column = landing(cell_of(summoner) + offset);
        if (column.verdict == Landing::Verdict::nothing || column.verdict == Landing::Verdict::passed_over) {
            continue;
        }
        for (int draw = 0; draw < draws_a_golem; ++draw) {
            random.next_float();
        }
        if (column.verdict == Landing::Verdict::spawns) {
            return column.cell;
        }
    }
    return std::nullopt;
}

Box golem_box(Cell cell) {
    static const Traveller& golem = find_mob("iron_golem").traveller;
    return Box::of_body(base_of(cell), golem.width, golem.height);
}

double summons_chance(std::size_t cells) {
    return 1 - std::pow(1 - static_cast<double>(cells) / (side * side), attempts);
}

} // namespace mobwise::farm
