#pragma once

#include "mobwise/core/geometry.hpp"

#include <cstdint>

namespace mobwise {

/// A cell in one word, for inner loops: a step to a neighbour is one addition.
/// x and z have 26 bits and y has 12, which covers `limits::world`.
class PackedCell {
public:
    static constexpr int z_shift = 26;
    static constexpr int y_shift = 52;

    /// Leaves it unset, so that arrays of records cost nothing to make.
    PackedCell() = default;
    constexpr explicit PackedCell(Cell cell) : bits_(spread(cell + Cell{xz_bias, y_bias, xz_bias})) {}

    constexpr std::uint64_t bits() const { return bits_; }
    constexpr int x() const { return static_cast<int>(bits_ & xz_mask) - xz_bias; }
    constexpr int y() const { return static_cast<int>(bits_ >> y_shift) - y_bias; }
    constexpr int z() const { return static_cast<int>((bits_ >> z_shift) & xz_mask) - xz_bias; }
    constexpr Cell cell() const { return {x(), y(), z()}; }

    constexpr PackedCell above(int layers = 1) const { return *this + Cell{0, layers, 0}; }
    constexpr PackedCell below(int layers = 1) const { return *this + Cell{0, -layers, 0}; }

    /// Adds an offset that has been `spread` beforehand.
    constexpr PackedCell plus_spread(std::uint64_t offset) const {
        PackedCell sum = *this;
        sum.bits_ += offset;
        return sum;
    }

    friend constexpr PackedCell operator+(PackedCell cell, Cell offset) { return cell.plus_spread(spread(offset)); }
    friend constexpr bool operator==(PackedCell, PackedCell) = default;

    /// What an offset adds to the bits.
    static constexpr std::uint64_t spread(Cell offset) {
        return static_cast<std::uint64_t>(offset.x) + (static_cast<std::uint64_t>(offset.z) << z_shift) +
               (static_cast<std::uint64_t>(offset.y) << y_shift);
    }

private:
    static constexpr int xz_bias = 1 << 25;
    static constexpr int y_bias = 1 << 11;
    static constexpr std::uint64_t xz_mask = (1U << z_shift) - 1;

    std::uint64_t bits_;
};

} // namespace mobwise
