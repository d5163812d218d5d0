#include "mobwise/formats/packed_cells.hpp"

#include <algorithm>

namespace mobwise {

unsigned PackedCells::bits_for(std::size_t palette_size, unsigned least) {
    return std::max(least, static_cast<unsigned>(std::bit_width(std::max<std::size_t>(palette_size, 1) - 1)));
}

std::size_t PackedCells::longs_for(std::size_t cells, unsigned bits, Packing packing) {
    const std::size_t per_long = 64 / bits;
    return packing == Packing::padded ? (cells + per_long - 1) / per_long : (cells * bits + 63) / 64;
}

inline std::uint64_t PackedCells::bits_from(std::size_t first_bit) const {
    const std::size_t index = first_bit / 64;
    const std::size_t shift = first_bit % 64;
    const bool has_more = shift != 0 && (index + 1) * 8 < longs_.size();
    return long_at(index) >> shift | (has_more ? long_at(index + 1) << (64 - shift) : 0);
}

void PackedCells::decode(std::size_t first, std::span<const StateId> table, std::span<StateId> out) const {
    const unsigned bits = bits_;
    const std::size_t per_long = 64 / bits;
    const std::uint64_t mask = (std::uint64_t{1} << bits) - 1;
    const std::uint64_t last = table.size() - 1;
    const bool padded = packing_ == Packing::padded;
    std::size_t next_long = padded ? first / per_long : 0;
    std::size_t skipped = padded ? first % per_long : 0;
    while (!out.empty()) {
        std::uint64_t word = padded ? long_at(next_long++) >> (skipped * bits) : bits_from(first * bits);
        const std::span run = out.first(std::min(out.size(), per_long - skipped));
        // A run of one index reads the same when shifted along by one.
        if (((word ^ word >> bits) & ((std::uint64_t{1} << (run.size() - 1) * bits) - 1)) == 0) {
            std::ranges::fill(run, table[std::min(word & mask, last)]);
        } else if (mask <= last) {
#pragma GCC unroll 8
            for (StateId& state : run) {
                state = table[word & mask];
                word >>= bits;
            }
        } else {
            for (StateId& state : run) {
                state = table[std::min(word & mask, last)];
                word >>= bits;
            }
        }
        out = out.subspan(run.size());
        first += run.size();
        skipped = 0;
    }
}

} // namespace mobwise
