#include "mobwise/world/light_shapes.hpp"

namespace mobwise {

bool seal_face(Shape first, Shape second, Cell step) {
    if (step.x + step.y + step.z < 0) {
        std::swap(first, second);
    }
    double Vec3::* across = &Vec3::y;
    double Vec3::* u = &Vec3::x;
    double Vec3::* v = &Vec3::z;
    if (step.y == 0) {
        std::swap(across, step.x != 0 ? u : v);
    }
    const auto any_on_face = [&](auto&& test) {
        return std::ranges::any_of(first, [&](const Box& box) { return box.max.*across >= 1 && test(box); }) ||
               std::ranges::any_of(second, [&](const Box& box) { return box.min.*across <= 0 && test(box); });
    };
    const auto is_gap = [&](double at_u, double at_v) {
        return at_u < 1 && at_v < 1 && !any_on_face([&](const Box& box) {
                   return box.min.*u <= at_u && at_u < box.max.*u && box.min.*v <= at_v && at_v < box.max.*v;
               });
    };
    // On each axis, a gap begins at the face's edge or where a box ends.
    const auto has_gap_at = [&](double at_u) {
        return is_gap(at_u, 0) || any_on_face([&](const Box& box) { return is_gap(at_u, box.max.*v); });
    };
    return !has_gap_at(0) && !any_on_face([&](const Box& box) { return has_gap_at(box.max.*u); });
}

} // namespace mobwise
