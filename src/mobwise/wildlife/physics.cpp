#include "mobwise/wildlife/physics.hpp"

#include "mobwise/motion/liquids.hpp"

namespace mobwise::wildlife {
namespace {

constexpr double gravity = 10;
constexpr double top_speed = 25;
constexpr double rise_speed = 4.5;
/// Blocks a second below which a standing body stops, where drag alone would take for ever.
constexpr double creep = 0.01;
/// Bodies that one minds in a step, so that a heap of them does not make contacts without end.
constexpr std::size_t most_bodies = 16;
constexpr double slack = 1e-6;

constexpr Vec3 along(double Vec3::* axis, double distance) {
    Vec3 vector;
    vector.*axis = distance;
    return vector;
}

void apply_forces(Self& me, Forces forces) {
    Body& body = me.body;
    Vec3& velocity = body.velocity;
    if (forces.gravity) {
        velocity.y += gravity * (body.immersion / me.figures.density - 1) * dt;
    }
    velocity = approach(velocity, {}, 0.25);
    if (forces.water_drag && body.immersion > 0) {
        const Cell cell = cell_of(body.position);
        const BlockState& state = me.terrain.at(cell);
        const bool flows = state.is(fluids) && !state.is(Trait::fluid_source);
        const Vec3 current = flows ? flow_at(me.terrain.reader(), cell) : Vec3{};
        velocity = approach(flat(velocity), flat(current), 5 * body.immersion) +
                   up(approach(velocity.y, current.y, 4 * body.immersion));
    }
    velocity = std::isfinite(velocity.length_squared()) ? capped(velocity, top_speed) : Vec3{};
}

/// Finds how deep it is in fluid, and whether it touches fire.
void sample_blocks(Self& me, bool may_be_near_any) {
    Body& body = me.body;
    Reader& reader = me.terrain.reader();
    const double height = me.figures.height;
    const double depth = may_be_near_any ? me.terrain.depth(body.position, height) : 0;
    body.immersion = depth > 0 && depth < height ? std::pow(depth / height, 0.7) : depth / height;
    body.is_in_magma = depth > 0 && reader.at(cell_of(body.position)).is(Trait::lava);
    body.is_eye_in_fluid = depth > 0 && reader.at(cell_of(me.creature.eye())).is(fluids);
    body.touches_fire = false;
    if (!may_be_near_any) {
        return;
    }
    if (const CellBox cells = cells_of(me.creature.box().grown(-slack).stretched(up(-0.01)));
        reader.may_hold(cells, Content::harm)) {
        cells.for_each([&](Cell cell) { body.touches_fire = body.touches_fire || reader.at(cell).is(Trait::burning); });
    }
}

void land(Self& me, double impact) {
    if (impact > 3) {
        me.make_noise(0.25, 10);
    }
    if (const double excess = impact - me.figures.safe_fall_speed; excess > 0) {
        me.injure(me.id(), {excess * excess / (15 * me.creature.factors[factor::resilience]), {}, "fall"});
    }
}

} // namespace

void Physics::advance(Self& me, Vicinity& vicinity) {
    Body& body = me.body;
    if (Reader& reader = me.terrain.reader(); body.edition != reader.world().edition()) {
        const bool were_edits_elsewhere =
            body.edition != 0 && vicinity.covers(me.creature.box()) && vicinity.is_current(reader);
        body.edition = reader.world().edition();
        if (!were_edits_elsewhere) {
            settle(me);
        }
    }
    if (body.is_frozen || me.creature.mount != CreatureId::nobody) {
        return;
    }
    if (body.is_held) {
        find_bodies(me, me.creature.box().grown(-slack));
        return;
    }
    const Orders& orders = me.orders;
    const bool obeys = (orders.gait != Gait::none || orders.turn != 0 || orders.jump != 0) && me.creature.is_alive() &&
                       me.now >= me.creature.stunned_until;
    if (body.is_at_rest && !obeys) {
        return;
    }
    const Forces forces = obeys ? obey_orders(me) : Forces{};
    apply_forces(me, forces);
    move(me, vicinity);
    if (body.is_standing && forces.ground_drag) {
        body.velocity = approach(body.velocity, {}, 6);
    }
    body.is_at_rest = !obeys && body.floor != StateId::air && body.velocity.length_squared() < creep * creep &&
                      body.lag == 0 && body.jolt == Vec3{};
    if (body.is_at_rest) {
        body.velocity = {};
    }
    sample_blocks(me, vicinity.may_have(fluids | Trait::burning));
}

void Physics::settle(Self& me) {
    Body& body = me.body;
    Reader& reader = me.terrain.reader();
    body.edition = reader.world().edition();
    body.is_at_rest = false;
    body.is_frozen = false;
    while (!body.is_held && me.creature.mount == CreatureId::nobody) {
        const Box box = me.creature.box().grown(-slack);
        obstacles_.gather(reader, box, {});
        double clear = body.position.y;
        for (const Obstacles::Part& part : obstacles_.parts()) {
            if (part.box.overlaps(box)) {
                clear = std::max(clear, part.box.max.y);
                body.is_frozen = body.is_frozen || (me.figures.freezes_in_ice &&
                                                    reader.registry().block(reader.id(part.cell)).friction > 0.9f);
            }
        }
        if (body.is_frozen || clear == body.position.y) {
            break;
        }
        body.position.y = clear;
    }
    if (body.is_frozen) {
        body.velocity = {};
    }
    sample_blocks(me, true);
}

void Physics::find_bodies(Self& me, const Box& space) {
    bodies_.clear();
    me.senses.for_each_touching(space, [&](const Sighting& other) {
        if (other.id != me.id() && other.mount != me.id() && bodies_.size() < most_bodies) {
            bodies_.push_back(&other);
            if (other.box().overlaps(me.creature.box().grown(-slack))) {
                me.touch(other.id, {});
            }
        }
    });
}

void Physics::move(Self& me, Vicinity& vicinity) {
    Body& body = me.body;
    Reader& reader = me.terrain.reader();
    Box box = me.creature.box();
    const Box space = box.stretched(body.velocity * dt);
    vicinity.cover(reader, space);
    obstacles_.gather(reader, space, {}, vicinity);
    find_bodies(me, space);
    body.jolt = {};
    body.is_stopped_by_block = false;
    body.lag = std::max(body.lag - rise_speed * dt, 0.0);

    // Most moves meet nothing but the floor, and are done in one sweep.
    const Vec3 wanted = body.velocity * dt;
    const Vec3 made = obstacles_.slide(box, wanted);
    const double risen = fall(me, box, made.y);
    box = box.moved(up(risen));
    body.position.y += risen;
    if (bodies_.empty() && flat(made) == flat(wanted)) {
        body.position = body.position + flat(made);
    } else {
        slide(me, box, &Vec3::x);
        slide(me, box, &Vec3::z);
    }

    constexpr Box border{corner_of(limits::world.min), corner_of(limits::world.max)};
    body.position = {std::clamp(body.position.x, border.min.x, border.max.x),
                     std::clamp(body.position.y, border.min.y, border.max.y),
                     std::clamp(body.position.z, border.min.z, border.max.z)};
}

double Physics::fall(Self& me, const Box& box, double made) {
    Body& body = me.body;
    const double distance = body.velocity.y * dt;
    const Sighting* other = cut_at_bodies(box, &Vec3::y, made);
    const bool is_stopped = std::abs(made - distance) > slack;
    body.is_standing = is_stopped && distance < 0;
    body.standing_on = body.is_standing && other != nullptr ? other->id : CreatureId::nobody;
    body.floor = StateId::air;
    if (other != nullptr) {
        me.touch(other->id, {});
    } else if (body.is_standing) {
        const Box soles = box.moved(up(made - 0.01)).grown(-slack / 100);
        const auto under = std::ranges::find_if(obstacles_.parts(),
                                                [&](const Obstacles::Part& part) { return part.box.overlaps(soles); });
        body.floor = under != obstacles_.parts().end() ? me.terrain.reader().id(under->cell) : StateId::air;
    }
    if (body.is_standing) {
        land(me, -body.velocity.y);
    }
    body.velocity.y = is_stopped ? 0 : body.velocity.y;
    return made;
}

void Physics::slide(Self& me, Box& box, double Vec3::* axis) {
    Body& body = me.body;
    const double distance = body.velocity.*axis * dt;
    if (std::abs(distance) < slack) {
        return;
    }
    Vec3 made = obstacles_.slide(box, along(axis, distance));
    bool is_blocked = made.*axis != distance;
    if (is_blocked) {
        if (const auto stepped = step_up(me, box, along(axis, distance))) {
            made = *stepped;
            is_blocked = false;
        }
    }
    if (const Sighting* other = cut_at_bodies(box, axis, made.*axis)) {
        me.touch(other->id, along(axis, distance > 0 ? 1 : -1));
    } else if (is_blocked) {
        body.jolt.*axis = -(body.velocity.*axis);
        body.velocity.*axis = 0;
        body.is_stopped_by_block = true;
    }
    box = box.moved(made);
    body.position = body.position + made;
    if (made.y > 0) {
        body.lag += made.y;
        obstacles_.gather(me.terrain.reader(), box.stretched(flat(body.velocity) * dt), {});
    }
}

std::optional<Vec3> Physics::step_up(Self& me, const Box& box, Vec3 move) {
    Reader& reader = me.terrain.reader();
    const Box ahead = box.moved(move).grown(-slack / 100);
    double rise = 0;
    for (const Obstacles::Part& part : obstacles_.parts()) {
        if (part.box.overlaps(ahead)) {
            rise = std::max(rise, is_barrier(reader.at(part.cell)) ? top_speed : part.box.max.y - box.min.y);
        }
    }
    if (rise + me.body.lag > me.figures.step_height || me.navigator.pilot().keeps_low()) {
        return std::nullopt;
    }
    const Vec3 wanted = move + up(rise);
    steps_.gather(reader, box.stretched(wanted), {});
    return steps_.slide(box, wanted) == wanted ? std::optional(wanted) : std::nullopt;
}

const Sighting* Physics::cut_at_bodies(const Box& box, double Vec3::* axis, double& distance) const {
    const Sighting* first = nullptr;
    for (const Sighting* other : bodies_) {
        const Box theirs = other->box().grown(-slack);
        if (!theirs.overlaps(box.stretched(along(axis, distance)))) {
            continue;
        }
        if (!theirs.overlaps(box)) {
            distance = distance > 0 ? std::max(theirs.min.*axis - box.max.*axis - slack, 0.0)
                                    : std::min(theirs.max.*axis - box.min.*axis + slack, 0.0);
            first = other;
            continue;
        }
        // Two that stepped into one gap overlap. They may part, or pass by, but not push through.
        const Vec3 offset = flat(other->position - (box.min + box.max) * 0.5);
        if (offset.*axis * distance > 0 && 2 * offset.*axis * offset.*axis >= offset.length_squared()) {
            distance = 0;
            first = other;
        }
    }
    return first;
}

} // namespace mobwise::wildlife
