// States with enter, update and leave actions (docs/rules/wildlife.md, "Choosing").
#pragma once

#include <string_view>

namespace mobwise {

/// The states are constants that every `Owner` shares, so a machine is one pointer.
template <typename Owner, typename Actor>
class StateMachine {
public:
    using Action = void (Owner::*)(Actor&);

    /// Any action may be null.
    struct State {
        std::string_view name;
        Action enter = nullptr;
        Action update = nullptr;
        Action leave = nullptr;
    };

    /// Empty before the first change.
    std::string_view name() const { return current_ != nullptr ? current_->name : std::string_view(); }
    bool is_in(const State& state) const { return current_ == &state; }

    /// Runs the old leave and the new enter at once; the new update waits for the next `update`.
    /// Changing to the current state does nothing. An enter action may change state again.
    void change(const State& next, Owner& owner, Actor& actor) {
        if (!is_in(next)) {
            reset(owner, actor);
            current_ = &next;
            run(next.enter, owner, actor);
        }
    }

    /// Leaves the current state for none.
    void reset(Owner& owner, Actor& actor) {
        if (const State* left = current_) {
            current_ = nullptr;
            run(left->leave, owner, actor);
        }
    }

    void update(Owner& owner, Actor& actor) {
        if (current_ != nullptr) {
            run(current_->update, owner, actor);
        }
    }

private:
    static void run(Action action, Owner& owner, Actor& actor) {
        if (action != nullptr) {
            (owner.*action)(actor);
        }
    }

    const State* current_ = nullptr;
};

} // namespace mobwise
