#pragma once

#include "mobwise/core/packed_cell.hpp"
#include "mobwise/world/world.hpp"

#include <cassert>
#include <vector>

namespace mobwise {

/// How a packed cell finds its section in a table of recent ones, and its place in that section.
namespace addressing {

inline constexpr std::uint64_t within_section = PackedCell::spread({15, 15, 15});
inline constexpr std::size_t slots = 1024;
/// Not the tag of any section.
inline constexpr std::uint64_t no_tag = 1;

constexpr std::uint64_t tag(PackedCell cell) {
    return cell.bits() & ~within_section;
}

/// x + 16 z + 256 y in sections, by one multiplication: sections near one another never share a slot.
constexpr std::size_t slot(std::uint64_t section_tag) {
    return section_tag * (1ULL << 50 | 1ULL << (54 - PackedCell::z_shift) | 1ULL << (58 - PackedCell::y_shift)) >> 54;
}

/// `index_in_section`, by one multiplication.
constexpr std::size_t index(PackedCell cell) {
    return (cell.bits() & within_section) *
               (1ULL << 52 | 1ULL << (56 - PackedCell::z_shift) | 1ULL << (60 - PackedCell::y_shift)) >>
           52;
}

/// Whether all 26 neighbours of the cell lie in its section.
constexpr bool is_interior(PackedCell cell) {
    return tag(cell + Cell{-1, -1, -1}) == tag(cell + Cell{1, 1, 1});
}

/// What an offset adds to an index, while both cells lie in one section.
constexpr std::ptrdiff_t index_offset(Cell offset) {
    return (offset.y * section_side + offset.z) * section_side + offset.x;
}

} // namespace addressing

/// One thread's way to read a world without locks. It pins the sections that it has lately read.
///
/// Keep one and `open` it again for each piece of work: that costs nothing unless the world has changed, and is
/// required after an edit. Cells must lie within 16 of `limits::world`.
class Reader {
public:
    Reader();
    explicit Reader(const World& world) : Reader() { open(world); }

    void open(const World& world) {
        if (revision_ != world.revision() || !displaced_.empty() || world.budget()->is_exceeded()) {
            reopen(world);
        }
    }

    const World& world() const { return *world_; }
    const BlockRegistry& registry() const { return world_->registry(); }

    StateId id(PackedCell cell) { return blocks_around(cell).states[addressing::index(cell)]; }
    StateId id(Cell cell) { return id(PackedCell(cell)); }
    const BlockState& at(PackedCell cell) { return states_[static_cast<std::size_t>(id(cell))]; }
    const BlockState& at(Cell cell) { return at(PackedCell(cell)); }

    /// The blocks of the cell's section, good until the next read.
    const SectionBlocks& blocks_around(PackedCell cell) {
        assert(revision_ == world_->revision() && "open the reader again after an edit");
        const std::uint64_t tag = addressing::tag(cell);
        const std::size_t slot = addressing::slot(tag);
        if (tags_[slot] != tag) [[unlikely]] {
            fetch(cell);
        }
        return *blocks_[slot];
    }

    /// Calls `use(index, state)` for the cells at those offsets, none more than one on any axis, until it returns
    /// false.
    template <std::size_t Count, typename Use>
    [[gnu::always_inline]] void for_neighbours(PackedCell cell, const std::array<Cell, Count>& offsets, Use&& use) {
        const auto each = [&](auto read) __attribute__((always_inline)) {
#pragma GCC unroll 26
            for (std::size_t index = 0; index < Count; ++index) {
                if (!use(index, states_[static_cast<std::size_t>(read(offsets[index]))])) {
                    break;
                }
            }
        };
        if (addressing::is_interior(cell)) {
            const StateId* centre = &blocks_around(cell).states[addressing::index(cell)];
            each([&](Cell offset) { return centre[addressing::index_offset(offset)]; });
        } else {
            each([&](Cell offset) { return id(cell + offset); });
        }
    }

    /// Reads up a column, faster than cell by cell.
    class Column {
    public:
        Column(Reader& reader, PackedCell lowest) : reader_(reader), cell_(lowest) { look_up(); }

        PackedCell cell() const { return cell_; }
        const BlockState& state() const { return reader_.states_[static_cast<std::size_t>(blocks_->states[index_])]; }

        /// Other reads may come between two steps, if they are of nearby cells.
        const BlockState& step_up() {
            cell_ = cell_.above();
            index_ += addressing::index_offset({0, 1, 0});
            if (index_ >= section_cells) [[unlikely]] {
                look_up();
            }
            return state();
        }

    private:
        void look_up() {
            blocks_ = &reader_.blocks_around(cell_);
            index_ = addressing::index(cell_);
        }

        Reader& reader_;
        PackedCell cell_;
        const SectionBlocks* blocks_;
        std::size_t index_;
    };

    /// The cell's section, pinned until the next `open`.
    const Section& keep(PackedCell cell);

    /// False only if no cell of the box holds any of the content.
    bool may_hold(const CellBox& box, Content any) {
        for (int y = box.min.y; y <= box.max.y; y = (y | 15) + 1) {
            const int top = std::min(box.max.y, y | 15);
            for (int z = box.min.z; z <= box.max.z; z = (z | 15) + 1) {
                for (int x = box.min.x; x <= box.max.x; x = (x | 15) + 1) {
                    if (blocks_around(PackedCell({x, y, z})).may_hold(any, y & 15, top & 15)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /// `may_hold` for a cell and its 26 neighbours.
    bool may_hold_around(PackedCell cell, Content any) {
        if (!addressing::is_interior(cell)) {
            return may_hold_across_sections(cell, any);
        }
        const auto& planes = blocks_around(cell).planes;
        const std::size_t plane = addressing::index(cell) / (section_cells / section_side);
        return ((planes[plane - 1] | planes[plane] | planes[plane + 1]) & static_cast<std::uint8_t>(any)) != 0;
    }

    /// The light kept for the cell's column, good until the next call. Read light through light.hpp.
    LightColumn& light_column(Cell cell) {
        const std::size_t slot = light_slot(cell);
        if (slot >= light_pins_.size() || light_pins_[slot].key != LightStore::key(cell)) [[unlikely]] {
            fetch_light(cell);
        }
        return *light_pins_[slot].column;
    }

    /// Whether the chunk of the cell's column exists.
    bool is_loaded(Cell cell);

private:
    struct Pin {
        std::shared_ptr<const Section> section;
        bool kept = false;
    };

    struct LightPin {
        std::uint64_t key = std::uint64_t{1} << 63; ///< not that of any column
        std::shared_ptr<LightColumn> column;
    };

    static constexpr std::size_t light_slots = 1024;
    static constexpr std::size_t light_slot(Cell cell) {
        return static_cast<std::size_t>((cell.z >> 4 & 31) << 5 | (cell.x >> 4 & 31));
    }

    void reopen(const World& world);
    void fetch_light(Cell cell);
    void fetch(PackedCell cell);
    bool may_hold_across_sections(PackedCell cell, Content any);

    std::array<std::uint64_t, addressing::slots> tags_;
    std::array<const SectionBlocks*, addressing::slots> blocks_;
    const BlockState* states_ = nullptr;
    const World* world_ = nullptr;
    std::uint64_t revision_ = 0;
    std::vector<Pin> pins_;
    std::vector<std::uint16_t> filled_slots_;
    /// Kept sections that have lost their slot.
    std::vector<std::shared_ptr<const Section>> displaced_;
    std::vector<LightPin> light_pins_; ///< empty until light is read
    std::vector<std::uint16_t> filled_light_slots_;
};

} // namespace mobwise
