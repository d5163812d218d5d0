// Steering straight at a point (docs/rules/wildlife.md, "The pilot").
#pragma once

#include "mobwise/wildlife/body.hpp"

#include <optional>

namespace mobwise::wildlife {

class Self;

/// How to get to a destination, beyond its speed and range.
struct Manner {
    bool counts_height = false;             ///< in judging arrival
    bool needs_sight = false;               ///< arrival needs a clear line
    bool may_jiggle = false;                ///< tries random moves when blocked
    int search_nodes = 0;                   ///< the budget of a path search when blocked; 0 for none
    CreatureId quarry = CreatureId::nobody; ///< a body not to steer round

    /// That of a creature that means to get right up to something.
    static constexpr Manner eager(int search_nodes, CreatureId quarry = CreatureId::nobody) {
        return {true, true, true, search_nodes, quarry};
    }
};

struct Course {
    Vec3 destination;
    double speed = 1; ///< as a part of the creature's own
    double range = 1; ///< within which it has arrived
    Manner manner;
};

class Pilot {
public:
    void steer(const Self& me, const Course& course, bool takes_risks);
    void stop();

    /// Also true once it has arrived.
    bool is_idle() const { return !has_course_; }
    bool is_blocked() const { return is_blocked_; }
    /// The last one given.
    const Course& course() const { return course_; }
    /// Whether it is over an aim that lies lower, and so does not step up.
    bool keeps_low() const { return keeps_low_; }

    /// Thinks if that is due, and gives the body its orders.
    void update(Self& me);

private:
    void think(Self& me);
    void check_progress(const Self& me, Vec3 aim, double angle);
    void walk(Self& me, Vec3 aim, double angle);
    void watch_height(Self& me, Vec3 offset);

    int next_think_ = 0;
    bool has_course_ = false;
    bool takes_risks_ = false;
    bool is_blocked_ = false;
    bool keeps_low_ = false;
    Orders orders_;
    Course course_;
    int last_check_ = 0;
    int failures_ = 0;
    std::optional<Vec3> last_good_position_;
    std::optional<int> off_height_since_;
};

} // namespace mobwise::wildlife
