// Blocks as 1.12 and older stored them (docs/rules/formats.md, "Legacy ids").
#pragma once

#include "mobwise/formats/palette.hpp"

namespace mobwise {

struct LegacyState {
    std::uint16_t key;      ///< id x 16 + data
    std::string_view state; ///< as 1.13 spells it
};

struct LegacyName {
    std::string_view name;
    std::uint8_t id;
};

// From data/legacy_blocks.json.gz, in order of key and of name.
std::span<const LegacyState> legacy_states();
std::span<const LegacyName> legacy_names();

/// For a 1.12 name with properties, such as `stone[variant=granite]`.
UpgradedState upgrade_legacy_name(const StoredState& stored, const StateUpgrader& upgrader);

/// Cells whose index is id x 16 + data.
class LegacyCells final : public CellIndexes {
public:
    struct Arrays {
        ByteSpan ids;
        ByteSpan data;      ///< a byte or half a byte for each id
        ByteSpan high_bits; ///< half a byte for each id; only mods need them
        bool high_bits_start_high = false;
    };
    /// The names that a file gives its ids, which override the standard ones.
    using Names = std::map<unsigned, std::string_view>;

    /// Throws `Damage` unless the arrays have `count` cells.
    LegacyCells(const Arrays& arrays, std::size_t count);

    /// Of the ids that occur. An unknown one without a name is called by its number.
    Palette palette(const StateUpgrader& upgrader, const Names& names = {}) const;
    void decode(std::size_t first, std::span<const StateId> table, std::span<StateId> out) const override;

private:
    unsigned id_at(std::size_t cell) const;

    Arrays arrays_;
};

} // namespace mobwise
