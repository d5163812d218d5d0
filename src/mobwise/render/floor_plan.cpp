#include "mobwise/render/floor_plan.hpp"

#include <deque>

namespace mobwise {
namespace {

constexpr int deepest_step = 3;

bool is_in_the_way(const BlockState& state) {
    return state.top > floor_units / 2 && !state.is(Trait::climbable);
}

/// What someone arriving in the cell would stand on.
Floor probe(Reader& reader, Cell cell, int lowest) {
    if (const BlockState& state = reader.at(cell); is_in_the_way(state)) {
        const bool is_step = !state.is(Trait::door | Trait::fence | Trait::wall | Trait::gate) &&
                             !is_in_the_way(reader.at(cell.above())) && !is_in_the_way(reader.at(cell.above(2)));
        return is_step ? Floor{Floor::Kind::ground, cell.y + 1} : Floor{Floor::Kind::wall, cell.y};
    }
    for (Cell at = cell; at.y >= lowest; --at.y) {
        const BlockState& state = reader.at(at);
        if (state.top > 0 || state.is(Trait::water | Trait::lava) || is_in_the_way(reader.at(at.below()))) {
            return {Floor::Kind::ground, at.y};
        }
    }
    return {Floor::Kind::bottomless, cell.y};
}

bool is_buried(Reader& reader, Cell cell) {
    constexpr int thicker_than_a_roof = 5;
    int cover = 0;
    for (int y = std::min(cell.y + 64, limits::world.max.y); y > cell.y; --y) {
        cover += reader.at({cell.x, y, cell.z}).is(Trait::stable) ? 1 : 0;
    }
    return cover >= thicker_than_a_roof;
}

} // namespace

FloorPlan follow_floor(Reader& reader, const Focus& focus, int stride) {
    FloorPlan plan(focus.region, {}, stride);
    const int lowest = focus.region.min.y;
    std::deque<Cell> walked;
    // Walls and cliffs wait until walking has got everywhere that it can, since there may be a way round.
    std::deque<std::pair<Cell, Floor>> blocked;
    const auto settle = [&](Cell column, const Floor& floor) {
        plan[column] = floor;
        walked.push_back({column.x, floor.level, column.z});
    };

    for (const Anchor& anchor : focus.anchors) {
        if (plan[anchor.cell].kind == Floor::Kind::unknown) {
            Floor floor = probe(reader, anchor.cell, lowest);
            floor.steps = 0;
            floor.is_buried = is_buried(reader, anchor.cell);
            settle(plan.snapped(anchor.cell), floor);
        }
    }
    if (focus.anchors.empty()) {
        plan.for_each([&](Cell column) {
            plan[column] = probe(reader, top_of_column(reader, column, focus.region).above(), lowest);
        });
    }
    while (!walked.empty() || !blocked.empty()) {
        if (walked.empty()) {
            if (const auto& [column, floor] = blocked.front(); plan[column].kind == Floor::Kind::unknown) {
                settle(column, floor);
            }
            blocked.pop_front();
            continue;
        }
        const Floor here = plan[walked.front()];
        plan.for_each_beside(walked.front(), [&](Cell next) {
            if (plan[next].kind != Floor::Kind::unknown) {
                return;
            }
            Floor floor = probe(reader, next, lowest);
            floor.is_buried = here.is_buried;
            if (floor.kind == Floor::Kind::ground && floor.level >= here.level - deepest_step) {
                floor.steps = here.steps + 1;
                settle(next, floor);
            } else {
                blocked.emplace_back(next, floor);
            }
        });
        walked.pop_front();
    }
    return plan;
}

Cell top_of_column(Reader& reader, Cell column, const CellBox& region) {
    Cell at{column.x, region.max.y, column.z};
    while (at.y >= region.min.y && reader.at(at).is(Trait::air)) {
        const bool more_in_section = reader.blocks_around(PackedCell(at)).may_hold(Content::anything);
        at.y = more_in_section ? at.y - 1 : std::max(at.y & ~15, region.min.y) - 1;
    }
    return at;
}

} // namespace mobwise
