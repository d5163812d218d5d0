#pragma once

#include <cstdint>

namespace mobwise {

/// The generator of `java.util.Random`, which every Minecraft mob owns one of.
class JavaRandom {
public:
    constexpr explicit JavaRandom(std::int64_t seed = 0)
        : state_((static_cast<std::uint64_t>(seed) ^ multiplier) & state_mask) {}

    /// From 0 to `bound` - 1; `bound` must be positive.
    constexpr int next_int(int bound) {
        const auto range = static_cast<std::uint32_t>(bound);
        if ((range & (range - 1)) == 0) {
            return static_cast<int>((std::uint64_t{range} * bits(31)) >> 31);
        }
        while (true) {
            const std::uint32_t drawn = bits(31);
            const std::uint32_t value = drawn % range;
            if (drawn - value + range - 1 < (1U << 31)) {
                return static_cast<int>(value);
            }
        }
    }

    /// In [0, 1).
    constexpr float next_float() { return static_cast<float>(bits(24)) * 0x1p-24f; }

    /// In [0, 1).
    constexpr double next_double() {
        const std::uint64_t high = bits(26);
        return static_cast<double>((high << 27) + bits(27)) * 0x1p-53;
    }

    friend constexpr bool operator==(JavaRandom, JavaRandom) = default;

private:
    static constexpr std::uint64_t multiplier = 0x5DEECE66D;
    static constexpr std::uint64_t state_mask = (std::uint64_t{1} << 48) - 1;

    constexpr std::uint32_t bits(int count) {
        state_ = (state_ * multiplier + 11) & state_mask;
        return static_cast<std::uint32_t>(state_ >> (48 - count));
    }

    std::uint64_t state_;
};

} // namespace mobwise
