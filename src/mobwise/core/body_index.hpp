#pragma once

#include "mobwise/core/geometry.hpp"

#include <span>
#include <vector>

namespace mobwise {

/// Finds the bodies near a place. Fill it afresh each tick: `clear`, `add` each, `build`. Then any thread may ask.
///
/// Bodies are sorted into columns of a square grid that wraps round, so its size follows their number and not how
/// far apart they are. Nothing is allocated once it has held as many.
class BodyIndex {
public:
    void clear() { added_.clear(); }
    /// `number` is the caller's name for the body. The position must lie within `limits::world`.
    void add(std::uint32_t number, Vec3 position) { added_.push_back({fine(position), number}); }
    void build();

    /// Calls `visit(number)` for every body whose position is in the box, and perhaps for some within an eighth of
    /// a block of it. The order depends only on the bodies and the order of adding them.
    template <typename Visit>
    void for_each_in(const Box& box, Visit&& visit) const {
        const CellBox wanted{fine(box.min), fine(box.max)};
        const auto scan = [&](unsigned first, unsigned end) {
            for (const Entry& entry : std::span(sorted_.data() + starts_[first], sorted_.data() + starts_[end])) {
                if (wanted.contains(entry.at)) {
                    visit(entry.number);
                }
            }
        };
        const unsigned side = mask_ + 1;
        const unsigned west = column(wanted.min.x) & mask_;
        const unsigned east = west + std::min(column(wanted.max.x) - column(wanted.min.x) + 1, side);
        const unsigned rows = std::min(column(wanted.max.z) - column(wanted.min.z) + 1, side);
        for (unsigned count = 0; count < rows; ++count) {
            const unsigned row = ((column(wanted.min.z) + count) & mask_) * side;
            scan(row + west, row + std::min(east, side));
            if (east > side) {
                scan(row, row + east - side);
            }
        }
    }

private:
    struct Entry {
        Cell at; ///< in sixteenths of a block
        std::uint32_t number;
    };

    /// Truncating is cheaper than flooring, and keeps the order of coordinates just as well.
    static Cell fine(Vec3 position) {
        return {static_cast<int>(position.x * 16), static_cast<int>(position.y * 16),
                static_cast<int>(position.z * 16)};
    }
    /// Columns are 4 blocks wide.
    static unsigned column(int sixteenths) { return static_cast<unsigned>(sixteenths >> 6); }

    std::vector<Entry> added_;
    std::vector<Entry> sorted_;
    std::vector<std::uint32_t> starts_{0, 0}; ///< of each column's entries, row after row
    unsigned mask_ = 0;
};

} // namespace mobwise
