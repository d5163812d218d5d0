#include "mobwise/motion/controllers.hpp"

#include "mobwise/motion/liquids.hpp"

namespace mobwise {
namespace {

bool has_arrived(Vec3 offset) {
    return offset.length_squared() < negligible_distance_squared;
}

/// The pitch that faces along the offset, unless that is too short to have one.
std::optional<float> pitch_along(Vec3 offset) {
    const double level = std::sqrt(offset.horizontal_squared());
    return level > 1e-5f || std::abs(offset.y) > 1e-5f ? std::optional(-deg(offset.y, level)) : std::nullopt;
}

/// Scaffolding counts, as its shape for nobody in particular reaches the top: that is why mobs climb it.
bool stands_within_block(const Body& body, Reader& reader) {
    const Cell cell = cell_of(body.position);
    const BlockState& state = reader.at(cell);
    return state.shape != 0 && body.position.y < static_cast<double>(state.top) / floor_units + cell.y &&
           !state.is(Trait::door | Trait::fence);
}

} // namespace

void MoveControl::tick(Body& body, JumpControl& jump, Workspace& work, bool following) {
    switch (body.gait->steering) {
    case Gait::Steering::walking:
        walk(body, jump, work);
        break;
    case Gait::Steering::flying:
        fly(body);
        break;
    case Gait::Steering::fish:
        swim_as_fish(body, work.reader, following && state_ == State::go);
        break;
    case Gait::Steering::smooth_swimming:
        swim_smoothly(body, following && state_ == State::go);
        break;
    case Gait::Steering::unspecified:
        break;
    }
}

void MoveControl::walk(Body& body, JumpControl& jump, Workspace& work) {
    body.sprinting = body.gait->sprints && state_ == State::go && factor_ == 1.33;
    switch (std::exchange(state_, State::wait)) {
    case State::wait:
        body.forward = 0;
        break;
    case State::go:
        walk_to_point(body, jump, work.reader);
        break;
    case State::strafe:
        sidestep(body, work.environment);
        break;
    case State::jump:
        body.set_speed(wanted_speed(body));
        state_ = body.on_ground || body.in_liquid() ? State::wait : State::jump;
        break;
    }
}

void MoveControl::walk_to_point(Body& body, JumpControl& jump, Reader& reader) {
    const Vec3 offset = point_ - body.position;
    if (has_arrived(offset)) {
        body.forward = 0;
        return;
    }
    body.yaw = turn(body.yaw, heading(offset), 90);
    body.set_speed(wanted_speed(body));
    const bool is_under_point =
        offset.y > body.kind->traveller.step_height && offset.horizontal_squared() < std::max(1.0f, body.width());
    if (is_under_point || stands_within_block(body, reader)) {
        jump.request();
        state_ = State::jump;
    }
}

void MoveControl::sidestep(Body& body, Environment& environment) const {
    const float speed = 0.25f * static_cast<float>(body.movement_speed());
    const float length = std::sqrt(strafe_forward_ * strafe_forward_ + strafe_side_ * strafe_side_);
    const float scale = speed / std::max(1.0f, length);
    const float forward = strafe_forward_ * scale;
    const float side = strafe_side_ * scale;
    const float sine = tsin(body.yaw);
    const float cosine = tcos(body.yaw);
    // The game has the two inputs the wrong way round here, so it probes beside the way that the mob will go.
    const Vec3 probe{forward * cosine - side * sine, 0, side * cosine + forward * sine};
    const bool is_safe = environment.ground(cell_of(body.position + probe)) == NodeType::walkable;
    body.speed = speed;
    body.forward = is_safe ? strafe_forward_ : 1;
    body.side = is_safe ? strafe_side_ : 0;
}

void MoveControl::fly(Body& body) {
    const bool goes = state_ == State::go;
    const Vec3 offset = point_ - body.position;
    state_ = State::wait;
    body.weightless = goes || (body.weightless && body.gait->hovers);
    if (!goes || has_arrived(offset)) {
        body.up = 0;
        body.forward = 0;
        return;
    }
    body.yaw = turn(body.yaw, heading(offset), 90);
    body.set_speed(body.on_ground ? wanted_speed(body) : static_cast<float>(factor_ * body.kind->flying_speed));
    body.up = offset.y > 0 ? body.speed : -body.speed;
}

void MoveControl::swim_as_fish(Body& body, Reader& reader, bool active) const {
    if (is_eye_in_water(body, reader)) {
        body.velocity.y += 0.005;
    }
    if (!active) {
        body.set_speed(0);
        return;
    }
    body.set_speed(body.speed + 0.125f * (wanted_speed(body) - body.speed));
    const Vec3 offset = point_ - body.position;
    if (offset.y != 0) {
        body.velocity.y += body.speed * (offset.y / offset.length()) * 0.1;
    }
    if (offset.x != 0 || offset.z != 0) {
        body.yaw = turn(body.yaw, heading(offset), 90);
    }
}

void MoveControl::swim_smoothly(Body& body, bool active) const {
    if (body.gait->buoyant && body.in_water) {
        body.velocity.y += 0.005;
    }
    if (!active) {
        body.set_speed(0);
        body.side = 0;
        body.up = 0;
        return;
    }
    const Vec3 offset = point_ - body.position;
    if (has_arrived(offset)) {
        body.forward = 0;
        return;
    }
    const float wanted_yaw = heading(offset);
    const float speed = wanted_speed(body);
    body.yaw = turn(body.yaw, wanted_yaw, 10);
    if (!body.in_water) {
        const float off_course = std::abs(wrap(body.yaw - wanted_yaw));
        body.set_speed(speed * body.gait->land_factor * (1 - std::clamp((off_course - 10) / 50, 0.0f, 1.0f)));
        return;
    }
    body.speed = speed * body.gait->water_factor;
    if (const std::optional<float> pitch = pitch_along(offset)) {
        body.pitch = ease(body.pitch, std::clamp(wrap(*pitch), -85.0f, 85.0f), 5);
    }
    body.forward = tcos(body.pitch) * speed;
    body.up = -tsin(body.pitch) * speed;
}

void LookControl::tick(Body& body, bool following) {
    if (!body.gait->keeps_pitch) {
        body.pitch = 0;
    }
    if (ticks_left_ > 0) {
        --ticks_left_;
        const Vec3 offset = point_ - body.eye();
        if (std::abs(offset.x) > 1e-5f || std::abs(offset.z) > 1e-5f) {
            body.head_yaw = ease(body.head_yaw, heading(offset), yaw_limit_);
        }
        if (const std::optional<float> pitch = pitch_along(offset)) {
            body.pitch = std::clamp(ease(body.pitch, *pitch, pitch_limit_), -90.0f, 90.0f);
        }
    } else {
        body.head_yaw = ease(body.head_yaw, body.torso_yaw, 10);
        if (!following && body.pitch != 0) {
            body.pitch = ease(body.pitch, 0, 5);
        }
    }
    if (following) {
        body.keep_head_near_torso();
    }
}

} // namespace mobwise
