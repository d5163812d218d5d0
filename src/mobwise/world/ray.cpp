#include "mobwise/world/ray.hpp"

#include "mobwise/world/fluid.hpp"

namespace mobwise {
namespace {

constexpr double margin = 1e-7;
constexpr double miss = 1;

/// A segment, and where it first meets a box.
class Segment {
public:
    Segment(Vec3 from, Vec3 to) : from_(from), span_(to - from) {}

    /// The fraction at which the box stops it, or `miss`.
    double meet(const Box& box) const {
        if (holds(box, from_ + span_ * probe)) {
            return probe;
        }
        return std::min({enter<&Vec3::x, &Vec3::y, &Vec3::z>(box), enter<&Vec3::y, &Vec3::z, &Vec3::x>(box),
                         enter<&Vec3::z, &Vec3::x, &Vec3::y>(box)});
    }

private:
    /// A segment that starts inside a box enters no face of it, so this point of it is tested too.
    static constexpr double probe = 0.001;

    static bool holds(const Box& box, Vec3 point) {
        return point.x >= box.min.x && point.x < box.max.x && point.y >= box.min.y && point.y < box.max.y &&
               point.z >= box.min.z && point.z < box.max.z;
    }

    template <double Vec3::* Along, double Vec3::* First, double Vec3::* Second>
    double enter(const Box& box) const {
        if (std::abs(span_.*Along) <= margin) {
            return miss;
        }
        const double fraction = ((span_.*Along > 0 ? box.min : box.max).*Along - from_.*Along) / span_.*Along;
        const auto is_on_face = [&](double Vec3::* axis) {
            const double at = from_.*axis + fraction * span_.*axis;
            return box.min.*axis - margin < at && at < box.max.*axis + margin;
        };
        return fraction > 0 && fraction < miss && is_on_face(First) && is_on_face(Second) ? fraction : miss;
    }

    Vec3 from_;
    Vec3 span_;
};

/// The cell boundaries that a segment crosses on one axis, as fractions of its length.
struct Crossings {
    Crossings(double start, double span) : step(span > 0 ? 1 : -1) {
        if (span != 0) {
            const double within = start - std::floor(start);
            interval = step / span;
            next = interval * (span > 0 ? 1 - within : within);
        }
    }

    int step;
    double interval = 0;
    double next = std::numeric_limits<double>::infinity();
};

double meet_cell(Reader& reader, Cell cell, const BlockState& state, const Segment& segment, const Collider& collider,
                 Fluids fluids) {
    double nearest = miss;
    const PlacedShape shape = shape_at(reader, cell, state, collider);
    for (const Box& box : shape.boxes) {
        nearest = std::min(nearest, segment.meet(box.moved(shape.offset)));
    }
    if (fluids == Fluids::obstruct && state.is(Trait::water | Trait::lava)) {
        const Box fluid{{}, {1, own_fluid_height(state), 1}};
        nearest = std::min(nearest, segment.meet(fluid.moved(corner_of(cell))));
    }
    return nearest;
}

/// Calls `stops(PackedCell)` for each cell that the segment crosses, in order, until that gives true.
template <typename Stops>
bool march(Vec3 from, Vec3 to, Stops&& stops) {
    if (from == to) {
        return false;
    }
    const Vec3 start = from + (to - from) * -margin;
    const Vec3 span = to + (from - to) * -margin - start;
    Crossings x(start.x, span.x);
    Crossings y(start.y, span.y);
    Crossings z(start.z, span.z);
    PackedCell cell(cell_of(start));
    const auto cross = [&](Crossings& axis, Cell offset) {
        cell = cell + offset;
        axis.next += axis.interval;
    };
    while (!stops(cell)) {
        if (x.next > 1 && y.next > 1 && z.next > 1) {
            return false;
        }
        if (z.next <= x.next && z.next <= y.next) {
            cross(z, {0, 0, z.step});
        } else if (y.next <= x.next) {
            cross(y, {0, y.step, 0});
        } else {
            cross(x, {x.step, 0, 0});
        }
    }
    return true;
}

} // namespace

std::optional<RayHit> cast_ray(Reader& reader, Vec3 from, Vec3 to, const Collider& collider, Fluids fluids) {
    const Segment segment(from, to);
    RayHit hit;
    const bool is_stopped = march(from, to, [&](PackedCell cell) {
        const StateId id = reader.id(cell);
        if (id == StateId::air) {
            return false;
        }
        hit = {cell.cell(), meet_cell(reader, cell.cell(), reader.registry().state(id), segment, collider, fluids)};
        return hit.fraction < miss;
    });
    return is_stopped ? std::optional(hit) : std::nullopt;
}

std::optional<RayHit> first_cell_without(Reader& reader, Vec3 from, Vec3 to, Trait any) {
    PackedCell last;
    if (!march(from, to, [&](PackedCell cell) { return !reader.at(last = cell).is(any); })) {
        return std::nullopt;
    }
    const Cell cell = last.cell();
    const Box cube{corner_of(cell), corner_of(cell + Cell{1, 1, 1})};
    return RayHit{cell, cell == cell_of(from) ? 0 : Segment(from, to).meet(cube)};
}

std::optional<double> meet_box(Vec3 from, Vec3 to, const Box& box) {
    const double fraction = Segment(from, to).meet(box);
    return fraction < miss ? std::optional(fraction) : std::nullopt;
}

bool crosses(Reader& reader, Vec3 from, Vec3 to, Trait any) {
    return march(from, to, [&](PackedCell cell) { return reader.at(cell).is(any); });
}

} // namespace mobwise
