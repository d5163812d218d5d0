#include "mobwise/wildlife/physics.hpp"

namespace mobwise::wildlife {
namespace {

constexpr double cos_53 = 0.6;

double friction_under(const Self& me) {
    const bool is_slippery = me.terrain.reader().registry().block(me.body.floor).friction > 0.9f;
    return std::max(is_slippery ? 0.1 : 1.0, me.figures.min_friction);
}

void walk(Self& me, Vec3 order) {
    Body& body = me.body;
    const double speed = me.creature.walk * me.creature.factors[factor::speed] * (body.immersion > 0.2 ? 0.66 : 1);
    const Vec3 goal = (body.facing * (order.z * (order.z < 0 ? 0.6 : 1)) + right_of(body.facing) * order.x) * speed;
    const double grip = body.is_standing ? friction_under(me) : me.figures.air_control;
    body.velocity = approach(flat(body.velocity), goal, 6 * me.figures.accel * grip) + up(body.velocity.y);
}

void jump(Self& me) {
    const double full = me.figures.jump * (0.75 + 0.25 * me.creature.factors[factor::speed]);
    double& rise = me.body.velocity.y;
    rise = std::max(rise, std::min(rise + sat(me.orders.jump) * full, full));
    me.make_noise(0.25, 10);
}

} // namespace

void auto_jump(Self& me) {
    const Body& body = me.body;
    if (!body.is_stopped_by_block || me.figures.auto_jump == 0 || me.orders.gait != Gait::walk ||
        me.step < me.creature.next_auto_jump) {
        return;
    }
    const Vec3 heading = unit(body.facing * me.orders.way.z + right_of(body.facing) * me.orders.way.x);
    const Cell axis = std::abs(heading.x) > std::abs(heading.z) ? Cell{heading.x > 0 ? 1 : -1, 0, 0}
                                                                : Cell{0, 0, heading.z > 0 ? 1 : -1};
    if (dot(heading, unit(body.jolt)) > -cos_53) {
        return;
    }
    const Cell next = cell_of(body.position + corner_of(axis) * (me.figures.width / 2 + 0.1) + up(0.5));
    const Cell aside{axis.z, 0, axis.x};
    const auto is_ledge = [&](Cell cell) {
        const BlockState& state = me.terrain.at(cell);
        return is_solid(state) && !is_barrier(state) && !is_solid(me.terrain.at(cell.above()));
    };
    if (!is_barrier(me.terrain.at(next)) && (is_ledge(next) || is_ledge(next + aside) || is_ledge(next - aside))) {
        me.orders.jump = std::max(me.orders.jump, me.figures.auto_jump);
        me.creature.next_auto_jump = me.step + step_at(0.25);
    }
}

Forces obey_orders(Self& me) {
    Body& body = me.body;
    const Figures& figures = me.figures;
    Gait gait = me.orders.gait;
    Vec3 way = me.orders.way;
    if (!std::isfinite(way.length_squared() + me.orders.turn + me.orders.jump)) {
        return {};
    }
    if (const double turn = std::clamp(me.orders.turn, -1.0, 1.0); std::abs(turn) > 1e-4) {
        body.face(body.yaw + figures.turn * turn * dt);
        if (figures.walk_when_turning > 0 && std::abs(turn) > 0.02 && (gait == Gait::none || gait == Gait::walk)) {
            way = gait == Gait::walk ? way : Vec3{};
            way.z = std::max(way.z, figures.walk_when_turning * sat(2 * std::abs(turn)));
            gait = Gait::walk;
        }
    }
    way = capped(way, 1);
    Forces forces;
    if (gait == Gait::walk && figures.walk > 0) {
        walk(me, way);
        forces.ground_drag = false;
    } else if (gait == Gait::fly && figures.fly > 0) {
        body.velocity = approach(body.velocity, way * me.creature.fly, 2 * figures.accel);
        forces.gravity = false;
    } else if (gait == Gait::swim && figures.swim > 0 && body.immersion > 0.5) {
        const bool is_full = way.length_squared() > 0.98;
        body.velocity = approach(body.velocity, way * (me.creature.swim * (is_full ? 1.05 : 1)),
                                 2 * figures.accel * (is_full ? 1.15 : 1));
        forces = {.gravity = std::abs(way.y) <= 0.07, .water_drag = false, .ground_drag = false};
    }
    if (me.orders.jump > 0 && (body.is_standing || body.immersion > 0.5)) {
        jump(me);
    }
    return forces;
}

} // namespace mobwise::wildlife
