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
    static constexpr std::size_t capacity = 65;

    static constexpr std::size_t hashes = 1024;

    /// Below `hashes`.
    static constexpr std::size_t hash_of(PackedCell cell) { return cell.bits() * 0x9E3779B97F4A7C15 >> 54; }

    std::size_t size() const { return end_ - first_; }
    std::int64_t dropped() const { return dropped_; }

    /// False if the report is lost to a full queue. A cell that is already waiting is not added, and not lost.
    bool add(Cell cell) {
        const PackedCell packed(cell);
        std::size_t& latest = latest_alike_[hash_of(packed)];
        for (std::size_t place = latest; place >= first_; place = entries_[place % ring].earlier_alike) {
            if (entries_[place % ring].cell == packed) {
                return true;
            }
        }
        if (size() == capacity) {
            ++dropped_;
            return false;
        }
        entries_[end_ % ring] = {packed, latest};
        latest = end_++;
        return true;
    }

    /// It must not be empty.
    PackedCell take() { return entries_[first_++ % ring].cell; }

private:
    static constexpr std::size_t ring = 128;

    /// Places count up from 1 for ever, so one before `first_` has been served.
    struct Entry {
        PackedCell cell;
        std::size_t earlier_alike = 0; ///< the place of the last cell before it with the same hash
    };

    std::array<Entry, ring> entries_;
    std::array<std::size_t, hashes> latest_alike_{};
    std::size_t first_ = 1;
    std::size_t end_ = 1;
    std::int64_t dropped_ = 0;
};

} // namespace mobwise
