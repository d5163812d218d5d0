#include "mobwise/tactics/field.hpp"

namespace mobwise::tactics {

Field::Field(std::shared_ptr<const Tables> tables, int width, std::span<const std::uint8_t> terrains)
    : tables_(std::move(tables)), width_(width), height_(static_cast<int>(terrains.size()) / width),
      terrains_(static_cast<std::size_t>(height_ + 2) * stride()) {
    costs_.fill(std::vector<std::uint8_t>(cell_count()));
    openings_ = costs_;
    for (int index = 0; index < width_ * height_; ++index) {
        const int at = cell({index % width_, index / width_});
        terrains_[at] = terrains[index];
        const Terrain& ground = tables_->terrains[terrains[index]];
        for (std::size_t gait = 0; gait < gait_count; ++gait) {
            costs_[gait][at] = static_cast<std::uint8_t>(ground.cost[gait]);
            openings_[gait][at] = ground.cost[gait] > 0 ? 1 : 0;
        }
        if (ground.restores()) {
            restoring_cells_.push_back(at);
        }
    }
}

} // namespace mobwise::tactics
