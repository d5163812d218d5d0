#pragma once

#include <array>
#include <cstdint>

namespace mobwise {

struct Color {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    /// From 0xRRGGBB.
    static constexpr Color of(std::uint32_t rgb) {
        return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
                static_cast<std::uint8_t>(rgb)};
    }

    /// `share` of the way, from 0 to 1, to the other.
    constexpr Color mixed(Color other, double share) const {
        const int weight = static_cast<int>(share * 256);
        const auto mix = [weight](int a, int b) { return static_cast<std::uint8_t>(a + ((b - a) * weight >> 8)); };
        return {mix(red, other.red), mix(green, other.green), mix(blue, other.blue)};
    }

    friend constexpr bool operator==(Color, Color) = default;
};

/// Okabe and Ito's colours, which stay apart under the common kinds of colour blindness.
namespace palette {

inline constexpr Color blue = Color::of(0x0072b2);
inline constexpr Color vermilion = Color::of(0xd55e00);
inline constexpr Color yellow = Color::of(0xf0e442);
inline constexpr Color purple = Color::of(0xcc79a7);
inline constexpr Color sky = Color::of(0x56b4e9);
inline constexpr Color orange = Color::of(0xe69f00);
inline constexpr Color green = Color::of(0x009e73);
/// For several series, those that stand out best from terrain first.
inline constexpr std::array series{blue, vermilion, yellow, purple, sky, orange, green};

inline constexpr Color ink = Color::of(0x22272e);
inline constexpr Color faint_ink = Color::of(0x555c69);
inline constexpr Color paper = Color::of(0xf7f6f2);
inline constexpr Color white = Color::of(0xffffff);

} // namespace palette
} // namespace mobwise
