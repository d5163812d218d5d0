#include "mobwise/analysis/snags/room.hpp"

#include "mobwise/motion/navigator.hpp"

namespace mobwise {
namespace {

constexpr double touch = 1e-6;

template <typename Use>
void for_each_solid(Reader& reader, const Box& box, const Collider& collider, Use&& use) {
    const Box inner = box.grown(-touch);
    // Fences reach up into the cell above.
    CellBox{cell_of(inner.min).below(), cell_of(inner.max)}.for_each([&](Cell cell) {
        const BlockState& state = reader.at(cell);
        if (state.shape == 0 && !shape_varies(state, collider)) {
            return;
        }
        const PlacedShape shape = shape_at(reader, cell, state, collider);
        for (const Box& part : shape.boxes) {
            if (const Box placed = part.moved(shape.offset); placed.overlaps(inner)) {
                use(Solid{cell, placed});
            }
        }
    });
}

} // namespace

std::vector<Solid> solids_in(Reader& reader, const Box& box, const Collider& collider) {
    std::vector<Solid> solids;
    for_each_solid(reader, box, collider, [&](const Solid& solid) { solids.push_back(solid); });
    return solids;
}

std::optional<Solid> floor_under(Reader& reader, const Traveller& body, Vec3 feet, double depth) {
    const Collider collider = collider_of(body, {.position = feet});
    const double lowest = std::max<double>(feet.y - depth, reader.world().bounds().min.y);
    std::optional<Solid> highest;
    // A layer at a time, since the floor is nearly always close.
    for (int layer = 0; !highest && feet.y - layer > lowest; ++layer) {
        const Box slice = Box::of_body({feet.x, feet.y - layer - 1, feet.z}, body.width, 1);
        for_each_solid(reader, slice, collider, [&](const Solid& solid) {
            const double top = solid.box.max.y;
            if (top <= feet.y + touch && top >= lowest && (!highest || top > highest->box.max.y)) {
                highest = solid;
            }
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
    return !test_collision(reader, box_of(body, there).stretched(move), collider_of(body, there)).collides;
}

} // namespace mobwise
