#include "mobwise/wildlife/navigator.hpp"

#include "mobwise/wildlife/self.hpp"

namespace mobwise::wildlife {

const Navigator::Machine::State Navigator::stopped{"stopped", &Navigator::enter_stopped, &Navigator::await_order};
const Navigator::Machine::State Navigator::direct{"direct", &Navigator::enter_direct, &Navigator::go_direct};
const Navigator::Machine::State Navigator::searching{"searching", &Navigator::ask_for_search, &Navigator::await_search,
                                                     &Navigator::drop_search};
const Navigator::Machine::State Navigator::path{"path", &Navigator::enter_path, &Navigator::follow_path};
const Navigator::Machine::State Navigator::random{"random", &Navigator::enter_random, &Navigator::move_at_random};
const Navigator::Machine::State Navigator::stuck{"stuck", &Navigator::enter_stuck, &Navigator::await_order};

void Navigator::go(const Course& course) {
    course_ = course;
    has_course_ = true;
    has_new_order_ = true;
    next_think_ = 0;
}

void Navigator::stop() {
    has_course_ = false;
    has_new_order_ = false;
    is_stuck_ = false;
    pilot_.stop();
    next_think_ = 0;
}

void Navigator::update(Self& me) {
    if (me.step >= next_think_) {
        const double delay = me.dice.uniform(0.08, 0.12);
        next_think_ = me.step + step_at(delay);
        congestion_ = std::max(congestion_ - 20 * delay, 0.0);
        if (has_course_ && !machine_.name().empty()) {
            machine_.update(*this, me);
        } else {
            change(has_course_ ? direct : stopped, me);
        }
        if (!has_course_ && congestion_ == 0) {
            next_think_ = Behaviour::never;
        }
    }
    pilot_.update(me);
}

void Navigator::take_answer(std::vector<Vec3> waypoints, int expanded) {
    waypoints_ = std::move(waypoints);
    congestion_ = std::min(congestion_ + expanded, 1000.0);
    search_ = Search::answered;
}

void Navigator::enter_stopped(Self& /*me*/) {
    stop();
    random_moves_ = 0;
}

void Navigator::await_order(Self& me) {
    if (has_new_order_) {
        change(direct, me);
    }
}

void Navigator::enter_direct(Self& /*me*/) {
    is_stuck_ = false;
    has_new_order_ = true;
}

void Navigator::go_direct(Self& me) {
    if (has_new_order_) {
        has_new_order_ = false;
        pilot_.steer(me, course_, course_.speed >= 1);
    } else if (pilot_.is_idle()) {
        change(stopped, me);
    } else if (pilot_.is_blocked()) {
        course_.manner.search_nodes > 0 && me.figures.walk > 0 ? change(searching, me) : fall_back(me);
    }
}

void Navigator::ask_for_search(Self& me) {
    if (me.step > last_search_ + step_at(8) && congestion_ < 500) {
        search_ = Search::asked;
        last_search_ = me.step;
        searched_for_ = course_.destination;
        me.ask_for_search(course_.destination, course_.manner.search_nodes);
    }
}

void Navigator::await_search(Self& me) {
    if (search_ == Search::answered) {
        waypoints_.empty() ? fall_back(me) : change(path, me);
    } else if (course_.manner.may_jiggle) {
        change(random, me);
    } else if (search_ == Search::none) {
        ask_for_search(me);
    }
}

void Navigator::drop_search(Self& /*me*/) {
    search_ = Search::none;
}

void Navigator::enter_path(Self& /*me*/) {
    random_moves_ = 0;
    pilot_.stop();
}

void Navigator::follow_path(Self& me) {
    const bool is_outdated =
        distance(course_.destination, searched_for_) > distance(course_.destination, me.position());
    if (pilot_.is_blocked()) {
        fall_back(me);
    } else if (is_outdated || (pilot_.is_idle() && waypoints_.empty())) {
        change(direct, me);
    } else if (pilot_.is_idle()) {
        const Manner manner{.counts_height = true, .quarry = course_.manner.quarry};
        pilot_.steer(me, {waypoints_.back(), std::min(course_.speed, 0.75), 0.75, manner}, course_.speed >= 1);
        waypoints_.pop_back();
    }
}

void Navigator::enter_random(Self& me) {
    ++random_moves_;
    pilot_.steer(me, {me.position() + me.dice.within(5), 1, 1}, false);
}

void Navigator::move_at_random(Self& me) {
    if (random_moves_ > 3) {
        change(stuck, me);
    } else if (pilot_.is_idle() || pilot_.is_blocked()) {
        change(direct, me);
    }
}

void Navigator::enter_stuck(Self& /*me*/) {
    is_stuck_ = true;
    has_new_order_ = false;
}

} // namespace mobwise::wildlife
