#include "mobwise/motion/physics.hpp"

#include "mobwise/core/trigonometry.hpp"
#include "mobwise/motion/displacement.hpp"
#include "mobwise/motion/liquids.hpp"

namespace mobwise {
namespace {

Vec3 input_of(const Body& body) {
    return {body.side, body.up, body.forward};
}

bool has_input(const Body& body) {
    return input_of(body).length_squared() >= 1e-7;
}

void thrust(Body& body, float strength) {
    if (!has_input(body)) {
        return;
    }
    const Vec3 input = input_of(body);
    const Vec3 push = (input.length_squared() > 1 ? unit(input) : input) * strength;
    const double sine = tsin(body.yaw);
    const double cosine = tcos(body.yaw);
    body.velocity = body.velocity + Vec3{push.x * cosine - push.z * sine, push.y, push.z * cosine + push.x * sine};
}

void slow_fall(Body& body, Gait::SlowFall now) {
    if (body.gait->slow_fall == now && !body.on_ground && body.velocity.y < 0) {
        body.velocity.y *= 0.6;
    }
}

void flop(Body& body, JavaRandom& random) {
    const float x = (random.next_float() * 2 - 1) * 0.05f;
    const float z = (random.next_float() * 2 - 1) * 0.05f;
    body.velocity = body.velocity + Vec3{x, 0.4f, z};
    body.on_ground = false;
}

void jump(Body& body, Reader& reader) {
    if (!body.jumping) {
        body.jump_delay = 0;
        return;
    }
    const double depth = body.in_lava() ? body.lava_depth : body.water_depth;
    if (depth > 0 && (!body.on_ground || depth > body.float_depth())) {
        // A mob that cannot float seldom asks for a stroke, and the game gives it a far stronger one.
        const double stroke = body.kind->traveller.floats ? 0.04f : 0.3;
        body.velocity.y += body.gait->weak_stroke ? 0.01 : stroke;
    } else if (body.on_ground && body.jump_delay == 0) {
        jump_from_ground(body, reader);
        body.jump_delay = 10;
    }
}

/// One tick's thrust, move, gravity and drag.
class Travel {
public:
    Travel(Body& body, Vicinity& vicinity, Workspace& work)
        : body_(body), velocity_(body.velocity), vicinity_(vicinity), work_(work), reader_(work.reader),
          gravity_(body.weightless ? 0 : body.kind->gravity) {}

    Displacement run() {
        const Gait::Travel travel = body_.gait->travel;
        if (travel == Gait::Travel::weightless) {
            const double liquid_drag = body_.in_water ? 0.8f : 0.5;
            body_.in_liquid() ? drift(0.02f, liquid_drag) : drift(body_.speed, 0.91f);
        } else if (travel != Gait::Travel::ordinary && body_.in_water) {
            drift(travel == Gait::Travel::fish ? 0.01f : body_.speed, 0.9);
            if (travel == Gait::Travel::fish || (travel == Gait::Travel::dolphin && !body_.hunting)) {
                velocity_.y -= 0.005;
            }
        } else if (body_.in_liquid() && !is_wading_on_lava()) {
            through_liquid();
        } else {
            through_air();
        }
        return displacement_;
    }

private:
    void move() { displacement_ = displace(body_, vicinity_, work_); }

    void drag(double horizontal, double vertical) {
        velocity_ = {velocity_.x * horizontal, velocity_.y * vertical, velocity_.z * horizontal};
    }

    bool is_wading_on_lava() {
        return body_.kind->traveller.stands_on_lava && reader_.at(cell_of(body_.position)).is(Trait::lava);
    }

    bool is_climbing() {
        return (body_.clinging || vicinity_.may_have(Trait::climbable)) && body_.is_climbing(reader_);
    }

    void drift(float strength, double kept) {
        thrust(body_, strength);
        move();
        drag(kept, kept);
    }

    void through_air() {
        const float friction =
            body_.on_ground ? reader_.registry().block(reader_.id(body_.floor(reader_))).friction : 1;
        thrust(body_, body_.on_ground ? body_.speed * (0.21600002f / (friction * friction * friction)) : 0.02f);
        if (is_climbing()) {
            constexpr double limit = 0.15f;
            body_.fall_distance = 0;
            velocity_ = {std::clamp(velocity_.x, -limit, limit), std::max(velocity_.y, -limit),
                         std::clamp(velocity_.z, -limit, limit)};
        }
        move();
        if ((body_.blocked || body_.jumping) &&
            (is_climbing() || (body_.in_powder_snow && body_.kind->traveller.walks_on_powder_snow))) {
            velocity_.y = 0.2;
        }
        velocity_.y -= gravity_;
        const float kept = friction * 0.91f;
        drag(kept, body_.gait->glides ? kept : 0.98f);
    }

