#pragma once

#include "mobwise/core/packed_cell.hpp"

#include <array>
#include <memory>
#include <unordered_map>

namespace mobwise {

/// A value for every cell, zero at first. Floods touch cells side by side, so it keeps them in bricks of 8 x 8 x 8.
template <typename Value>
class CellMap {
public:
    /// The reference stays good.
    Value& operator[](PackedCell cell) {
        const std::uint64_t tag = cell.bits() & ~within_brick;
        Recent& recent = recent_[tag * 0x9E3779B97F4A7C15 >> (64 - recent_bits)];
        if (recent.tag != tag) [[unlikely]] {
            recent = {tag, fetch(tag)};
        }
        const std::uint64_t bits = cell.bits();
        return (*recent.brick)[(bits & 7) | (bits >> (PackedCell::z_shift - 3) & 070) |
                               (bits >> (PackedCell::y_shift - 6) & 0700)];
    }
    Value& operator[](Cell cell) { return (*this)[PackedCell(cell)]; }

private:
    using Brick = std::array<Value, 512>;
    struct Recent {
        std::uint64_t tag = 1; ///< not that of any brick
        Brick* brick = nullptr;
    };

    static constexpr std::uint64_t within_brick = PackedCell::spread({7, 7, 7});
    static constexpr int recent_bits = 10;

    [[gnu::noinline]] Brick* fetch(std::uint64_t tag) { return &bricks_[tag]; }

    std::unordered_map<std::uint64_t, Brick> bricks_;
    std::array<Recent, 1 << recent_bits> recent_;
};

} // namespace mobwise
