// One mob sent to one place: where it goes, and how that ends.
#pragma once

#include "mobwise/mobs/crowd.hpp"

namespace mobwise {

/// A mob alone in a world of its own, which leaves the given one as it is.
class LoneMob {
public:
    /// Puts the mob there with no goals, and runs the two ticks in which a walker lands. Takes no damage.
    /// Throws an `Error` for a kind whose movement is not modelled.
    LoneMob(std::shared_ptr<const World> world, const MobKind& kind, Vec3 position, float yaw = 0, int darkening = 0);

    /// Good until `has_left`.
    Mob& mob() { return mob_; }
    /// Only by passing the limits of all worlds.
    bool has_left() { return crowd_.mob(id_) == nullptr; }
    /// Where it is, or last was.
    Vec3 position() const { return position_; }
    const World& world() const { return crowd_.stage().world(); }

    /// Replaces the mob by a new one there, as the constructor does but far faster. The clock and the blocks go on.
    void start_over(Vec3 position, float yaw = 0);
    /// Makes the edit just before the `tick`th call of `step`.
    void edit_at(int tick, const FilledBox& edit) { edits_.emplace(tick, edit); }
    /// Before the first `step`: lets a mob that was put in mid-air come down, in ticks that do not count.
    void await_footing();
    /// Orders it there once. Returns the search's result, before any trimming.
    Path send_to(Cell target, int reach = 1, double speed_factor = 1);
    /// Hands it a path that was planned elsewhere.
    void send_along(const Path& path, double speed_factor = 1);
    void step();
    /// Numbered by the calls of `step`.
    std::vector<Event> take_events();

private:
    void land();
    void tick();

    MobKind kind_;
    Crowd crowd_;
    Mob& mob_;
    CreatureId id_;
    Vec3 position_;
    int steps_ = 0;
    std::multimap<int, FilledBox> edits_;
};

struct WalkOrder {
    Cell target;
    int reach = 1;
    double speed_factor = 1;
    int most_ticks = 1200;
    const Path* path = nullptr; ///< to follow instead of searching
};

struct Walk {
    enum class Ending : std::uint8_t {
        arrived,
        fell_short, ///< it walked all of a path that does not reach the target
        fell,       ///< off its path, and did not arrive: see `fall`
        stuck,
        timed_out,
        lost_path, ///< blocks changed, and it could not search again
        no_path,
        left_world,
        still_walking, ///< after `most_ticks`
    };

    /// A drop that the path did not plan.
    struct Fall {
        int tick = 0;
        Vec3 from; ///< where it last had footing
        Vec3 to;
    };

    Ending ending = Ending::no_path;
    Path plan;                       ///< as first followed
    Vec3 start;                      ///< where it got its order
    std::vector<Vec3> positions;     ///< after each tick
    std::optional<Fall> fall;        ///< the first
    std::optional<Cell> heading_for; ///< the node that it did not get to
    std::vector<Event> events;
};

/// "arrived", "fell_short" and so on.
std::string_view name_of(Walk::Ending ending);

/// Lets a mob in mid-air land, sends it to the target, and ticks it until its walk is over and it has footing.
Walk walk(LoneMob& walker, const WalkOrder& order);

} // namespace mobwise
