// One thing that a creature may be doing (docs/rules/movement.md, "Goals").
#pragma once

#include <cstdint>
#include <string_view>

namespace mobwise {

/// What a goal needs to itself while it runs. Join several with `|`.
enum class GoalFlags : std::uint8_t { none = 0, move = 1, look = 2, jump = 4, target = 8 };

constexpr GoalFlags operator|(GoalFlags a, GoalFlags b) {
    return static_cast<GoalFlags>(static_cast<unsigned>(a) | static_cast<unsigned>(b));
}

/// A selector asks for these once, when the goal is added.
struct GoalTraits {
    GoalFlags flags = GoalFlags::none;
    bool every_tick = false; ///< updated between full passes too
    bool interruptible = true;
};

/// `Actor` is whatever the goal senses and acts through. Each creature owns its goals, so they may keep state.
template <typename Actor>
class Goal {
public:
    virtual ~Goal() = default;

    /// As observers report it, such as "stroll". The text must outlive the goal.
    virtual std::string_view name() const = 0;
    virtual GoalTraits traits() const = 0;

    virtual bool can_start(Actor& actor) = 0;
    virtual bool can_continue(Actor& actor) { return can_start(actor); }
    virtual void start(Actor& /*actor*/) {}
    virtual void update(Actor& /*actor*/) {}
    virtual void stop(Actor& /*actor*/) {}
};

enum class GoalEvent : std::uint8_t {
    started,
    ended,       ///< it failed its continue test, or one of its flags was disabled
    interrupted, ///< a stronger goal took one of its flags
};

std::string_view name_of(GoalEvent event);

class GoalObserver {
public:
    virtual ~GoalObserver() = default;
    virtual void on_goal(std::string_view goal, GoalEvent event) = 0;
};

} // namespace mobwise
