#pragma once

#include "mobwise/tactics/tables.hpp"

#include <span>

namespace mobwise::tactics {

/// The terrain map, which never changes. Cells are numbered in reading order, with a solid border round them so that
/// every cell has four neighbours.
class Field {
public:
    /// `terrains` are indexes into the tables, row by row.
    Field(std::shared_ptr<const Tables> tables, int width, std::span<const std::uint8_t> terrains);

    const Tables& tables() const { return *tables_; }
    int width() const { return width_; }
    int height() const { return height_; }
    /// With the border.
    std::size_t cell_count() const { return terrains_.size(); }
    int stride() const { return width_ + 1; }
    /// To a cell's neighbours, in compass order.
    std::array<int, 4> steps() const { return {-stride(), 1, stride(), -1}; }

    bool holds(Spot spot) const { return spot.x >= 0 && spot.y >= 0 && spot.x < width_ && spot.y < height_; }
    int cell(Spot spot) const { return (spot.y + 1) * stride() + spot.x; }
    Spot spot(int cell) const { return {cell % stride(), cell / stride() - 1}; }
    const Terrain& terrain(Spot spot) const { return tables_->terrains[terrains_[cell(spot)]]; }
    /// Of entering each cell; 0 is impassable.
    const std::vector<std::uint8_t>& costs(Gait gait) const { return costs_[static_cast<std::size_t>(gait)]; }
    /// 1 for each cell that can be entered, else 0: what a flood starts from.
    const std::vector<std::uint8_t>& openings(Gait gait) const { return openings_[static_cast<std::size_t>(gait)]; }
    std::span<const int> restoring_cells() const { return restoring_cells_; }

private:
    std::shared_ptr<const Tables> tables_;
    int width_;
    int height_;
    std::vector<std::uint8_t> terrains_;
    std::array<std::vector<std::uint8_t>, gait_count> costs_;
    std::array<std::vector<std::uint8_t>, gait_count> openings_;
    std::vector<int> restoring_cells_;
};

} // namespace mobwise::tactics
