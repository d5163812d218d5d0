#include "mobwise/motion/displacement.hpp"

#include "mobwise/core/trigonometry.hpp"
#include "mobwise/motion/liquids.hpp"
#include "mobwise/world/ray.hpp"

#include <tuple>

namespace mobwise {
namespace {

const Obstacles& gather(const Body& body, const Box& space, const Vicinity& vicinity, Workspace& work) {
    work.obstacles.gather(work.reader, space, body.collider(), vicinity);
    return work.obstacles;
}

/// How much of the move the body makes, sliding along blocks or stepping up.
Vec3 resolve(const Body& body, Vec3 move, Vicinity& vicinity, Workspace& work) {
    const Box box = body.box();
    const Box space = box.stretched(move);
    vicinity.cover(work.reader, space);
    const Vec3 plain = gather(body, space, vicinity, work).slide(box, move);

    const bool lands = move.y < 0 && plain.y != move.y;
    const float step_height = body.kind->traveller.step_height;
    if ((plain.x == move.x && plain.z == move.z) || (!lands && !body.on_ground) || step_height <= 0) {
        return plain;
    }
    const Box start = lands ? box.moved({0, plain.y, 0}) : box;
    const Box above = start.stretched({move.x, step_height, move.z}).stretched({0, lands ? 0 : -1e-5f, 0});
    vicinity.cover(work.reader, space.stretched({0, step_height, 0}));
    const std::optional<Vec3> stepped = gather(body, above, vicinity, work).step_over(start, move, step_height, plain);
    return stepped ? *stepped - Vec3{0, box.min.y - start.min.y, 0} : plain;
}

void update_support(Body& body, Vec3 made, const Vicinity& vicinity, Workspace& work) {
    body.support.reset();
    if (body.on_ground) {
        body.support = find_support(body, body.box(), vicinity, work);
        if (!body.support && !body.unsupported) {
            body.support = find_support(body, body.box().moved({-made.x, 0, -made.z}), vicinity, work);
        }
    }
    body.unsupported = body.on_ground && !body.support;
}

/// A fast fall through these never stops in them, so the game looks along the way.
void break_fall_on_the_way(Body& body, Vec3 made, Reader& reader) {
    constexpr Trait soft = Trait::water | Trait::climbable | Trait::cobweb | Trait::berry_bush;
    if (body.fall_distance != 0 && made.length_squared() >= 1 &&
        crosses(reader, body.position, body.position + unit(made) * std::min(made.length(), 8.0), soft)) {
        body.fall_distance = 0;
    }
}

void count_fall(Body& body, double rise, const Vicinity& vicinity, Reader& reader) {
    if (!body.in_water && vicinity.may_have(Trait::water)) {
        sample_water(body, reader);
    }
    if (!body.in_water && rise < 0) {
        body.fall_distance -= static_cast<float>(rise);
    }
    if (body.on_ground) {
        body.landed_from = static_cast<float>(body.fall_distance);
        body.fall_distance = 0;
    }
}

/// The vertical velocity of a body that has hit a floor or a ceiling.
double rebound(const Body& body, const Vicinity& vicinity, Reader& reader) {
    constexpr Trait springy = Trait::slime | Trait::bed;
    if (!vicinity.may_have(springy)) {
        return 0;
    }
    const BlockState& tread = reader.at(body.tread(reader));
    if (!tread.is(springy)) {
        return 0;
    }
    return body.velocity.y < 0 ? -body.velocity.y * (tread.is(Trait::bed) ? 0.66f : 1) : body.velocity.y;
}

} // namespace

std::optional<Cell> find_support(const Body& body, const Box& box, const Vicinity& vicinity, Workspace& work) {
    const Box sheet{{box.min.x, box.min.y - 1e-6, box.min.z}, {box.max.x, box.min.y, box.max.z}};
    std::optional<Cell> best;
    double least = std::numeric_limits<double>::infinity();
    for (const Obstacles::Part& part : gather(body, sheet, vicinity, work).parts()) {
        const Cell cell = part.cell;
        const double distance = (centre_of(cell) - body.position).length_squared();
        if (distance < least ||
            (distance == least && std::tie(cell.y, cell.z, cell.x) > std::tie(best->y, best->z, best->x))) {
            best = cell;
            least = distance;
        }
    }
    return best;
}

float block_factor(const Body& body, Reader& reader, float Block::* factor) {
    const std::span<const Block> blocks = reader.registry().blocks();
    const BlockState& own = reader.at(cell_of(body.position));
    const bool ignores_floor = factor == &Block::speed_factor && own.is(Trait::water_block | Trait::bubble_column);
    const float value = blocks[own.block].*factor;
    return value != 1 || ignores_floor ? value : blocks[reader.at(body.floor(reader)).block].*factor;
}

Displacement displace(Body& body, Vicinity& vicinity, Workspace& work) {
    Vec3 move = body.velocity;
    if (body.web_factor.y != 0) {
        move = {move.x * body.web_factor.x, move.y * body.web_factor.y, move.z * body.web_factor.z};
        body.web_factor = {};
        body.velocity = {};
    }
    const Displacement displacement{body.position, move};
    const Vec3 made = resolve(body, move, vicinity, work);
    if (const double length = made.length_squared(); length > 1e-7 || move.length_squared() - length < 1e-7) {
        break_fall_on_the_way(body, made, work.reader);
        body.position = body.position + made;
    }

    const bool hit_x = std::abs(made.x - move.x) >= 1e-5f;
    const bool hit_z = std::abs(made.z - move.z) >= 1e-5f;
    const bool hit_y = made.y != move.y;
    body.blocked = hit_x || hit_z;
    body.on_ground = hit_y && move.y < 0;
    update_support(body, made, vicinity, work);
    if (body.gait->counts_falls) {
        count_fall(body, made.y, vicinity, work.reader);
    }

    const double factor = block_factor(body, work.reader, &Block::speed_factor);
    body.velocity = {hit_x ? 0 : body.velocity.x * factor,
                     hit_y ? rebound(body, vicinity, work.reader) : body.velocity.y,
                     hit_z ? 0 : body.velocity.z * factor};
    return displacement;
}

} // namespace mobwise
