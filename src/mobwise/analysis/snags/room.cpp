#include "mobwise/analysis/snags/room.hpp"

#include "mobwise/motion/navigator.hpp"

namespace mobwise {
namespace {

constexpr double touch = 1e-6;

/// Calls `use(solid)` until it returns false, for the cells of the layers from `low` to `high` under the box.
template <typename Use>
void for_each_solid(Reader& reader, const Box& box, int low, int high, const Collider& collider, Use&& use) {
    const Box inner = box.grown(-touch);
    const CellBox cells = cells_of(inner);
    const auto goes_on = [&](Cell cell, const BlockState& state) {
        if (state.is(Trait::full_cube) && !state.is(Trait::oversize)) {
            return cell.y < cells.min.y || use(Solid{cell, {corner_of(cell), corner_of(cell + Cell{1, 1, 1})}});
        }
        const PlacedShape shape = shape_at(reader, cell, state, collider);
        return std::ranges::all_of(shape.boxes, [&](const Box& part) {
            const Box placed = part.moved(shape.offset);
            return !placed.overlaps(inner) || use(Solid{cell, placed});
        });
    };
    for (int y = low; y <= high; ++y) {
        for (int z = cells.min.z; z <= cells.max.z; ++z) {
            for (int x = cells.min.x; x <= cells.max.x; ++x) {
                const BlockState& state = reader.at(Cell{x, y, z});
                if ((state.shape != 0 || shape_varies(state, collider)) && !goes_on({x, y, z}, state)) {
                    return;
                }
            }
        }
    }
}

template <typename Use>
void for_each_solid(Reader& reader, const Box& box, const Collider& collider, Use&& use) {
    // Fences reach half way up the cell above.
    for_each_solid(reader, box, floor_int(box.min.y + touch - 0.5), floor_int(box.max.y - touch), collider, use);
}

} // namespace

std::vector<Solid> solids_in(Reader& reader, const Box& box, const Collider& collider) {
    std::vector<Solid> solids;
    for_each_solid(reader, box, collider, [&](const Solid& solid) {
        solids.push_back(solid);
        return true;
    });
    return solids;
}

std::optional<Cell> any_solid_in(Reader& reader, const Box& box, const Collider& collider) {
    std::optional<Cell> found;
    for_each_solid(reader, box, collider, [&](const Solid& solid) {
        found = solid.at;
        return false;
    });
    return found;
}

std::optional<Solid> floor_under(Reader& reader, const Traveller& body, Vec3 feet, double depth) {
    const Collider collider = collider_of(body, {.position = feet});
    const double lowest = std::max<double>(feet.y - depth, reader.world().bounds().min.y);
    std::optional<Solid> highest;
    Box column = Box::of_body(feet, body.width, 0);
    column.min.y = lowest - 1;
    // A fence one layer lower can be higher than a carpet, and nothing lower still can.
    for (int y = floor_int(feet.y - touch); y + 1.5 >= lowest && (!highest || highest->box.max.y < y + 1.5); --y) {
        for_each_solid(reader, column, y, y, collider, [&](const Solid& solid) {
            const double top = solid.box.max.y;
            if (top <= feet.y + touch && top >= lowest && (!highest || top > highest->box.max.y)) {
                highest = solid;
            }
            return true;
        });
    }
    return highest;
}

std::optional<Solid> ceiling_over(Reader& reader, const Traveller& body, Vec3 feet, double height) {
    std::optional<Solid> lowest;
    const Box above = Box::of_body(feet, body.width, static_cast<float>(height));
    for_each_solid(reader, above, collider_of(body, {.position = feet}), [&](const Solid& solid) {
        if (solid.box.min.y > feet.y + touch && (!lowest || solid.box.min.y < lowest->box.min.y)) {
            lowest = solid;
        }
        return true;
    });
    return lowest;
}

std::optional<Solid> floor_of_node(Reader& reader, const Traveller& body, Cell node, double depth) {
    constexpr double highest_floor = 0.5;
    return floor_under(reader, body, aim_at(node, body.width) + Vec3{0, highest_floor, 0}, depth + highest_floor);
}

Vec3 stance_at(Reader& reader, const Traveller& body, Cell node) {
    Vec3 feet = aim_at(node, body.width);
    if (const auto floor = floor_of_node(reader, body, node)) {
        feet.y = floor->box.max.y;
    }
    return feet;
}

bool fits(Reader& reader, const Traveller& body, Vec3 feet, Vec3 move) {
    const Situation there{.position = feet};
    return !any_solid_in(reader, box_of(body, there).stretched(move), collider_of(body, there));
}

} // namespace mobwise
