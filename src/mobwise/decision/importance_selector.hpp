// Behaviours that compete by importance: the highest bid has control (docs/rules/wildlife.md, "Choosing").
#pragma once

#include "mobwise/core/error.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <memory>
#include <span>

namespace mobwise {

template <typename Actor>
class ImportanceSelector;

/// `Actor` is whatever it senses and acts through. It is updated in every step, in control or not, unless it sleeps.
template <typename Actor>
class Bidder {
public:
    static constexpr int never = std::numeric_limits<int>::max() - 1;

    virtual ~Bidder() = default;
    virtual void update(Actor& actor) = 0;

    // All of these need it to have been added to a selector.

    float importance() const { return selector_->seats_[seat_].importance; }
    bool is_active() const { return selector_->active_ == this; }

    /// The bid stands until the next. Only one above 0 can win.
    void bid(double importance) {
        selector_->seats_[seat_].importance = static_cast<float>(importance);
        selector_->bids_changed_ = true;
    }

    /// Has it updated at the first chance. Gaining or losing control does this too.
    void wake() {
        selector_->seats_[seat_].due = 0;
        selector_->first_due_ = 0;
    }

protected:
    /// Within `update`: skips the updates before that step. Of several calls the earliest counts.
    void sleep_until(int step) {
        int& due = selector_->seats_[seat_].due;
        due = std::min(due, step);
    }

private:
    friend class ImportanceSelector<Actor>;

    ImportanceSelector<Actor>* selector_ = nullptr;
    std::uint8_t seat_ = 0;
};

/// Call `select` and then `update` once a step. A step in which all sleep costs two comparisons.
template <typename Actor>
class ImportanceSelector {
public:
    static constexpr std::size_t most_bidders = 32;

    ImportanceSelector() = default;
    ImportanceSelector(const ImportanceSelector&) = delete;
    ImportanceSelector& operator=(const ImportanceSelector&) = delete;

    /// Of equal bids, the one added first wins.
    void add(std::unique_ptr<Bidder<Actor>> bidder) {
        if (size_ == most_bidders) {
            fail("A selector holds at most {} behaviours; merge some of them.", most_bidders);
        }
        bidder->selector_ = this;
        bidder->seat_ = size_;
        seats_[size_] = {};
        bidders_[size_++] = std::move(bidder);
        first_due_ = 0;
    }

    void clear() {
        std::fill_n(bidders_.begin(), size_, nullptr);
        size_ = 0;
        active_ = nullptr;
    }

    std::span<const std::unique_ptr<Bidder<Actor>>> bidders() const { return {bidders_.data(), size_}; }
    /// Null if there is none.
    Bidder<Actor>* active() const { return active_; }

    /// Gives control to the highest bid; the incumbent has no advantage. Returns whether control changed hands.
    bool select() {
        if (!bids_changed_) {
            return false;
        }
        bids_changed_ = false;
        Bidder<Actor>* winner = nullptr;
        float highest = 0;
        for (std::size_t seat = 0; seat < size_; ++seat) {
            if (seats_[seat].importance > highest) {
                highest = seats_[seat].importance;
                winner = bidders_[seat].get();
            }
        }
        return hand_to(winner);
    }

    /// Leaves nobody in control until the next `select`. Returns whether somebody was.
    bool suspend() {
        bids_changed_ = true;
        return hand_to(nullptr);
    }

    /// Calls `visit(const Bidder&)` for those that `update` would reach in that step, without touching them.
    template <typename Visit>
    void for_each_due(int step, Visit&& visit) const {
        for (std::size_t seat = 0; seat < size_ && first_due_ <= step; ++seat) {
            if (seats_[seat].due <= step) {
                visit(*bidders_[seat]);
            }
        }
    }

    /// Updates those that are awake, in the order of adding. Steps count up from 0 or more.
    void update(Actor& actor, int step) {
        if (step < first_due_) {
            return;
        }
        first_due_ = Bidder<Actor>::never;
        for (std::size_t seat = 0; seat < size_; ++seat) {
            int& due = seats_[seat].due;
            if (due <= step) {
                due = undecided;
                bidders_[seat]->update(actor);
                due = due == undecided ? step + 1 : due;
            }
            first_due_ = std::min(first_due_, due);
        }
    }

private:
    friend class Bidder<Actor>;

    static constexpr int undecided = std::numeric_limits<int>::max();

    /// Kept apart from the bidders, so that a sleeping one's memory is never touched.
    struct Seat {
        float importance = 0;
        int due = 0;
    };

    bool hand_to(Bidder<Actor>* winner) {
        if (winner == active_) {
            return false;
        }
        for (Bidder<Actor>* changed : {active_, winner}) {
            if (changed != nullptr) {
                changed->wake();
            }
        }
        active_ = winner;
        return true;
    }

    Bidder<Actor>* active_ = nullptr;
    int first_due_ = 0;
    std::uint8_t size_ = 0;
    bool bids_changed_ = false;
    std::array<Seat, most_bidders> seats_{};
    std::array<std::unique_ptr<Bidder<Actor>>, most_bidders> bidders_;
};

} // namespace mobwise
