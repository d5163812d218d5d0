// The arithmetic of docs/rules/wildlife.md. Units are blocks, seconds and radians.
#pragma once

#include "mobwise/core/trigonometry.hpp"

namespace mobwise::wildlife {

/// Seconds in a step.
inline constexpr double dt = 0.05;

/// The first step that is not before the time.
constexpr int step_at(double seconds) {
    return -floor_int(1e-6 - seconds / dt);
}

constexpr double sat(double value) {
    return std::clamp(value, 0.0, 1.0);
}

constexpr Vec3 up(double height) {
    return {0, height, 0};
}

constexpr Vec3 flat(Vec3 vector) {
    return {vector.x, 0, vector.z};
}

constexpr double dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

/// Flat, and a quarter turn to the right.
constexpr Vec3 right_of(Vec3 direction) {
    return {-direction.z, 0, direction.x};
}

/// Angle 0 points along +x, and a positive one turns right, toward +z.
inline Vec3 direction_of(double angle) {
    return {std::cos(angle), 0, std::sin(angle)};
}

inline double distance(Vec3 a, Vec3 b) {
    return (a - b).length();
}

inline double flat_distance(Vec3 a, Vec3 b) {
    return std::sqrt((a - b).horizontal_squared());
}

inline Vec3 capped(Vec3 vector, double length) {
    return vector.length_squared() > length * length ? vector * (length / vector.length()) : vector;
}

/// From the point to the nearest point of the segment.
inline double distance_to_route(Vec3 point, Vec3 from, Vec3 to) {
    const Vec3 span = to - from;
    const double along = span == Vec3{} ? 0 : sat(dot(point - from, span) / span.length_squared());
    return distance(point, from + span * along);
}

/// `value` after one step of approaching `goal` at this rate.
template <typename Value>
constexpr Value approach(Value value, Value goal, double rate) {
    return value + (goal - value) * sat(rate * dt);
}

} // namespace mobwise::wildlife
