// Getting to a destination: straight, along a path, or by luck (docs/rules/wildlife.md, "The navigator").
#pragma once

#include "mobwise/decision/state_machine.hpp"
#include "mobwise/wildlife/pilot.hpp"

#include <vector>

namespace mobwise::wildlife {

class Navigator {
public:
    void go(const Course& course);
    void stop();

    bool has_destination() const { return has_course_; }
    bool is_stuck() const { return is_stuck_; }
    bool is_done() const { return !has_course_ || is_stuck_; }
    /// The last one given.
    const Course& course() const { return course_; }
    const Pilot& pilot() const { return pilot_; }

    /// "stopped", "direct", "searching", "path", "random" or "stuck".
    std::string_view state() const { return machine_.name().empty() ? stopped.name : machine_.name(); }
    double congestion() const { return congestion_; }
    int random_moves() const { return random_moves_; }

    void update(Self& me);

    /// Whether the search that it asked for in that step is still wanted.
    bool awaits_search(int asked_at) const { return search_ == Search::asked && asked_at == last_search_; }
    /// The last waypoint comes first.
    void take_answer(std::vector<Vec3> waypoints, int expanded);

private:
    using Machine = StateMachine<Navigator, Self>;
    enum class Search : std::uint8_t { none, asked, answered };

    static const Machine::State stopped, direct, searching, path, random, stuck;

    void change(const Machine::State& state, Self& me) { machine_.change(state, *this, me); }
    void fall_back(Self& me) { change(course_.manner.may_jiggle ? random : stuck, me); }

    void enter_stopped(Self& me);
    void await_order(Self& me);
    void enter_direct(Self& me);
    void go_direct(Self& me);
    void ask_for_search(Self& me);
    void await_search(Self& me);
    void drop_search(Self& me);
    void enter_path(Self& me);
    void follow_path(Self& me);
    void enter_random(Self& me);
    void move_at_random(Self& me);
    void enter_stuck(Self& me);

    int next_think_ = 0;
    bool has_course_ = false;
    bool has_new_order_ = false;
    bool is_stuck_ = false;
    Search search_ = Search::none;
    double congestion_ = 0;
    Machine machine_;
    Pilot pilot_;
    Course course_;
    int random_moves_ = 0;
    int last_search_ = -1'000'000;
    Vec3 searched_for_;
    std::vector<Vec3> waypoints_;
};

} // namespace mobwise::wildlife
