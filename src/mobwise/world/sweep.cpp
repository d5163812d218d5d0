#include "mobwise/world/sweep.hpp"

namespace mobwise {
namespace {

/// Overlaps, gaps and distances below this count as none.
constexpr double slack = 1e-7;

} // namespace

inline void Obstacles::add_cube(Cell cell, const Box& space) {
    const Vec3 corner = corner_of(cell);
    if (const Box cube{corner, corner + Vec3{1, 1, 1}}; cube.overlaps(space)) {
        parts_.push_back({cube, cell, true});
    }
}

void Obstacles::add_shape(Reader& reader, Cell cell, const Box& space, const Collider& collider) {
    if (const PlacedShape shape = shape_at(reader, cell, reader.at(cell), collider); shape.overlaps(space)) {
        for (const Box& box : shape.boxes) {
            parts_.push_back({box.moved(shape.offset), cell, &box == shape.boxes.data()});
        }
    }
}

void Obstacles::gather(Reader& reader, const Box& space, const Collider& collider) {
    parts_.clear();
    const CellBox cells = cells_of(space);
    const bool oversize_near = reader.may_hold(cells.grown(1), Content::oversize);
    for_each_obstacle(reader, cells, oversize_near, [&](Cell cell, const BlockState& state) {
        is_plain_cube(state) ? add_cube(cell, space) : add_shape(reader, cell, space, collider);
    });
}

void Obstacles::gather(Reader& reader, const Box& space, const Collider& collider, const Vicinity& vicinity) {
    if (!vicinity.has_list() || !vicinity.covers(space)) {
        gather(reader, space, collider);
        return;
    }
    parts_.clear();
    for (const Vicinity::Nearby block : vicinity.list()) {
        const Cell cell = vicinity.corner() + Cell{block.x, block.y, block.z};
        block.is_plain_cube ? add_cube(cell, space) : add_shape(reader, cell, space, collider);
    }
}

template <double Vec3::* Along, double Vec3::* First, double Vec3::* Second>
double Obstacles::cut(const Box& box, double distance) const {
    for (const Part& part : parts_) {
        if (part.begins_block && std::abs(distance) < slack) {
            return 0;
        }
        const auto overlaps_on = [&](double Vec3::* axis) {
            return box.min.*axis + slack < part.box.max.*axis && box.max.*axis - slack > part.box.min.*axis;
        };
        if (!overlaps_on(First) || !overlaps_on(Second)) {
            continue;
        }
        if (distance > 0) {
            const double gap = part.box.min.*Along - box.max.*Along;
            distance = gap >= -slack ? std::min(distance, gap) : distance;
        } else if (distance < 0) {
            const double gap = part.box.max.*Along - box.min.*Along;
            distance = gap <= slack ? std::max(distance, gap) : distance;
        }
    }
    return distance;
}

Vec3 Obstacles::slide(const Box& box, Vec3 move) const {
    Vec3 made{0, cut<&Vec3::y, &Vec3::x, &Vec3::z>(box, move.y), 0};
    const bool z_first = axes_of(move)[1] == &Vec3::z;
    if (z_first) {
        made.z = cut<&Vec3::z, &Vec3::y, &Vec3::x>(box.moved(made), move.z);
    }
    made.x = cut<&Vec3::x, &Vec3::y, &Vec3::z>(box.moved(made), move.x);
    if (!z_first) {
        made.z = cut<&Vec3::z, &Vec3::y, &Vec3::x>(box.moved(made), move.z);
    }
    return made;
}

std::optional<Vec3> Obstacles::step_over(const Box& box, Vec3 move, float step_height, Vec3 plain) const {
    constexpr float none = std::numeric_limits<float>::infinity();
    // The game rounds the heights to float, so a step can end a hair above or below the block's top.
    const auto rise_after = [&](float tried) {
        float least = none;
        for (const Part& part : parts_) {
            for (const double level : {part.box.min.y, part.box.max.y}) {
                const auto rise = static_cast<float>(level - box.min.y);
                if (rise >= 0 && rise > tried && rise != static_cast<float>(plain.y)) {
                    least = std::min(least, rise);
                }
            }
        }
        return least;
    };
    for (float rise = rise_after(-1); rise <= step_height;) {
        if (const Vec3 made = slide(box, {move.x, rise, move.z});
            made.horizontal_squared() > plain.horizontal_squared()) {
            return made;
        }
        rise = rise_after(rise);
    }
    return std::nullopt;
}

} // namespace mobwise
