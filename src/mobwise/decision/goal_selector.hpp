// Goals that compete for flags by priority, as in Minecraft 1.21 (docs/rules/movement.md, "Goals").
#pragma once

#include "mobwise/core/prefetch.hpp"
#include "mobwise/decision/goal_list.hpp"

#include <array>

namespace mobwise {

template <typename Actor>
class GoalSelector : public GoalList<Actor> {
public:
    /// Hints for a caller who ticks more selectors than the cache holds: the list well ahead, then the goals.
    void prefetch_list() const { prefetch(entries_.data()); }
    void prefetch_goals() const {
        for (const Entry& entry : entries_) {
            prefetch(entry.goal.get());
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
    using List = GoalList<Actor>;
    using List::bit, List::for_each, List::stop;
    using List::disabled_, List::entries_, List::every_tick_, List::running_;
    using typename List::Entry;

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
        List::start(index, actor, observer);
    }

    std::array<std::uint8_t, 4> holders_{}; ///< the entry that has each of the `held_` flags
    std::uint8_t held_ = 0;
};

} // namespace mobwise
