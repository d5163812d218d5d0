#include "mobwise/motion/liquids.hpp"

#include "mobwise/core/trigonometry.hpp"
#include "mobwise/world/fluid.hpp"

namespace mobwise {
namespace {

struct Side {
    Cell offset;
    std::uint8_t face; ///< its bit of `sturdy_faces`
};
constexpr std::array<Side, 4> sides{{{{0, 0, -1}, 4}, {{1, 0, 0}, 32}, {{0, 0, 1}, 8}, {{-1, 0, 0}, 16}}};

/// Leaves out the cells that the box only touches.
CellBox cells_within(const Box& box) {
    return {cell_of(box.min), Cell{-1, -1, -1} - cell_of(box.max * -1)};
}

float drop_to(Reader& reader, Cell neighbour, const BlockState& state) {
    const Trait fluid = fluid_of(state);
    const BlockState& beside = reader.at(neighbour);
    if (beside.is(fluid)) {
        return own_fluid_height(state) - own_fluid_height(beside);
    }
    if (beside.is(Trait::water | Trait::lava | Trait::blocks_motion)) {
        return 0;
    }
    const BlockState& lower = reader.at(neighbour.below());
    return lower.is(fluid) ? own_fluid_height(state) - (own_fluid_height(lower) - 0.8888889f) : 0;
}

bool falls_along_a_wall(Reader& reader, Cell cell, Trait fluid) {
    return std::ranges::any_of(sides, [&](const Side& side) {
        // The game asks for the face on the far side of the block.
        const auto is_wall = [&](Cell at) {
            const BlockState& state = reader.at(at);
            return !state.is(fluid | Trait::melts) && (state.sturdy_faces & side.face) != 0;
        };
        return is_wall(cell + side.offset) || is_wall(cell.above() + side.offset);
    });
}

void add_current(Body& body, Vec3 mean_flow, double strength) {
    constexpr double least_push = 0.0045000000000000005;
    Vec3 push = unit(mean_flow) * strength;
    if (std::abs(body.velocity.x) < 0.003 && std::abs(body.velocity.z) < 0.003 && push.length() < least_push) {
        push = unit(push) * least_push;
    }
    body.velocity = body.velocity + push;
}

/// The depth, if the fluid touches the body.
std::optional<double> sample(Body& body, Reader& reader, Trait fluid, double strength) {
    const Box wetted = body.box().grown(-0.001);
    const CellBox cells = cells_within(wetted);
    double depth = 0;
    int touching = 0;
    Vec3 flows;
    const auto visit = [&](Cell cell) {
        const BlockState& state = reader.at(cell);
        if (!state.is(fluid)) {
            return;
        }
        if (const double surface = fluid_surface(reader, cell, state); surface >= wetted.min.y) {
            depth = std::max(depth, surface - wetted.min.y);
            ++touching;
            if (body.kind->pushed_by_fluids) {
                flows = flows + flow_at(reader, cell) * (depth < 0.4 ? depth : 1);
            }
        }
    };
    for (int x = cells.min.x; x <= cells.max.x; ++x) {
        for (int y = cells.min.y; y <= cells.max.y; ++y) {
            for (int z = cells.min.z; z <= cells.max.z; ++z) {
                visit({x, y, z});
            }
        }
    }
    if (flows.length_squared() > 0) {
        add_current(body, flows * (1.0 / touching), strength);
    }
    return touching > 0 ? std::optional(depth) : std::nullopt;
}

} // namespace

Vec3 flow_at(Reader& reader, Cell cell) {
    const BlockState& state = reader.at(cell);
    Vec3 sum;
    for (const Side& side : sides) {
        sum = sum + corner_of(side.offset) * drop_to(reader, cell + side.offset, state);
    }
    if (state.is(Trait::fluid_falling) && falls_along_a_wall(reader, cell, fluid_of(state))) {
        sum = unit(sum) + Vec3{0, -6, 0};
    }
    return unit(sum);
}

void sample_water(Body& body, Reader& reader) {
    const std::optional<double> depth = sample(body, reader, Trait::water, 0.014);
    body.in_water = depth.has_value();
    body.water_depth = depth.value_or(0);
    if (body.in_water) {
        body.fall_distance = 0;
    }
}

void sample_lava(Body& body, Reader& reader) {
    const double strength = reader.world().dimension().is_hot ? 0.007 : 0.0023333333333333335;
    body.lava_depth = sample(body, reader, Trait::lava, strength).value_or(0);
}

bool is_eye_in_water(const Body& body, Reader& reader) {
    const Vec3 eye = body.eye();
    const BlockState& state = reader.at(cell_of(eye));
    return state.is(Trait::water) && fluid_surface(reader, cell_of(eye), state) > eye.y;
}

bool meets_fluid(Reader& reader, const Box& box) {
    bool found = false;
    cells_within(box).for_each([&](Cell cell) { found = found || reader.at(cell).is(Trait::water | Trait::lava); });
    return found;
}

} // namespace mobwise
