#pragma once

#include "mobwise/core/geometry.hpp"

#include <vector>

namespace mobwise {

/// A value for each square of `stride` by `stride` columns of a region. Any cell of a square names it.
template <typename Value>
class ColumnGrid {
public:
    explicit ColumnGrid(const CellBox& region, const Value& initial = {}, int stride = 1)
        : region_(region), stride_(stride), width_((region.size().x + stride - 1) / stride),
          depth_((region.size().z + stride - 1) / stride),
          values_(static_cast<std::size_t>(width_) * static_cast<std::size_t>(depth_), initial) {}

    const CellBox& region() const { return region_; }
    int stride() const { return stride_; }
    int width() const { return width_; }
    int depth() const { return depth_; }

    bool covers(Cell cell) const { return region_.contains({cell.x, region_.min.y, cell.z}); }
    Value& operator[](Cell cell) { return values_[index(cell)]; }
    const Value& operator[](Cell cell) const { return values_[index(cell)]; }

    /// The north-west column of the cell's square, at the cell's height.
    Cell snapped(Cell cell) const {
        return {cell.x - (cell.x - region_.min.x) % stride_, cell.y, cell.z - (cell.z - region_.min.z) % stride_};
    }

    /// Calls `visit(Cell)` with the north-west column of each square, row by row from the north.
    template <typename Visit>
    void for_each(Visit&& visit) const {
        for (int z = region_.min.z; z <= region_.max.z; z += stride_) {
            for (int x = region_.min.x; x <= region_.max.x; x += stride_) {
                visit(Cell{x, region_.min.y, z});
            }
        }
    }

    /// Calls `visit(Cell)` for the squares that share a side with the cell's.
    template <typename Visit>
    void for_each_beside(Cell cell, Visit&& visit) const {
        for (const Cell step : {Cell{-stride_, 0, 0}, {stride_, 0, 0}, {0, 0, -stride_}, {0, 0, stride_}}) {
            if (covers(cell + step)) {
                visit(cell + step);
            }
        }
    }

private:
    std::size_t index(Cell cell) const {
        const Cell offset = cell - region_.min;
        const int at = stride_ == 1 ? offset.z * width_ + offset.x : offset.z / stride_ * width_ + offset.x / stride_;
        return static_cast<std::size_t>(at);
    }

    CellBox region_;
    int stride_;
    int width_;
    int depth_;
    std::vector<Value> values_;
};

} // namespace mobwise
