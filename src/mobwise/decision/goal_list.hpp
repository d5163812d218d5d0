#pragma once

#include "mobwise/core/error.hpp"
#include "mobwise/decision/goal.hpp"

#include <bit>
#include <memory>
#include <vector>

namespace mobwise {

/// A creature's goals and which of them are running. The selectors add the rules for starting and stopping them.
template <typename Actor>
class GoalList {
public:
    static constexpr std::size_t most_goals = 32;

    /// A smaller priority is stronger. Goals are tried in the order of adding, whatever their priorities.
    void add(int priority, std::unique_ptr<Goal<Actor>> goal) {
        if (entries_.size() == most_goals) {
            fail("A selector holds at most {} goals; merge some of them.", most_goals);
        }
        const GoalTraits traits = goal->traits();
        every_tick_ |= traits.every_tick ? bit(entries_.size()) : 0;
        entries_.push_back({std::move(goal), priority, static_cast<std::uint8_t>(traits.flags), traits.interruptible});
    }

    bool empty() const { return entries_.empty(); }

    /// Goals with any of these flags stop at the next full pass, and do not start. Replaces the flags given before.
    void disable(GoalFlags flags) { disabled_ = static_cast<std::uint8_t>(flags); }

    /// The names of the running goals, in the order of adding.
    std::vector<std::string_view> running() const {
        std::vector<std::string_view> names;
        for_each(running_, [&](std::size_t index) { names.push_back(entries_[index].goal->name()); });
        return names;
    }

protected:
    struct Entry {
        std::unique_ptr<Goal<Actor>> goal;
        int priority;
        std::uint8_t flags;
        bool interruptible;
    };

    static constexpr std::uint32_t bit(std::size_t index) { return std::uint32_t{1} << index; }

    template <typename Visit>
    static void for_each(std::uint32_t bits, Visit&& visit) {
        for (; bits != 0; bits &= bits - 1) {
            visit(static_cast<std::size_t>(std::countr_zero(bits)));
        }
    }

    void start(std::size_t index, Actor& actor, GoalObserver* observer) {
        running_ |= bit(index);
        report(entries_[index], GoalEvent::started, observer);
        entries_[index].goal->start(actor);
    }

    void stop(std::size_t index, Actor& actor, GoalEvent why, GoalObserver* observer) {
        running_ &= ~bit(index);
        report(entries_[index], why, observer);
        entries_[index].goal->stop(actor);
    }

    std::vector<Entry> entries_;
    std::uint32_t running_ = 0; ///< a bit for each entry, like `every_tick_`
    std::uint32_t every_tick_ = 0;
    std::uint8_t disabled_ = 0;

private:
    static void report(const Entry& entry, GoalEvent event, GoalObserver* observer) {
        if (observer != nullptr) {
            observer->on_goal(entry.goal->name(), event);
        }
    }
};

} // namespace mobwise
