#include "mobwise/render/cutaway.hpp"

#include <deque>

namespace mobwise {
namespace {

/// Layers of a room's far walls that stay.
constexpr int wall_height = 2;
/// Blocks from an anchor within which a roof goes and a room's floor is kept in view.
constexpr int room_reach = 12;

} // namespace

Cutaway::Cutaway(Reader& reader, const Focus& focus)
    : region_(focus.region), plan_(follow_floor(reader, focus)), columns_(focus.region) {
    if (focus.anchors.empty()) {
        return;
    }
    columns_.for_each([&](Cell column) {
        Cell top = top_of_column(reader, column, region_);
        while (top.y >= region_.min.y && reader.at(top).top == 0 && !reader.at(top).is(Trait::climbable)) {
            --top.y;
        }
        columns_[column].top = top.y;
        columns_[column].is_massive = reader.at(top).is(Trait::stable);
        if (plan_[column].is_buried) {
            lower({column.x, plan_[column].level + wall_height, column.z}, false);
        }
    });
    std::vector<Cell> covered;
    for (const auto& [cell, is_main] : focus.anchors) {
        columns_[cell].bears_anchor = true;
        const Cell highest = reader.at(cell).is(Trait::door) ? cell.above() : cell;
        CellBox{cell.below(), highest}.for_each([this](Cell kept) { floors_.insert(PackedCell(kept).bits()); });
        if (columns_[cell].top >= cell.y + wall_height) {
            lower(cell.above(wall_height), false);
            covered.push_back(cell);
        }
    }
    lift_roofs(covered);
    lift_roofs(clear_view(focus));
    trim_region(focus);
}

void Cutaway::lower(Cell from, bool leave_stub) {
    if (Column& column = columns_[from]; from.y < column.cut) {
        column.cut = from.y;
        column.has_stub = leave_stub;
    }
}

/// Spreads under a roof, through its walls and out to its eaves, but only one block into a cliff.
void Cutaway::lift_roofs(const std::vector<Cell>& columns) {
    std::deque<std::pair<Cell, int>> waiting;
    for (const Cell column : columns) {
        waiting.emplace_back(column, 0);
    }
    for (; !waiting.empty(); waiting.pop_front()) {
        auto [column, distance] = waiting.front();
        const bool is_wall = plan_[column].kind == Floor::Kind::wall;
        // A wall beside a bed or a table is cut as low as the rest of the room's.
        column.y = is_wall ? std::min(column.y, plan_[column].level) : plan_[column].level;
        if (columns_[column].is_unroofed || columns_[column].top < column.y + wall_height || distance > room_reach) {
            continue;
        }
        columns_[column].is_unroofed = true;
        lower(column.above(wall_height), false);
        CellBox{column - Cell{1, 0, 1}, column + Cell{1, 0, 1}}.for_each([&, further = distance + 1](Cell next) {
            if (plan_.covers(next) &&
                (!is_wall || plan_[next].kind != Floor::Kind::wall || !columns_[next].is_massive)) {
                waiting.emplace_back(next, further);
            }
        });
    }
}

/// Cuts what stands between the eye and the floors to be seen, and returns the columns that this touched.
std::vector<Cell> Cutaway::clear_view(const Focus& focus) {
    ColumnGrid<int> seen(region_, Floor::far);
    for (const auto& [cell, is_main] : focus.anchors) {
        if (is_main || columns_[cell].is_unroofed) {
            seen[cell] = std::min(seen[cell], cell.y);
        }
    }
    // The height at which a line of sight passes through each column. It climbs one block for each diagonal step.
    ColumnGrid<int> sight(region_, Floor::far);
    const auto at = [](const ColumnGrid<int>& grid, Cell cell) { return grid.covers(cell) ? grid[cell] : Floor::far; };
    std::vector<Cell> touched;
    sight.for_each([&](Cell column) {
        const Floor& floor = plan_[column];
        const bool is_near = floor.steps <= room_reach / 2;
        if (is_near && columns_[column].is_unroofed) {
            seen[column] = std::min(seen[column], floor.level);
        }
        const Cell behind = column - Cell{1, 0, 1};
        const int height = std::min({at(seen, column - Cell{1, 0, 0}), at(seen, column - Cell{0, 0, 1}),
                                     at(seen, behind), at(sight, behind) + 1});
        sight[column] = height;
        if (columns_[column].top > height) {
            const bool is_step = floor.kind == Floor::Kind::ground && floor.level == height + 1;
            lower({column.x, is_step ? floor.level : height, column.z}, true);
            touched.push_back({column.x, floor.level, column.z});
        }
    });
    return touched;
}

void Cutaway::trim_region(const Focus& focus) {
    constexpr int deepest_hollow = 6;
    int lowest = region_.max.y;
    int highest = region_.min.y;
    for (const Anchor& anchor : focus.anchors) {
        lowest = std::min({lowest, anchor.cell.y, plan_[anchor.cell].level});
        highest = std::max(highest, anchor.cell.y);
    }
    region_.min.y = std::max(region_.min.y, lowest - deepest_hollow - 2);
    columns_.for_each([&](Cell column) {
        const Floor& floor = plan_[column];
        lowest = std::min(lowest, floor.steps < Floor::far ? floor.level : lowest);
        highest = std::max(highest, std::min(columns_[column].top + 1, columns_[column].cut));
    });
    region_.min.y = std::max(region_.min.y, lowest - 2);
    region_.max.y = std::min(region_.max.y, highest);
}

} // namespace mobwise
