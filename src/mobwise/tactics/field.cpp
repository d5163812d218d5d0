#include "mobwise/tactics/field.hpp"

namespace mobwise::tactics {

Field::Field(std::shared_ptr<const Tables> tables, int width, std::span<const std::uint8_t> terrains)
    : tables_(std::move(tables)), width_(width), height_(static_cast<int>(terrains.size()) / width),
      terrains_(static_cast<std::size_t>(height_ + 2) * stride()) {
    tolls_.fill(std::vector<int>(cell_count(), impassable));
    for (int index = 0; index < width_ * height_; ++index) {
        const int at = cell({index % width_, index / width_});
        terrains_[at] = terrains[index];
        const Terrain& ground = tables_->terrains[terrains[index]];
        for (std::size_t gait = 0; gait < gait_count; ++gait) {
            tolls_[gait][at] = ground.cost[gait] > 0 ? -ground.cost[gait] : impassable;
        }
        if (ground.restores()) {
            restoring_cells_.push_back(at);
        }
    }
}

} // namespace mobwise::tactics
