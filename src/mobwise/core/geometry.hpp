// Cells, positions and boxes. North is -z, east is +x and up is +y; the unit is one block.
#pragma once

#include <algorithm>
#include <cmath>
#include <compare>
#include <cstdint>

namespace mobwise {

/// The greatest integer not above `value`, which must fit an int.
constexpr int floor_int(double value) {
    const int truncated = static_cast<int>(value);
    return truncated - (value < truncated ? 1 : 0);
}

/// The place of one block, or an offset between two.
struct Cell {
    int x = 0;
    int y = 0;
    int z = 0;

    constexpr Cell above(int layers = 1) const { return {x, y + layers, z}; }
    constexpr Cell below(int layers = 1) const { return {x, y - layers, z}; }

    friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr auto operator<=>(const Cell&, const Cell&) = default;
};

inline int manhattan_distance(Cell a, Cell b) {
    return std::abs(a.x - b.x) + std::abs(a.y - b.y) + std::abs(a.z - b.z);
}

constexpr std::int64_t distance_squared(Cell a, Cell b) {
    const Cell d = a - b;
    return std::int64_t{d.x} * d.x + std::int64_t{d.y} * d.y + std::int64_t{d.z} * d.z;
}

/// A position, a velocity or an offset.
struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;

    constexpr double length_squared() const { return x * x + y * y + z * z; }
    constexpr double horizontal_squared() const { return x * x + z * z; }
    double length() const { return std::sqrt(length_squared()); }

    friend constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr Vec3 operator*(Vec3 a, double factor) { return {a.x * factor, a.y * factor, a.z * factor}; }
    friend constexpr bool operator==(const Vec3&, const Vec3&) = default;
};

constexpr Cell cell_of(Vec3 position) {
    return {floor_int(position.x), floor_int(position.y), floor_int(position.z)};
}

/// The cell's lowest north-west corner.
constexpr Vec3 corner_of(Cell cell) {
    return {static_cast<double>(cell.x), static_cast<double>(cell.y), static_cast<double>(cell.z)};
}

/// The middle of the cell's bottom face: where a mob stands in it.
constexpr Vec3 base_of(Cell cell) {
    return corner_of(cell) + Vec3{0.5, 0, 0.5};
}

constexpr Vec3 centre_of(Cell cell) {
    return corner_of(cell) + Vec3{0.5, 0.5, 0.5};
}

/// A box of space with its faces along the axes.
struct Box {
    Vec3 min;
    Vec3 max;

    /// The box of a body whose soles are centred on `feet`.
    static constexpr Box of_body(Vec3 feet, float width, float height) {
        const double half = width / 2;
        return {{feet.x - half, feet.y, feet.z - half}, {feet.x + half, feet.y + height, feet.z + half}};
    }

    constexpr Vec3 size() const { return max - min; }
    constexpr double mean_size() const { return (size().x + size().y + size().z) / 3; }
    constexpr Box moved(Vec3 by) const { return {min + by, max + by}; }
    constexpr Box grown(double by) const { return {min - Vec3{by, by, by}, max + Vec3{by, by, by}}; }

    /// All the space that it passes through when moved by this much along the axes.
    constexpr Box stretched(Vec3 by) const {
        return {min + Vec3{std::min(by.x, 0.0), std::min(by.y, 0.0), std::min(by.z, 0.0)},
                max + Vec3{std::max(by.x, 0.0), std::max(by.y, 0.0), std::max(by.z, 0.0)}};
    }

    /// Touching is not overlapping.
    constexpr bool overlaps(const Box& other) const {
        return min.x < other.max.x && max.x > other.min.x && min.y < other.max.y && max.y > other.min.y &&
               min.z < other.max.z && max.z > other.min.z;
    }

    friend constexpr bool operator==(const Box&, const Box&) = default;
};

/// A box of cells, both corners included. The default one is empty.
struct CellBox {
    Cell min{0, 0, 0};
    Cell max{-1, -1, -1};

    /// From any two opposite corners.
    static constexpr CellBox between(Cell a, Cell b) {
        return {{std::min(a.x, b.x), std::min(a.y, b.y), std::min(a.z, b.z)},
                {std::max(a.x, b.x), std::max(a.y, b.y), std::max(a.z, b.z)}};
    }

    constexpr bool empty() const { return min.x > max.x || min.y > max.y || min.z > max.z; }
    constexpr Cell size() const { return max - min + Cell{1, 1, 1}; }
    constexpr CellBox moved(Cell by) const { return {min + by, max + by}; }
    constexpr CellBox grown(int by) const { return {min - Cell{by, by, by}, max + Cell{by, by, by}}; }

    /// A double, since a box as large as the world overflows 63 bits.
    constexpr double volume() const { return empty() ? 0 : static_cast<double>(size().x) * size().y * size().z; }

    constexpr bool contains(Cell cell) const {
        return cell.x >= min.x && cell.x <= max.x && cell.y >= min.y && cell.y <= max.y && cell.z >= min.z &&
               cell.z <= max.z;
    }

    constexpr CellBox intersection(const CellBox& other) const {
        return {{std::max(min.x, other.min.x), std::max(min.y, other.min.y), std::max(min.z, other.min.z)},
                {std::min(max.x, other.max.x), std::min(max.y, other.max.y), std::min(max.z, other.max.z)}};
    }

    /// The smallest box that holds both.
    constexpr CellBox joined(const CellBox& other) const {
        if (empty() || other.empty()) {
            return empty() ? other : *this;
        }
        return {between(min, other.min).min, between(max, other.max).max};
    }

    /// Calls `visit(Cell)` for each cell: x changes fastest, then z, then y.
    template <typename Visit>
    constexpr void for_each(Visit&& visit) const {
        for (int y = min.y; y <= max.y; ++y) {
            for (int z = min.z; z <= max.z; ++z) {
                for (int x = min.x; x <= max.x; ++x) {
                    visit(Cell{x, y, z});
                }
            }
        }
    }

    friend constexpr bool operator==(const CellBox&, const CellBox&) = default;
};

/// The cells that hold a point of the box, its faces included.
constexpr CellBox cells_of(const Box& box) {
    return {cell_of(box.min), cell_of(box.max)};
}

} // namespace mobwise
