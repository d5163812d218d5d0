// Cells stored as indexes, and the table that turns those into states.
#pragma once

#include "mobwise/formats/file_notes.hpp"
#include "mobwise/formats/state_upgrade.hpp"
#include "mobwise/world/section_source.hpp"

namespace mobwise {

/// What an index that its palette lacks is decoded as. No world ever holds it: see `replace_missing_states`.
inline constexpr StateId missing_state{0xFFFF};

/// Turns each `missing_state` into stone, and says whether there was one.
bool replace_missing_states(SectionStates& states);

/// A run of cells as a format packs them.
class CellIndexes {
public:
    virtual ~CellIndexes() = default;

    /// Looks up the cells from `first` on. `table` has more than 256 entries, and its last serves for any index past
    /// it.
    virtual void decode(std::size_t first, std::span<const StateId> table, std::span<StateId> out) const = 0;
    /// What it holds besides the file's bytes.
    virtual std::size_t own_bytes() const { return 0; }
};

/// Every cell is the palette's first entry.
class UniformCells final : public CellIndexes {
public:
    void decode(std::size_t /*first*/, std::span<const StateId> table, std::span<StateId> out) const override {
        std::ranges::fill(out, table[0]);
    }
};

class Palette {
public:
    Palette() : table_(byte_values + 1, missing_state) {}

    /// From a list of state compounds, each put through `upgrade(const StoredState&)`.
    template <typename Upgrade>
    static Palette of_list(const nbt::Tag& list, Upgrade&& upgrade) {
        Palette palette;
        std::int64_t index = 0;
        list.for_each([&](const nbt::Tag& entry) {
            const StoredState stored = StoredState::of_tag(entry);
            palette.set(index++, upgrade(stored), stored.name);
        });
        return palette;
    }

    /// Throws `Damage` for an index out of all range. `name` is reported if the state is a stand-in.
    void set(std::int64_t index, UpgradedState upgraded, std::string_view name);

    /// As `CellIndexes::decode` wants it.
    std::span<const StateId> table() const { return table_; }

    /// Counts the stand-ins among `count` cells. Costs nothing if the palette has none.
    std::vector<UnknownBlock> count_unknown(const CellIndexes& cells, std::size_t count) const;

private:
    static constexpr std::size_t byte_values = 256;

    std::vector<StateId> table_;
    std::vector<std::pair<std::size_t, UnknownBlock>> unknown_; ///< by index
};

} // namespace mobwise
