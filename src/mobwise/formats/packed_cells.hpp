#pragma once

#include "mobwise/formats/palette.hpp"

namespace mobwise {

/// Indexes of a fixed width in big-endian longs, each long filled from its low end.
class PackedCells final : public CellIndexes {
public:
    enum class Packing : std::uint8_t {
        straddling, ///< an index may start in one long and end in the next
        padded,     ///< bits too few for another index are left unused
    };

    static constexpr unsigned widest = 32;

    /// The fewest bits that tell a palette's entries apart, but at least `least`.
    static unsigned bits_for(std::size_t palette_size, unsigned least);
    static std::size_t longs_for(std::size_t cells, unsigned bits, Packing packing);

    /// The caller has checked the length against `longs_for`.
    PackedCells(ByteSpan longs, unsigned bits, Packing packing) : longs_(longs), bits_(bits), packing_(packing) {}

    void decode(std::size_t first, std::span<const StateId> table, std::span<StateId> out) const override;

private:
    std::uint64_t long_at(std::size_t index) const { return load<std::uint64_t>(&longs_[index * 8]); }
    std::uint64_t bits_from(std::size_t first_bit) const;

    ByteSpan longs_;
    unsigned bits_;
    Packing packing_;
};

} // namespace mobwise
