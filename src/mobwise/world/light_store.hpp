// Where a world keeps the light worked out so far. Read it through light.hpp.
#pragma once

#include "mobwise/core/memory.hpp"
#include "mobwise/world/section_source.hpp"

#include <unordered_map>
#include <unordered_set>

namespace mobwise {

class World;

/// Blocks. No light depends on a block farther away than this, except that sky light depends on all that is overhead.
inline constexpr int light_range = 15;

enum class LightKind : std::uint8_t { sky, block };

/// One kind of light in one section.
class SectionLight {
public:
    int at(Cell cell) const { return pairs_[index_in_section(cell) / 2] >> shift(cell) & 15; }
    /// Once for each cell.
    void set(Cell cell, int level) {
        pairs_[index_in_section(cell) / 2] |= static_cast<std::uint8_t>(level << shift(cell));
    }

private:
    static int shift(Cell cell) { return (cell.x & 1) * 4; }

    std::array<std::uint8_t, section_cells / 2> pairs_{};
};

/// The light of a stack of sections. Any thread may fill it: all would store the same.
class LightColumn {
public:
    /// Of the stack that holds `cell`.
    LightColumn(const World& world, Cell cell);
    LightColumn(const LightColumn&) = delete;
    LightColumn& operator=(const LightColumn&) = delete;
    ~LightColumn() { forget(); }

    /// The lowest y above the cell's x and z that has full sky light; far below the world if nothing is in the way.
    int sky_floor(Cell cell) const { return sky_floors_[index_in_section({cell.x, 0, cell.z})]; }

    /// The nearest y that has a section here. Light is the same from there on, up or down.
    int clamp(int y) const { return std::clamp(y, lowest_, highest_); }

    /// Null if it is not worked out.
    const SectionLight* find(LightKind kind, int y) const {
        return sections_[slot(kind, y)].load(std::memory_order_acquire);
    }
    /// Null stands for darkness.
    const SectionLight& store(LightKind kind, int y, std::unique_ptr<SectionLight> light);

    void forget(LightKind kind, int low, int high);
    void forget();
    /// Brings the sky floors up to date with an edit. Returns the lowest y whose view of the sky may have changed.
    int resurvey(const World& world, const CellBox& changed);

private:
    std::size_t slot(LightKind kind, int y) const {
        return static_cast<std::size_t>((y >> 4) - (lowest_ >> 4)) * 2 + static_cast<std::size_t>(kind);
    }
    /// Finds the sky floors of places in a plane, which are known to be open above `top`.
    void survey(const World& world, std::vector<std::uint8_t> places, int top);

    std::array<std::int16_t, section_side * section_side> sky_floors_{};
    Cell corner_;
    int lowest_;
    int highest_;
    std::vector<std::atomic<const SectionLight*>> sections_;
    MemoryCharge charge_;
};

/// A world's light columns.
class LightStore {
public:
    /// The same for all the cells of a column.
    static constexpr std::uint64_t key(Cell cell) {
        return std::uint64_t{static_cast<std::uint32_t>(cell.x >> 4)} << 32 | static_cast<std::uint32_t>(cell.z >> 4);
    }

    /// Made on first use, from any thread. It stays in memory while the pointer is held.
    std::shared_ptr<LightColumn> column(const World& world, Cell cell);

    /// For a view: notes that light near the changed cells is no longer its base's. Returns whether that is news.
    bool diverge(const CellBox& changed);
    bool has_diverged(Cell cell) const { return diverged_.contains(key(cell)); }

    /// Forgets what depends on cells that have just changed. Exclusive.
    void spoil(const World& world, const CellBox& changed);
    /// Drops the columns whose light depends on the cells, and reads no block. Exclusive.
    void drop_around(const CellBox& changed);
    /// Exclusive.
    void forget();
    /// Drops columns that nobody holds, while the budget wants more back.
    void shed(const MemoryBudget& budget);

private:
    std::shared_ptr<LightColumn> find(Cell cell);

    std::unordered_set<std::uint64_t> diverged_;
    std::mutex mutex_;
    std::unordered_map<std::uint64_t, std::shared_ptr<LightColumn>> columns_;
};

} // namespace mobwise
