#include "mobwise/wildlife/terrain.hpp"

#include "mobwise/wildlife/vectors.hpp"
#include "mobwise/world/ray.hpp"

namespace mobwise::wildlife {
namespace {

constexpr int chunks_remembered_a_side = 64;
/// The height of still water in its top cell.
constexpr double still_surface = 0.875;

/// Senses reach past the world's border, where cells cannot be addressed.
bool is_addressable(Vec3 point) {
    return limits::world.contains(cell_of(point));
}

} // namespace

const BlockState& Terrain::at(Cell cell) const {
    return reader_.at(cell);
}

std::string_view Terrain::name_of(StateId state) const {
    return reader_.registry().block(state).name;
}

std::string_view Terrain::name_at(Cell cell) const {
    return name_of(reader_.id(cell));
}

int Terrain::ceiling(Cell column) {
    constexpr int mask = chunks_remembered_a_side - 1;
    ceilings_.resize(chunks_remembered_a_side * chunks_remembered_a_side);
    const SectionPos chunk = SectionPos::of(column);
    const int place = (chunk.z & mask) * chunks_remembered_a_side + (chunk.x & mask);
    Ceiling& known = ceilings_[static_cast<std::size_t>(place)];
    const World& world = reader_.world();
    Cell cell = chunk.corner();
    if (known.edition != world.edition() || known.corner.x != cell.x || known.corner.z != cell.z) {
        cell.y = std::min(world.bounds().max.y, world.dimension().max_y);
        while (cell.y >= world.dimension().min_y && !reader_.may_hold({cell, cell}, Content::anything)) {
            --cell.y;
        }
        known = {world.edition(), cell};
    }
    return known.corner.y;
}

template <typename Wanted>
std::optional<Cell> Terrain::highest(Vec3 point, Wanted wanted) {
    if (!is_addressable(flat(point))) {
        return std::nullopt;
    }
    Cell cell = cell_of(point);
    const int lowest = std::max(reader_.world().bounds().min.y, reader_.world().dimension().min_y);
    cell.y = ceiling(cell);
    for (PackedCell packed(cell); cell.y >= lowest; --cell.y, packed = packed.below()) {
        if (wanted(reader_.at(packed))) {
            return cell;
        }
    }
    return std::nullopt;
}

std::optional<Terrain::Spot> Terrain::top(Vec3 point) {
    const auto cell = highest(point, [](const BlockState& state) { return !state.is(Trait::air); });
    if (!cell) {
        return std::nullopt;
    }
    return Spot{{point.x, cell->y + 1.0, point.z}, at(*cell).is(Trait::water)};
}

std::optional<Terrain::Spot> Terrain::landing_spot(Vec3 point) {
    const auto cell = highest(point, [](const BlockState& state) { return is_solid(state) || state.is(Trait::water); });
    if (!cell) {
        return std::nullopt;
    }
    return Spot{base_of(*cell) + up(1.1), !is_solid(at(*cell))};
}

std::optional<double> Terrain::first_solid(Vec3 from, Vec3 to) const {
    const auto hit = cast_ray(reader_, from, to, {});
    return hit ? std::optional(hit->fraction) : std::nullopt;
}

Vec3 Terrain::end_in_water(Vec3 from, Vec3 to) const {
    const auto exit = first_cell_without(reader_, from, to, Trait::water);
    return exit ? from + (to - from) * exit->fraction : to;
}

std::optional<Cell> Terrain::exit_to_air(Vec3 from, Vec3 to) const {
    const auto exit = first_cell_without(reader_, from, to, Trait::water);
    return exit && at(exit->cell).is(Trait::air) ? std::optional(exit->cell) : std::nullopt;
}

double Terrain::depth(Vec3 point, double most) const {
    Cell cell = cell_of(point);
    const BlockState* state = &at(cell);
    if (!state->is(fluids)) {
        return 0;
    }
    for (const BlockState* above = &at(cell.above()); above->is(fluids); above = &at(cell.above())) {
        cell = cell.above();
        state = above;
        if (cell.y - point.y >= most) {
            return most;
        }
    }
    return std::clamp(cell.y + still_surface * state->fluid_level / 8 - point.y, 0.0, most);
}

bool Terrain::has_hazard_beyond(Vec3 point, Vec3 way) const {
    const Cell middle = foot_cell(point);
    if (!reader_.may_hold({middle - Cell{1, 2, 1}, middle + Cell{1, 0, 1}}, Content::harm)) {
        return false;
    }
    bool found = false;
    CellBox{{-1, 0, -1}, {1, 0, 1}}.for_each([&](Cell offset) {
        bool is_open = dot(corner_of(offset), way) > 0;
        for (int down = 0; down <= 2 && is_open; ++down) {
            const BlockState& state = at((middle + offset).below(down));
            found = found || state.is(hazards);
            is_open = !is_solid(state);
        }
    });
    return found;
}

bool Terrain::has_floor(Vec3 point, int drop) const {
    const PackedCell foot(foot_cell(point));
    for (int down = 0; down <= drop + 1; ++down) {
        if (const BlockState& state = reader_.at(foot.below(down)); is_solid(state) || state.is(fluids)) {
            return !state.is(hazards);
        }
    }
    return false;
}

} // namespace mobwise::wildlife
