#include "mobwise/world/collision.hpp"

namespace mobwise {
namespace {

constexpr double least_overlap = 1e-7;

constexpr std::array full_cube{Box{{0, 0, 0}, {1, 1, 1}}};
constexpr std::array lower_half{Box{{0, 0, 0}, {1, 0.5, 1}}};
constexpr std::array scaffolding_base{Box{{0, 0, 0}, {1, 0.125, 1}}};
constexpr std::array snow_under_a_fall{Box{{0, 0, 0}, {1, 0.9f, 1}}};

Vec3 column_shift(Cell cell, double limit) {
    const auto x_part = static_cast<std::int32_t>(static_cast<std::uint32_t>(cell.x) * 3129871U);
    const auto mixed = static_cast<std::uint64_t>(x_part ^ (std::int64_t{cell.z} * 116129781));
    const std::uint64_t seed = (mixed * mixed * 42317861 + mixed * 11) >> 16;
    const auto shift = [&](std::uint64_t bits) {
        return std::clamp((static_cast<double>(static_cast<float>(bits & 15) / 15) - 0.5) * 0.5, -limit, limit);
    };
    return {shift(seed), 0, shift(seed >> 8)};
}

Shape varying_shape(Reader& reader, Cell cell, const BlockState& state, const Collider& collider) {
    const auto is_above = [&](double height) { return collider.feet_y > cell.y + height - 1e-5f; };
    if (state.is(Trait::scaffolding)) {
        if (is_above(1)) {
            return reader.registry().shape(state.shape);
        }
        return state.is(Trait::base_plate) && is_above(0) ? scaffolding_base : Shape{};
    }
    if (state.is(Trait::powder_snow)) {
        if (collider.fall_distance > 2.5) {
            return snow_under_a_fall;
        }
        return collider.walks_on_powder_snow && is_above(1) ? full_cube : Shape{};
    }
    const bool is_surface = state.is(Trait::fluid_source) && !reader.at(cell.above()).is(Trait::lava);
    return is_surface && is_above(0.5) ? lower_half : Shape{};
}

} // namespace

bool PlacedShape::overlaps(const Box& box) const {
    const Box tested = is_full_cube ? box : box.grown(-least_overlap);
    return std::ranges::any_of(boxes, [&](const Box& part) { return part.moved(offset).overlaps(tested); });
}

PlacedShape shape_at(Reader& reader, Cell cell, const BlockState& state, const Collider& collider) {
    if (shape_varies(state, collider)) {
        const Shape boxes = varying_shape(reader, cell, state, collider);
        return {boxes, corner_of(cell), boxes.data() == full_cube.data()};
    }
    Vec3 offset = corner_of(cell);
    if (state.is(Trait::shifted)) {
        offset = offset + column_shift(cell, reader.registry().blocks()[state.block].max_offset);
    }
    return {reader.registry().shape(state.shape), offset, state.is(Trait::full_cube)};
}

Collision test_collision(Reader& reader, const Box& box, const Collider& collider) {
    CellBox cells{cell_of(box.min).below(), cell_of(box.max)};
    if (const CellBox around{cells.min - Cell{1, 0, 1}, cells.max + Cell{1, 1, 1}};
        reader.may_hold(around, Content::overhang)) [[unlikely]] {
        cells = around;
    }
    Collision result;
    for (int x = cells.min.x; x <= cells.max.x; ++x) {
        for (int z = cells.min.z; z <= cells.max.z; ++z) {
            Reader::Column column(reader, PackedCell({x, cells.min.y, z}));
            for (int y = cells.min.y; y <= cells.max.y; ++y, column.step_up()) {
                const BlockState& state = column.state();
                const bool varies = shape_varies(state, collider);
                if (varies || (state.shape != 0 && y + static_cast<double>(state.top) / floor_units > box.min.y)) {
                    result.varies = result.varies || varies;
                    result.collides = shape_at(reader, {x, y, z}, state, collider).overlaps(box);
                    if (result.collides) {
                        return result;
                    }
                }
            }
        }
    }
    return result;
}

} // namespace mobwise
