// Moving a box among blocks (docs/rules/movement.md, "Moving the box").
#pragma once

#include "mobwise/world/collision.hpp"
#include "mobwise/world/vicinity.hpp"

#include <optional>
#include <vector>

namespace mobwise {

/// The collision boxes of the blocks in some space. Keep one for each thread, and nothing is allocated.
class Obstacles {
public:
    struct Part {
        Box box;
        Cell cell;
        bool begins_block;
    };

    /// Lists every box of each block that overlaps `space`: x changes fastest, then y, then z.
    void gather(Reader& reader, const Box& space, const Collider& collider);
    /// The same, and far faster if the vicinity, which must be current, covers the space.
    void gather(Reader& reader, const Box& space, const Collider& collider, const Vicinity& vicinity);

    std::span<const Part> parts() const { return parts_; }

    /// How much of the move the box can make, axis by axis in the order of `axes_of`.
    /// A part that the box is already inside does not stop it.
    Vec3 slide(const Box& box, Vec3 move) const;

    /// The lowest way over the gathered parts, rising by at most `step_height`, that gets farther horizontally than
    /// `plain`, the result of sliding.
    std::optional<Vec3> step_over(const Box& box, Vec3 move, float step_height, Vec3 plain) const;

private:
    void add_cube(Cell cell, const Box& space);
    void add_shape(Reader& reader, Cell cell, const Box& space, const Collider& collider);
    template <double Vec3::* Along, double Vec3::* First, double Vec3::* Second>
    double cut(const Box& box, double distance) const;

    std::vector<Part> parts_;
};

/// A move is made along y first, and then along the horizontal axis on which it is longer.
inline std::array<double Vec3::*, 3> axes_of(Vec3 move) {
    if (std::abs(move.x) < std::abs(move.z)) {
        return {&Vec3::y, &Vec3::z, &Vec3::x};
    }
    return {&Vec3::y, &Vec3::x, &Vec3::z};
}

} // namespace mobwise
