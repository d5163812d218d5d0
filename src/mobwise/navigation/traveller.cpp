#include "mobwise/navigation/traveller.hpp"

#include "mobwise/core/error.hpp"
#include "mobwise/world/fluid.hpp"

#include <bit>

namespace mobwise {
namespace {

[[noreturn]] void refuse(std::string_view what, double value, double least, double most) {
    fail("A mob's {} must be from {} to {}, not {}.", what, least, most, value);
}

[[gnu::always_inline]] inline void require_within(std::string_view what, double value, double least, double most) {
    const bool is_within = value >= least && value <= most; // false for a NaN
    if (!is_within) [[unlikely]] {
        refuse(what, value, least, most);
    }
}

} // namespace

std::string_view name_of(TravelMode mode) {
    constexpr std::array<std::string_view, 4> names{"ground", "amphibious", "flying", "swimming"};
    return names[static_cast<std::size_t>(mode)];
}

void Traveller::set_path_length(float blocks) {
    require_within("path length", blocks, 0, limits::path_length);
    path_length = blocks;
    node_allowance = static_cast<int>(16 * blocks);
}

void Traveller::validate() const {
    require_within("width", width, 0.01, limits::body_size);
    require_within("height", height, 0.01, limits::body_size);
    require_within("step height", step_height, 0, limits::body_size);
    require_within("max fall", max_fall, 0, limits::world.size().y);
    require_within("path length", path_length, 0, limits::path_length);
    require_within("node allowance", node_allowance, 0, limits::visit_budget);
    // This runs before every search. Magnitudes order as their bits do, with NaN above them all.
    std::uint32_t greatest = 0;
#pragma GCC unroll 26
    for (const float cost : costs.values) {
        greatest = std::max(greatest, std::bit_cast<std::uint32_t>(cost) << 1);
    }
    require_within("greatest cost", std::bit_cast<float>(greatest >> 1), 0, limits::node_cost);
}

Situation situation_at(Reader& reader, const Traveller& traveller, Vec3 position) {
    Situation situation{.position = position};
    const Box box = box_of(traveller, situation);
    // Players paste positions rounded to three decimals or more.
    const Box under_soles{{box.min.x, position.y - 0.001, box.min.z}, {box.max.x, position.y, box.max.z}};
    situation.on_ground = test_collision(reader, under_soles, collider_of(traveller, situation)).collides;

    const Box wetted = box.grown(-0.001);
    CellBox{cell_of(wetted.min), cell_of(wetted.max)}.for_each([&](Cell cell) {
        const BlockState& state = reader.at(cell);
        if (state.is(Trait::water | Trait::lava) && fluid_surface(reader, cell, state) >= wetted.min.y) {
            (state.is(Trait::water) ? situation.in_water : situation.in_lava) = true;
        }
    });
    return situation;
}

Costs search_costs(const Traveller& traveller, const Situation& situation) {
    Costs costs = traveller.costs;
    if (traveller.wades_when_pressed && (situation.on_fire || situation.in_water)) {
        costs[NodeType::water] = 0;
    }
    if (traveller.mode == TravelMode::amphibious) {
        costs[NodeType::water] = 0;
        costs[NodeType::walkable] = 6;
        costs[NodeType::water_border] = 4;
    }
    return costs;
}

} // namespace mobwise
