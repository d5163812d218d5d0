#pragma once

#include "mobwise/core/packed_cell.hpp"
#include "mobwise/core/random.hpp"

#include <array>

namespace mobwise {

/// Ticks from one of a villager's reports to its next.
inline int draw_report_interval(JavaRandom& own) {
    return 70 + own.next_int(50);
}

/// The cells that villagers have reported and that the manager has yet to search round, oldest first.
class ReportQueue {
public:
    /// One more than the game means to hold.
    static constexpr unsigned capacity = 65;

    unsigned size() const { return end_ - first_; }
    std::int64_t dropped() const { return dropped_; }

    /// False if the report is lost to a full queue. A cell that is already waiting is not added, and not lost.
    bool add(Cell cell) {
        const PackedCell packed(cell);
        for (unsigned place = first_; place != end_; ++place) {
            if (cells_[place % ring] == packed) {
                return true;
            }
        }
        if (size() == capacity) {
            ++dropped_;
            return false;
        }
        cells_[end_++ % ring] = packed;
        return true;
    }

    /// It must not be empty.
    PackedCell take() { return cells_[first_++ % ring]; }

private:
    static constexpr unsigned ring = 128;

    std::array<PackedCell, ring> cells_;
    unsigned first_ = 0;
    unsigned end_ = 0;
    std::int64_t dropped_ = 0;
};

} // namespace mobwise
