// What turns a mob's wishes into its body's inputs (docs/rules/movement.md, "Controllers").
#pragma once

#include "mobwise/motion/body.hpp"
#include "mobwise/motion/workspace.hpp"

#include <utility>

namespace mobwise {

class JumpControl {
public:
    /// For this tick only.
    void request() { requested_ = true; }
    void tick(Body& body) { body.jumping = std::exchange(requested_, false); }

private:
    bool requested_ = false;
};

class MoveControl {
public:
    enum class State : std::uint8_t { wait, go, strafe, jump };

    /// A walker or a flyer obeys for one tick, so repeat the order.
    void go_to(Vec3 point, double speed_factor) {
        point_ = point;
        factor_ = speed_factor;
        if (state_ != State::jump) {
            state_ = State::go;
        }
    }

    /// For one tick, and for walkers only. Positive `side` is to the mob's left.
    void strafe(float forward, float side) {
        state_ = State::strafe;
        strafe_forward_ = forward;
        strafe_side_ = side;
        factor_ = 0.25;
    }

    State state() const { return state_; }
    Vec3 point() const { return point_; }

    /// `following` says that the navigator is not done.
    void tick(Body& body, JumpControl& jump, Workspace& work, bool following);

private:
    float wanted_speed(const Body& body) const { return static_cast<float>(factor_ * body.movement_speed()); }

    void walk(Body& body, JumpControl& jump, Workspace& work);
    void walk_to_point(Body& body, JumpControl& jump, Reader& reader);
    void sidestep(Body& body, Environment& environment) const;
    void fly(Body& body);
    void swim_as_fish(Body& body, Reader& reader, bool active) const;
    void swim_smoothly(Body& body, bool active) const;

    State state_ = State::wait;
    float strafe_forward_ = 0;
    float strafe_side_ = 0;
    Vec3 point_;
    double factor_ = 0;
};

class LookControl {
public:
    /// The head turns to the point for two ticks, by at most these degrees in each.
    void look_at(Vec3 point, float yaw_limit = 10, float pitch_limit = 40) {
        point_ = point;
        yaw_limit_ = yaw_limit;
        pitch_limit_ = pitch_limit;
        ticks_left_ = 2;
    }

    /// `following` says that the navigator is not done.
    void tick(Body& body, bool following);

private:
    int ticks_left_ = 0;
    float yaw_limit_ = 0;
    float pitch_limit_ = 0;
    Vec3 point_;
};

} // namespace mobwise
