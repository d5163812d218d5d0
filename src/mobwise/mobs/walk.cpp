#include "mobwise/mobs/walk.hpp"

namespace mobwise {
namespace {

/// Blocks below its path at which a walker has fallen off it: more than it can jump back.
constexpr double least_fall = 1.5;

bool is_in_free_fall(const Body& body) {
    return !body.on_ground && !body.in_liquid() && body.kind->navigator != NavigatorKind::flying;
}

bool is_under_world(LoneMob& walker) {
    return walker.has_left() || walker.position().y < walker.world().dimension().min_y - 1;
}

/// Notes the first landing well below both where the mob last stood and where its path leads.
class FallWatch {
public:
    explicit FallWatch(Vec3 start) : footing_(start) {}

    void look(const Mob& mob, Walk& walk) {
        if (is_in_free_fall(mob.body)) {
            return;
        }
        const std::vector<PathNode>& nodes = mob.navigator.path().nodes;
        const int planned_y = nodes[std::min(mob.navigator.next_index(), nodes.size() - 1)].cell.y;
        const Vec3 here = mob.body.position;
        if (!walk.fall && here.y < std::min<double>(footing_.y, planned_y) - least_fall) {
            walk.fall = {static_cast<int>(walk.positions.size()), footing_, here};
        }
        footing_ = here;
    }

private:
    Vec3 footing_;
};

/// A climber that presses on by itself can get to a target that its path did not.
bool has_climbed_to(const Mob& mob, const WalkOrder& order) {
    return order.path == nullptr && mob.kind().navigator == NavigatorKind::climbing &&
           !mob.navigator.is_pressing_on() &&
           manhattan_distance(cell_of(mob.body.position), order.target) <= order.reach + 2;
}

/// A path that was cut short at the sun still says that it reaches; one lifted by a cauldron ends a block higher.
bool has_finished_whole_path(const Navigator& navigator) {
    return navigator.status() == Navigator::Status::finished && navigator.path().reached() &&
           manhattan_distance(navigator.path().nodes.back().cell, navigator.path().target) <=
               navigator.path().distance + 1;
}

Walk::Ending ending_of(const Mob& mob, const WalkOrder& order, const Walk& walk) {
    const Navigator& navigator = mob.navigator;
    const bool is_at_end = has_finished_whole_path(navigator) &&
                           (!walk.fall || mob.body.position.y >= navigator.path().nodes.back().cell.y - least_fall);
    if (is_at_end || has_climbed_to(mob, order)) {
        return Walk::Ending::arrived;
    }
    if (walk.fall) {
        return Walk::Ending::fell;
    }
    switch (navigator.status()) {
    case Navigator::Status::following:
        return Walk::Ending::still_walking;
    case Navigator::Status::finished:
        return Walk::Ending::fell_short;
    case Navigator::Status::stuck:
        return Walk::Ending::stuck;
    case Navigator::Status::timed_out:
        return Walk::Ending::timed_out;
    default:
        return Walk::Ending::lost_path;
    }
}

bool is_under_way(const Mob& mob) {
    return !mob.navigator.is_done() || (mob.navigator.is_pressing_on() && !has_finished_whole_path(mob.navigator)) ||
           (is_in_free_fall(mob.body) && !mob.body.clinging);
}

} // namespace

LoneMob::LoneMob(std::shared_ptr<const World> world, const MobKind& kind, Vec3 position, float yaw, int darkening)
    : kind_(kind),
      crowd_(World::view(std::move(world)), {.clock{.fixed_darkening = darkening}, .removes_fallen = false}),
      mob_(crowd_.add(Mob(kind_, position, yaw))), id_(mob_.id), position_(position) {
    land();
}

void LoneMob::start_over(Vec3 position, float yaw) {
    mob_ = Mob(kind_, position, yaw);
    mob_.id = id_;
    steps_ = 0;
    land();
}

void LoneMob::land() {
    tick();
    tick();
    if (has_left()) {
        fail("A mob put there leaves the world at once; start it farther from the edge.");
    }
}

void LoneMob::tick() {
    crowd_.step();
    if (!has_left()) {
        position_ = mob_.body.position;
    }
}

void LoneMob::await_footing() {
    // Enough for a fall through the tallest world.
    constexpr int most_ticks = 2000;
    for (int ticks = 0; ticks < most_ticks && !is_under_world(*this) && is_in_free_fall(mob_.body); ++ticks) {
        tick();
    }
    crowd_.stage().take_events();
}

Path LoneMob::send_to(Cell target, int reach, double speed_factor) {
    Path planned;
    crowd_.command(mob_, [&](MobContext& context) {
        const Path* path = context.plan(target, reach);
        planned = path != nullptr ? *path : context.work.planned;
        context.follow(path, speed_factor);
    });
    return planned;
}

void LoneMob::send_along(const Path& path, double speed_factor) {
    crowd_.command(mob_, [&](MobContext& context) { context.follow(&path, speed_factor); });
}

void LoneMob::step() {
    ++steps_;
    while (!edits_.empty() && edits_.begin()->first <= steps_) {
        crowd_.stage().apply(edits_.extract(edits_.begin()).mapped());
    }
    tick();
}

std::vector<Event> LoneMob::take_events() {
    std::vector<Event> events = crowd_.stage().take_events();
    std::erase_if(events, [](const Event& event) { return event.who == CreatureId::nobody; });
    for (Event& event : events) {
        event.tick -= crowd_.stage().tick() - steps_;
    }
    return events;
}

std::string_view name_of(Walk::Ending ending) {
    constexpr std::array<std::string_view, 9> names{
        "arrived", "fell_short", "fell", "stuck", "timed_out", "lost_path", "no_path", "left_world", "still_walking"};
    return names[static_cast<std::size_t>(ending)];
}

Walk walk(LoneMob& walker, const WalkOrder& order) {
    walker.await_footing();
    Walk walk{.ending = Walk::Ending::left_world, .start = walker.position()};
    if (is_under_world(walker)) {
        return walk;
    }
    const Mob& mob = walker.mob();
    if (order.path != nullptr) {
        walker.send_along(*order.path, order.speed_factor);
    } else {
        walk.plan = walker.send_to(order.target, order.reach, order.speed_factor);
    }
    if (mob.navigator.is_done()) {
        walk.ending = Walk::Ending::no_path;
        return walk;
    }
    walk.plan = mob.navigator.path();

    FallWatch falls(walk.start);
    while (std::ssize(walk.positions) < order.most_ticks && is_under_way(mob)) {
        walker.step();
        walk.positions.push_back(walker.position());
        if (is_under_world(walker)) {
            walk.events = walker.take_events();
            return walk;
        }
        falls.look(mob, walk);
    }
    walk.ending = ending_of(mob, order, walk);
    if (const auto& nodes = mob.navigator.path().nodes; mob.navigator.next_index() < nodes.size()) {
        walk.heading_for = nodes[mob.navigator.next_index()].cell;
    }
    walk.events = walker.take_events();
    return walk;
}

} // namespace mobwise
