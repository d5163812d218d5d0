#include "mobwise/village/site.hpp"

#include <climits>

namespace mobwise {

void VillageSite::blocks_changed(const CellBox& box) {
    roofs_.clear();
    doors_.forget(box);
}

int VillageSite::find_roof(Cell column) {
    const CellBox bounds = world_.bounds();
    if (!bounds.contains({column.x, bounds.max.y, column.z})) {
        return INT_MIN;
    }
    reader_.open(world_);
    for (Cell cell{column.x, bounds.max.y, column.z}; cell.y >= bounds.min.y; --cell.y) {
        if (flags_.has(reader_.id(cell), VillageFlag::shade)) {
            return cell.y;
        }
    }
    return INT_MIN;
}

bool VillageSite::sees_sky(Cell cell) {
    const std::uint64_t key = PackedCell::spread({cell.x, 0, cell.z});
    auto roof = roofs_.find(key);
    if (roof == roofs_.end()) {
        roof = roofs_.emplace(key, find_roof(cell)).first;
    }
    return cell.y > roof->second;
}

SkyCount VillageSite::count_sky(Cell door) {
    constexpr int reach = 5;
    const StateId state = id(door);
    // Asking for a flag is what gets a door of a newer wood reported.
    flags_.has(state, VillageFlag::shade);
    const std::string_view facing = world_.registry().property(state, "facing");
    SkyCount count{facing == "east" || facing == "west" ? Cell{1, 0, 0} : Cell{0, 0, 1}};
    Cell offset;
    for (int step = 0; step < reach; ++step) {
        offset = offset + count.axis;
        count.ahead += sees_sky(door + offset) ? 1 : 0;
        count.behind += sees_sky(door - offset) ? 1 : 0;
    }
    return count;
}

void VillageSite::find_doors(const CellBox& box, std::vector<Cell>& cells) {
    reader_.open(world_);
    doors_.find(reader_, box, cells);
}

} // namespace mobwise
