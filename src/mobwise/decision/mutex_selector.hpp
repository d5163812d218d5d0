// Goals with priorities and mutex bits, as in Minecraft 1.12 (docs/rules/villages.md, "The selector").
#pragma once

#include "mobwise/decision/goal_list.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace mobwise {

/// Unlike `GoalSelector`, it never evicts: a weak goal runs on beside a strong one until a full pass reaches it.
/// Every running goal is updated on every tick.
template <typename Actor>
class MutexSelector : public GoalList<Actor> {
public:
    /// The first tick and every third after it make a full pass.
    void tick(Actor& actor, GoalObserver* observer = nullptr) {
        if (until_full_pass_ == 0) {
            until_full_pass_ = ticks_a_full_pass;
            full_pass(actor, observer);
        } else {
            stop_finished(actor, observer);
        }
        --until_full_pass_;
        for (const std::uint8_t index : started()) {
            entries_[index].goal->update(actor);
        }
    }

    /// The running goals' places in the list, in the order in which they started.
    std::span<const std::uint8_t> started() const { return {order_.data(), running_count_}; }

private:
    using List = GoalList<Actor>;
    using List::bit, List::disabled_, List::entries_, List::running_;
    using typename List::Entry;

    static constexpr std::uint8_t ticks_a_full_pass = 3;

    void full_pass(Actor& actor, GoalObserver* observer) {
        for (std::size_t index = 0; index < entries_.size(); ++index) {
            Goal<Actor>& goal = *entries_[index].goal;
            if ((running_ & bit(index)) == 0) {
                if (is_allowed(index) && goal.can_start(actor)) {
                    order_[running_count_++] = static_cast<std::uint8_t>(index);
                    List::start(index, actor, observer);
                }
            } else if (!is_allowed(index)) {
                const bool is_disabled = (entries_[index].flags & disabled_) != 0;
                stop(index, actor, is_disabled ? GoalEvent::ended : GoalEvent::interrupted, observer);
            } else if (!goal.can_continue(actor)) {
                stop(index, actor, GoalEvent::ended, observer);
            }
        }
    }

    void stop_finished(Actor& actor, GoalObserver* observer) {
        for (std::size_t place = 0; place < running_count_;) {
            if (entries_[order_[place]].goal->can_continue(actor)) {
                ++place;
            } else {
                stop(order_[place], actor, GoalEvent::ended, observer);
            }
        }
    }

    bool is_allowed(std::size_t index) const {
        // The game does not look at disabled bits while nothing runs.
        if (running_ == 0) {
            return true;
        }
        const Entry& entry = entries_[index];
        bool is_refused = (entry.flags & disabled_) != 0;
        List::for_each(running_ & ~bit(index), [&](std::size_t running) {
            const Entry& other = entries_[running];
            is_refused |= other.priority <= entry.priority ? (other.flags & entry.flags) != 0 : !other.interruptible;
        });
        return !is_refused;
    }

    void stop(std::size_t index, Actor& actor, GoalEvent why, GoalObserver* observer) {
        const auto end = order_.begin() + running_count_--;
        std::shift_left(std::find(order_.begin(), end, index), end, 1);
        List::stop(index, actor, why, observer);
    }

    std::array<std::uint8_t, List::most_goals> order_{};
    std::uint8_t running_count_ = 0;
    std::uint8_t until_full_pass_ = 0;
};

} // namespace mobwise