    void through_liquid() {
        const bool is_water = body_.in_water;
        const bool sinking = velocity_.y <= 0;
        thrust(body_, 0.02f);
        move();
        if (is_water) {
            if (body_.blocked && is_climbing()) {
                velocity_.y = 0.2;
            }
            drag(body_.gait->water_drag, 0.8f);
            settle(sinking);
        } else {
            const bool is_shallow = body_.lava_depth <= body_.float_depth();
            drag(0.5, is_shallow ? 0.8f : 0.5);
            if (is_shallow) {
                settle(sinking);
            }
            velocity_.y -= gravity_ / 4;
        }
        if (body_.blocked) {
            hop_onto_bank();
        }
    }

    void settle(bool sinking) {
        if (gravity_ != 0) {
            const double slower = velocity_.y - gravity_ / 16;
            velocity_.y =
                sinking && std::abs(velocity_.y - 0.005) >= 0.003 && std::abs(slower) < 0.003 ? -0.003 : slower;
        }
    }

    void hop_onto_bank() {
        const double rise = velocity_.y + 0.6f - body_.position.y + displacement_.from.y;
        const Box there = body_.box().moved({velocity_.x, rise, velocity_.z});
        if (!meets_fluid(reader_, there) && !test_collision(reader_, there, body_.collider()).collides) {
            velocity_.y = 0.3f;
        }
    }

    Body& body_;
    Vec3& velocity_;
    Vicinity& vicinity_;
    Workspace& work_;
    Reader& reader_;
    double gravity_;
    Displacement displacement_;
};

void update_chill(Body& body, Reader& reader) {
    const int change = body.in_powder_snow && body.gait->chills ? 1 : -2;
    body.chill = static_cast<std::uint8_t>(std::clamp(body.chill + change, 0, Body::full_chill));
    body.slowed_chill = body.chill > 0 && !reader.at(body.tread(reader)).is(Trait::air) ? body.chill : 0;
}

void bob_on_lava(Body& body, const Vicinity& vicinity, Workspace& work) {
    const Cell cell = cell_of(body.position);
    if (body.position.y > cell.y + 0.5 - 1e-5f && !work.reader.at(cell.above()).is(Trait::lava)) {
        body.on_ground = true;
        body.support = find_support(body, body.box(), vicinity, work);
        body.unsupported = !body.support;
    } else {
        body.velocity = body.velocity * 0.5 + Vec3{0, 0.05, 0};
    }
}

} // namespace

void jump_from_ground(Body& body, Reader& reader) {
    const float power = static_cast<float>(body.kind->jump_strength) * block_factor(body, reader, &Block::jump_factor);
    body.velocity.y = std::max<double>(body.velocity.y, power);
}

void Physics::begin_tick(Body& body, Workspace& work, JavaRandom& random) {
    Reader& reader = work.reader;
    if (body.kind->traveller.stands_on_lava) {
        body.cold = !body.in_lava() && !reader.at(cell_of(body.position)).is(Trait::lava) &&
                    !reader.at(body.tread(reader)).is(Trait::lava);
    }
    if (!is_at_rest(body) || !vicinity_.is_current(reader)) {
        has_rest_ = false;
        vicinity_.cover(reader, body.box());
        if (body.in_water || vicinity_.may_have(Trait::water)) {
            sample_water(body, reader);
        }
        if (body.in_lava() || vicinity_.may_have(Trait::lava)) {
            sample_lava(body, reader);
            body.fall_distance *= body.in_lava() ? 0.5 : 1;
        }
    }
    slow_fall(body, Gait::SlowFall::early);
    if (body.gait->flops && body.on_ground && !body.in_water) {
        flop(body, random);
    }

    if (body.jump_delay > 0) {
        --body.jump_delay;
    }
    const auto damped = [](double part) { return std::abs(part) < 0.003 ? 0 : part; };
    body.velocity = {damped(body.velocity.x), damped(body.velocity.y), damped(body.velocity.z)};
    body.side *= 0.98f;
    body.forward *= 0.98f;
}

void Physics::finish_tick(Body& body, Workspace& work) {
    const bool may_rest = !body.jumping && !has_input(body) && !body.in_liquid();
    if (may_rest && is_at_rest(body)) {
        return;
    }
    has_rest_ = false;
    if (!may_rest || body.velocity.horizontal_squared() != 0) {
        advance(body, work);
        return;
    }
    const Body before = body;
    advance(body, work);
    has_rest_ = body == before;
    rest_ = state_of(body);
}

void Physics::advance(Body& body, Workspace& work) {
    body.landed_from = 0;
    jump(body, work.reader);
    const Displacement displacement = Travel(body, vicinity_, work).run();
    touch_blocks(body, displacement, vicinity_, work.reader);
    if (body.in_powder_snow || body.chill > 0) {
        update_chill(body, work.reader);
    }

    slow_fall(body, Gait::SlowFall::late);
    body.clinging = body.blocked && body.gait->climbing == Gait::Climbing::walls;
    if (body.in_lava() && body.kind->traveller.stands_on_lava) {
        bob_on_lava(body, vicinity_, work);
    }
    if ((body.position - displacement.from).horizontal_squared() > negligible_distance_squared) {
        body.torso_yaw = body.yaw;
        body.keep_head_near_torso();
    }
}

} // namespace mobwise
