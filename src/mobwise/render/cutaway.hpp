#pragma once

#include "mobwise/render/floor_plan.hpp"

namespace mobwise {

/// Which blocks to leave out so that the anchors show from the south-east. Roofs and treetops over them go whole,
/// walls in front of them are cut to stubs, the rock above a cave goes, and all else stays.
class Cutaway {
public:
    enum class Keep : std::uint8_t { nothing, stub, whole };

    Cutaway(Reader& reader, const Focus& focus);

    /// The focus's region, less the layers that are empty or deep under the floor.
    const CellBox& region() const { return region_; }

    /// The cell must be in the region's columns.
    Keep keep(Cell cell) const {
        const Column& column = columns_[cell];
        if (cell.y < column.cut || (column.bears_anchor && floors_.contains(PackedCell(cell).bits()))) {
            return Keep::whole;
        }
        return cell.y == column.cut && column.has_stub ? Keep::stub : Keep::nothing;
    }

private:
    struct Column {
        int top = 0;             ///< its highest block that hides anything
        int cut = Floor::far;    ///< the lowest y that is not kept whole
        bool is_massive = false; ///< that block is a full cube, as of a cliff and not of eaves or a tree
        bool has_stub = false;
        bool bears_anchor = false;
        bool is_unroofed = false;
    };

    void lower(Cell from, bool leave_stub);
    void lift_roofs(const std::vector<Cell>& columns);
    std::vector<Cell> clear_view(const Focus& focus);
    void trim_region(const Focus& focus);

    CellBox region_;
    FloorPlan plan_;
    ColumnGrid<Column> columns_;
    /// What anchors stand on, and doors that they pass, which stay even above a lower part of the trail.
    std::unordered_set<std::uint64_t> floors_;
};

} // namespace mobwise
