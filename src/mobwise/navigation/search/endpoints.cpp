#include "mobwise/navigation/search/endpoints.hpp"

namespace mobwise::search {
namespace {

/// The first cell from `cell` upward that fails the test. Air must fail it.
template <typename Test>
Cell rise_while(Reader& reader, Cell cell, Test&& test) {
    while (test(reader.at(cell))) {
        ++cell.y;
    }
    return cell;
}

/// The highest layer, from `from` down, whose block in that column passes the test. Air must fail it.
template <typename Test>
std::optional<int> first_downward(Reader& reader, Cell from, Test&& test) {
    const CellBox bounds = reader.world().bounds();
    for (Cell cell{from.x, std::min(from.y, bounds.max.y), from.z}; bounds.contains(cell); --cell.y) {
        if (test(reader.at(cell))) {
            return cell.y;
        }
    }
    return std::nullopt;
}

std::array<Cell, 4> corner_columns(const Box& box, int y) {
    const Cell low = cell_of(box.min);
    const Cell high = cell_of(box.max);
    return {{{low.x, y, low.z}, {low.x, y, high.z}, {high.x, y, low.z}, {high.x, y, high.z}}};
}

int ground_layer(Terrain& terrain, Cell mob_cell) {
    Reader& reader = terrain.reader();
    const Situation& situation = terrain.situation();
    if (terrain.traveller().stands_on_lava && reader.at(mob_cell).is(Trait::lava)) {
        return rise_while(reader, mob_cell, [](const BlockState& state) { return state.is(Trait::lava); }).y - 1;
    }
    if (terrain.traveller().floats && situation.in_water) {
        const auto is_wet = [](const BlockState& state) { return state.is(Trait::water) && !state.is(Trait::grate); };
        return rise_while(reader, mob_cell, is_wet).y - 1;
    }
    if (situation.on_ground) {
        return floor_int(situation.position.y + 0.5);
    }
    const Cell from{mob_cell.x, floor_int(situation.position.y + 1) - 1, mob_cell.z};
    const auto is_floor = [](const BlockState& state) { return !state.is(Trait::pass_land); };
    return first_downward(reader, from, is_floor).value_or(terrain.dimension().min_y) + 1;
}

Cell ground_start(Terrain& terrain) {
    const Cell mob_cell = cell_of(terrain.situation().position);
    const Cell own{mob_cell.x, ground_layer(terrain, mob_cell), mob_cell.z};
    const auto will_do = [&](Cell cell) {
        const NodeType type = terrain.footing(PackedCell(cell)).type();
        return type != NodeType::open && terrain.cost(type) >= 0;
    };
    if (will_do(own)) {
        return own;
    }
    const auto corners = corner_columns(box_of(terrain.traveller(), terrain.situation()), own.y);
    const auto* found = std::ranges::find_if(corners, will_do);
    return found == corners.end() ? own : *found;
}

Cell flying_start(Terrain& terrain, JavaRandom& random) {
    const Situation& situation = terrain.situation();
    const Cell mob_cell = cell_of(situation.position);
    Cell own{mob_cell.x, floor_int(situation.position.y + 0.5), mob_cell.z};
    if (terrain.traveller().floats && situation.in_water) {
        own = rise_while(terrain.reader(), mob_cell,
                         [](const BlockState& state) { return state.is(Trait::water_block); });
    }
    const auto will_do = [&](Cell cell) { return terrain.cost(terrain.footing(PackedCell(cell)).type()) >= 0; };
    if (will_do(own)) {
        return own;
    }

    const Box box = box_of(terrain.traveller(), situation);
    if (box.mean_size() >= 1) {
        const auto corners = corner_columns(box, mob_cell.y);
        const auto* found = std::ranges::find_if(corners, will_do);
        return found == corners.end() ? own : *found;
    }
    const auto margin = [](double size) { return std::max(0.0, 1.1f - size); };
    const Vec3 margins{margin(box.size().x), margin(box.size().y), margin(box.size().z)};
    const CellBox around{cell_of(box.min - margins), cell_of(box.max + margins)};
    const Cell size = around.size();
    for (int attempt = 0; attempt < 10; ++attempt) {
        const Cell drawn = around.min + Cell{random.next_int(size.x), random.next_int(size.y), random.next_int(size.z)};
        if (will_do(drawn)) {
            return drawn;
        }
    }
    return own;
}

} // namespace

Cell choose_start(Terrain& terrain, JavaRandom& random) {
    const Traveller& traveller = terrain.traveller();
    const Situation& situation = terrain.situation();
    if (traveller.mode == TravelMode::flying) {
        return flying_start(terrain, random);
    }
    if (traveller.mode == TravelMode::swimming || (traveller.mode == TravelMode::amphibious && situation.in_water)) {
        return cell_of(box_of(traveller, situation).min + Vec3{0, traveller.hops_on_pads ? 0 : 0.5, 0});
    }
    return ground_start(terrain);
}

Cell surface_near(Reader& reader, Cell target) {
    if (reader.at(target).is(Trait::air)) {
        const auto is_something = [](const BlockState& state) { return !state.is(Trait::air); };
        if (const auto beneath = first_downward(reader, target.below(), is_something)) {
            return {target.x, *beneath + 1, target.z};
        }
        const CellBox bounds = reader.world().bounds();
        target.y = std::max(target.y, bounds.min.y);
        while (bounds.contains(target) && reader.at(target).is(Trait::air)) {
            ++target.y;
        }
        if (!bounds.contains(target)) {
            return {target.x, reader.world().dimension().max_y + 1, target.z};
        }
    }
    return rise_while(reader, target, [](const BlockState& state) { return state.is(Trait::solid); });
}

} // namespace mobwise::search
