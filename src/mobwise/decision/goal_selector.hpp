// Goals that compete for flags by priority, as in Minecraft 1.21 (docs/rules/movement.md, "Goals").
#pragma once

#include "mobwise/core/error.hpp"
#include "mobwise/decision/goal.hpp"

#include <array>
#include <bit>
#include <memory>
#include <vector>

namespace mobwise {

template <typename Actor>
class GoalSelector {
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

    /// Hints for a caller who ticks more selectors than the cache holds: the list well ahead, then the goals.
    void prefetch_list() const { __builtin_prefetch(entries_.data()); }
    void prefetch_goals() const {
        for (const Entry& entry : entries_) {
            __builtin_prefetch(entry.goal.get());
        }
    }

    /// A full pass stops, starts and updates goals. Any other only updates those marked `every_tick`.
    void tick(Actor& actor, bool full_pass, GoalObserver* observer = nullptr) {
        if (full_pass) {
            stop_finished(actor, observer);
            start_ready(actor, observer);
        }
        for_each(full_pass ? running_ : running_ & every_tick_,
                 [&](std::size_t index) { entries_[index].goal->update(actor); });
    }

private:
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

    void stop_finished(Actor& actor, GoalObserver* observer) {
        // This also frees the other flags of a goal interrupted in the last pass, which the game leaves with it.
        held_ = 0;
        for_each(running_, [&](std::size_t index) {
            const Entry& entry = entries_[index];
            if ((entry.flags & disabled_) != 0 || !entry.goal->can_continue(actor)) {
                stop(index, actor, GoalEvent::ended, observer);
            } else {
                held_ |= entry.flags;
            }
        });
    }

    void start_ready(Actor& actor, GoalObserver* observer) {
        for (std::size_t index = 0; index < entries_.size(); ++index) {
            const Entry& entry = entries_[index];
            if ((running_ & bit(index)) == 0 && can_take_flags(entry) && entry.goal->can_start(actor)) {
                start(index, actor, observer);
            }
        }
    }

    bool can_take_flags(const Entry& entry) const {
        bool can_take = (entry.flags & disabled_) == 0;
        for_each(entry.flags & held_, [&](std::size_t flag) {
            const Entry& holder = entries_[holders_[flag]];
            can_take = can_take && holder.interruptible && holder.priority > entry.priority;
        });
        return can_take;
    }

    void start(std::size_t index, Actor& actor, GoalObserver* observer) {
        const Entry& entry = entries_[index];
        for_each(entry.flags, [&](std::size_t flag) {
            if ((held_ & bit(flag)) != 0 && (running_ & bit(holders_[flag])) != 0) {
                stop(holders_[flag], actor, GoalEvent::interrupted, observer);
            }
            holders_[flag] = static_cast<std::uint8_t>(index);
        });
        held_ |= entry.flags;
        running_ |= bit(index);
        report(entry, GoalEvent::started, observer);
        entry.goal->start(actor);
    }

    void stop(std::size_t index, Actor& actor, GoalEvent why, GoalObserver* observer) {
        running_ &= ~bit(index);
        report(entries_[index], why, observer);
        entries_[index].goal->stop(actor);
    }

    static void report(const Entry& entry, GoalEvent event, GoalObserver* observer) {
        if (observer != nullptr) {
            observer->on_goal(entry.goal->name(), event);
        }
    }

    std::vector<Entry> entries_;
    std::uint32_t running_ = 0; ///< a bit for each entry, like `every_tick_`
    std::uint32_t every_tick_ = 0;
    std::array<std::uint8_t, 4> holders_{}; ///< the entry that has each of the `held_` flags
    std::uint8_t held_ = 0;
    std::uint8_t disabled_ = 0;
};

} // namespace mobwise
