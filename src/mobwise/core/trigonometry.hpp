// Minecraft's own trigonometry, to the last bit (docs/rules/movement.md, "Arithmetic").
// Angles are in degrees unless named radians. Yaw 0 faces +z and yaw 90 faces -x.
#pragma once

#include "mobwise/core/geometry.hpp"

#include <array>
#include <bit>
#include <numbers>

namespace mobwise {
namespace trigonometry {

struct Arc {
    double radians;
    double cosine;
};

/// One turn of the sine.
extern const std::array<float, 65536> sines;
/// The angles whose sines are 0/256 to 255/256.
extern const std::array<Arc, 256> arcs;

inline constexpr float radians_a_degree = 0.017453292f;
inline constexpr float steps_a_radian = 10430.378f;

inline float sine_at(float step) {
    return sines[static_cast<std::uint16_t>(static_cast<std::int64_t>(step))];
}

} // namespace trigonometry

inline float tcos_radians(float radians) {
    return trigonometry::sine_at(radians * trigonometry::steps_a_radian + 16384);
}

/// The sine, from the game's table.
inline float tsin(float degrees) {
    return trigonometry::sine_at(degrees * trigonometry::radians_a_degree * trigonometry::steps_a_radian);
}

inline float tcos(float degrees) {
    return tcos_radians(degrees * trigonometry::radians_a_degree);
}

/// The same direction in [-180, 180).
inline float wrap(float degrees) {
    // The remainder is slow, and below two turns the exact subtraction gives the same.
    if (const float size = std::abs(degrees); size >= 360) {
        degrees = size < 720 ? std::copysign(size - 360, degrees) : std::fmod(degrees, 360.0f);
    }
    if (degrees >= 180) {
        return degrees - 360;
    }
    return degrees < -180 ? degrees + 360 : degrees;
}

/// `from`, moved toward `to` the short way round by at most `limit`.
inline float ease(float from, float to, float limit) {
    return from + std::clamp(wrap(to - from), -limit, limit);
}

/// `ease`, brought back into [0, 360].
inline float turn(float from, float to, float limit) {
    const float eased = ease(from, to, limit);
    if (eased < 0) {
        return eased + 360;
    }
    return eased > 360 ? eased - 360 : eased;
}

/// The game's approximate `atan2`, in radians.
inline double angle(double y, double x) {
    const double square = x * x + y * y;
    const auto guess = std::bit_cast<double>(0x5FE6EB50C7B537AA - (std::bit_cast<std::int64_t>(square) >> 1));
    const double inverse_root = guess * (1.5 - 0.5 * square * guess * guess);
    const double low = std::min(std::abs(x), std::abs(y)) * inverse_root;
    const double high = std::max(std::abs(x), std::abs(y)) * inverse_root;

    // Adding 2^44 rounds to the nearest 256th, and leaves their number in the lowest bits.
    const double biased = low + 0x1p44;
    const trigonometry::Arc& arc = trigonometry::arcs[std::bit_cast<std::uint64_t>(biased) & 255];
    const double rest = low * arc.cosine - high * (biased - 0x1p44);
    double radians = arc.radians + (6 + rest * rest) * rest * 0.16666666666666666;
    if (std::abs(y) > std::abs(x)) {
        radians = std::numbers::pi / 2 - radians;
    }
    if (x < 0) {
        radians = std::numbers::pi - radians;
    }
    return y < 0 ? -radians : radians;
}

/// `angle` in degrees. The game's factor is not quite 180 / pi.
inline float deg(double y, double x) {
    return static_cast<float>(angle(y, x) * 57.2957763671875);
}

/// The yaw that faces along the offset.
inline float heading(Vec3 offset) {
    return deg(offset.z, offset.x) - 90;
}

/// Of length 1, or zero for a vector shorter than 1e-5.
inline Vec3 unit(Vec3 vector) {
    const double length = vector.length();
    return length < 1e-5f ? Vec3{} : Vec3{vector.x / length, vector.y / length, vector.z / length};
}

} // namespace mobwise
