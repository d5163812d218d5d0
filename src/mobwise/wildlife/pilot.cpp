#include "mobwise/wildlife/pilot.hpp"

#include "mobwise/wildlife/self.hpp"
#include "mobwise/world/reader.hpp"

namespace mobwise::wildlife {
namespace {

constexpr double cos_60 = 0.5;
constexpr double radians_20 = 0.349;

/// The destination, or a point as far away that passes beside the nearest body ahead.
Vec3 aim_for(Self& me, const Course& course) {
    const Vec3 here = me.position();
    const Sighting* nearest = me.senses.nearest_ahead(me.creature, course.manner.quarry);
    if (nearest == nullptr) {
        return course.destination;
    }
    const Vec3 route = flat(course.destination - here);
    const Vec3 to_body = flat(nearest->position - here);
    const double clearance = 0.72 * (me.figures.width + nearest->width) + 0.5;
    if (distance_to_route(to_body, {}, route) >= clearance) {
        return course.destination;
    }
    const Vec3 aside = right_of(unit(to_body));
    const Vec3 swung = unit(to_body + aside * (dot(aside, route) < 0 ? -clearance : clearance));
    if (dot(swung, unit(route)) <= cos_60) {
        return course.destination;
    }
    return here + swung * route.length() + up(course.destination.y - here.y);
}

bool is_in_the_air(const Body& body) {
    return !body.is_standing && body.immersion == 0;
}

/// For a flier with nowhere to go. Past the edge of a schematic it would sink for ever, so there it heads back.
Vec3 way_down(Self& me) {
    if (me.terrain.top(me.position())) {
        return up(-0.5);
    }
    const CellBox bounds = me.terrain.reader().world().bounds();
    const Vec3 middle = (corner_of(bounds.min) + corner_of(bounds.max)) * 0.5;
    return unit(flat(middle - me.position())) * 0.5;
}

bool would_fly(const Self& me, Vec3 offset) {
    return me.figures.fly > 0 && me.body.immersion < 1 &&
           (offset.length_squared() > 9 || offset.y > 0.5 || offset.y < -1.5 || is_in_the_air(me.body));
}

} // namespace

void Pilot::steer(const Self& me, const Course& course, bool takes_risks) {
    const Vec3 here = me.position();
    if (!has_course_ || dot(unit(course_.destination - here), unit(course.destination - here)) < cos_60) {
        stop();
    }
    course_ = course;
    has_course_ = true;
    takes_risks_ = takes_risks;
}

void Pilot::stop() {
    has_course_ = false;
    is_blocked_ = false;
    last_good_position_.reset();
    off_height_since_.reset();
}

void Pilot::update(Self& me) {
    if (me.step >= next_think_) {
        next_think_ = me.step + step_at(me.dice.uniform(0.09, 0.11));
        think(me);
    }
    if (orders_.gait != Gait::none) {
        me.orders.gait = orders_.gait;
        me.orders.way = orders_.way;
        me.orders.turn = orders_.turn;
    }
}

void Pilot::think(Self& me) {
    orders_.gait = Gait::none;
    keeps_low_ = false;
    if (!has_course_) {
        if (me.figures.fly > 0 && is_in_the_air(me.body)) {
            orders_ = {.way = way_down(me), .gait = Gait::fly};
        }
        return;
    }
    const Vec3 aim = aim_for(me, course_);
    const Vec3 offset = aim - me.position();
    const double angle = std::atan2(dot(offset, right_of(me.body.facing)), dot(offset, me.body.facing));
    check_progress(me, aim, angle);
    orders_.turn = std::clamp(angle, -1.0, 1.0);
    if (would_fly(me, offset)) {
        orders_.gait = Gait::fly;
        orders_.way = unit(offset + up(std::min(0.08 * offset.horizontal_squared(), 12.0))) * course_.speed;
        orders_.way.y = std::max(orders_.way.y, -0.5);
    } else if (me.figures.swim > 0 && me.body.immersion > 0.5) {
        orders_.gait = Gait::swim;
        orders_.way = unit(offset) * course_.speed;
        orders_.way.y = std::clamp(orders_.way.y, -0.5, 0.5);
    } else if (me.figures.walk > 0) {
        walk(me, aim, angle);
    }
    const Manner& manner = course_.manner;
    if ((manner.counts_height ? offset : flat(offset)).length_squared() <= course_.range * course_.range &&
        (!manner.needs_sight || !me.terrain.first_solid(me.position() + up(0.5), aim + up(0.5)))) {
        stop();
    }
}

void Pilot::check_progress(const Self& me, Vec3 aim, double angle) {
    const bool is_pressing = me.body.is_standing && me.body.jolt != Vec3{};
    if (last_good_position_ && me.step < last_check_ + step_at(is_pressing ? 0.15 : 0.4)) {
        return;
    }
    last_check_ = me.step;
    const Vec3 here = me.position();
    if (!last_good_position_ || std::abs(angle) > radians_20 ||
        dot(here - *last_good_position_, unit(aim - *last_good_position_)) > 0.2) {
        last_good_position_ = here;
        failures_ = 0;
    } else {
        ++failures_;
    }
    is_blocked_ = failures_ >= 4;
}

void Pilot::walk(Self& me, Vec3 aim, double angle) {
    const Vec3 here = me.position();
    const Vec3 offset = aim - here;
    const double away = flat_distance(aim, here);
    const Vec3 way = unit(flat(offset));
    if (me.terrain.has_hazard_beyond(here + way * std::min(away, 1.2), way) ||
        !me.terrain.has_floor(here + way * std::min(away, 1.0), takes_risks_ ? 6 : 4)) {
        is_blocked_ = true;
        return;
    }
    if (away < 1) {
        orders_.walk(course_.speed * away * (1 - sat(2 * std::abs(angle))));
        watch_height(me, offset);
        return;
    }
    off_height_since_.reset();
    orders_.walk(course_.speed * (1 - sat((std::abs(angle) - 0.33) / 0.66)));
    if (course_.speed >= 1 && me.figures.air_control >= 1 && me.dice.chance(0.05)) {
        me.orders.jump = 1;
    }
}

void Pilot::watch_height(Self& me, Vec3 offset) {
    keeps_low_ = offset.y < -0.1;
    if (offset.y <= 1 && offset.y >= -0.5) {
        off_height_since_.reset();
        return;
    }
    if (offset.y > 0 && me.dice.chance(0.05)) {
        me.orders.jump = 1;
    }
    off_height_since_ = off_height_since_.value_or(me.step);
    is_blocked_ = is_blocked_ || (me.step > *off_height_since_ + step_at(2) && me.body.is_standing);
}

} // namespace mobwise::wildlife
