// Following a path (docs/rules/movement.md, "The navigator").
#pragma once

#include "mobwise/motion/controllers.hpp"
#include "mobwise/navigation/planner.hpp"

namespace mobwise {

/// Where a mob of this width heads for. A node is the corner cell of its footprint, and this is the middle.
constexpr Vec3 aim_at(Cell node, float width) {
    const double middle = static_cast<int>(width + 1) * 0.5;
    return corner_of(node) + Vec3{middle, 0, middle};
}

/// Every call takes the same body, and that mob's own random source.
class Navigator {
public:
    enum class Status : std::uint8_t {
        stopped, ///< it was told to stop, or has had no order yet
        following,
        finished, ///< at the end of its path, which may fall short of the target
        no_path,
        stuck,
        timed_out,
    };

    explicit Navigator(const Traveller& mob_traveller) : traveller(mob_traveller) {}

    /// Searches, or reuses the path being followed. Null if there is no path; else good until the workspace's next
    /// search. Nothing is followed yet.
    const Path* plan(const Body& body, JavaRandom& random, Workspace& work, Cell target, int reach = 1,
                     PathRequest::Aim aim = PathRequest::Aim::cell);
    /// Takes up a path, trimmed for cauldrons and the sun; null drops the present one. Returns `!is_done()`.
    bool follow(const Body& body, Workspace& work, const Path* path, double speed_factor);
    void stop() { drop(Status::stopped); }

    void tick(const Body& body, MoveControl& control, JavaRandom& random, Workspace& work);

    /// Tells it that the collision shapes of these cells have changed; it searches again if it minds.
    void notice_change(const Body& body, JavaRandom& random, Workspace& work, const CellBox& cells);
    /// It minds no change that is farther from the body than this on x or z.
    double watch_radius(const Body& body) const;

    Status status() const { return status_; }
    bool is_done() const { return status_ != Status::following; }
    /// Whether the last stuck check failed. The next search clears it.
    bool is_stuck() const { return is_stuck_; }
    /// A climber that is done with its path walks straight on to the cell that it was sent to.
    bool is_pressing_on() const { return is_done() && sent_to_.has_value(); }
    /// The latest that it took up, even if that has been dropped.
    const Path& path() const { return path_; }
    std::size_t next_index() const { return index_; }

private:
    struct Timeout {
        Cell watched;
        std::int64_t timer = 0;
        double limit = 0;
    };

    bool has_path() const { return status_ == Status::following || status_ == Status::finished; }
    void drop(Status why) { status_ = why; }
    void take_up(const Path& path);
    void go_to_node(std::size_t index);
    void trim_for_sun(const Body& body, Reader& reader);
    void recompute(const Body& body, JavaRandom& random, Workspace& work);
    void advance(const Body& body, Workspace& work);
    bool has_passed_node(const Body& body, Reader& reader, Vec3 reference) const;
    void check_stuck(const Body& body, Vec3 reference);
    void check_timeout(const Body& body, Vec3 reference, std::int64_t game_time);
    void press_on(const Body& body, MoveControl& control);

    Status status_ = Status::stopped;
    bool is_postponed_ = false;
    bool is_stuck_ = false;
    std::uint32_t ticks_ = 0;
    std::optional<Cell> sent_to_;
    std::uint32_t index_ = 0;
    std::uint32_t checkpoint_tick_ = 0;
    Cell last_node_;
    double speed_factor_ = 0;
    Path path_;
    Timeout timeout_;
    std::int64_t last_look_ = 0;
    Vec3 checkpoint_;
    std::int64_t last_recomputation_ = 0;
    Planner planner_;

public:
    /// The mob as its searches see it. Change it freely: a deeper drop while it hunts, other costs, doors.
    Traveller traveller;
    float visit_multiplier = 1;
    /// Paths are cut where they come out under the sky, as a skeleton's are by day.
    bool avoids_sun = false;
};

/// "following", "timed_out" and so on.
std::string_view name_of(Navigator::Status status);

} // namespace mobwise
