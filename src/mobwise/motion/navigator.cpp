#include "mobwise/motion/navigator.hpp"

#include "mobwise/world/light.hpp"
#include "mobwise/world/ray.hpp"

namespace mobwise {
namespace {

constexpr std::uint32_t ticks_between_stuck_checks = 100;
constexpr std::int64_t ticks_between_recomputations = 20;

bool walks(const Body& body) {
    return body.kind->navigator == NavigatorKind::ground || body.kind->navigator == NavigatorKind::climbing;
}

bool is_able(const Body& body) {
    if (walks(body)) {
        return body.on_ground || body.in_liquid();
    }
    return body.kind->navigator != NavigatorKind::water || body.in_liquid() || body.kind->traveller.searches_on_land;
}

int surface_layer(const Body& body, Reader& reader) {
    const Cell feet = cell_of(body.position);
    for (int rise = 0; rise <= 16; ++rise) {
        if (!reader.at(feet.above(rise)).is(Trait::water_block)) {
            return feet.y + rise;
        }
    }
    return feet.y;
}

/// The point of the body that is compared with nodes.
Vec3 reference_point(const Body& body, const Traveller& traveller, Reader& reader) {
    Vec3 point = body.position;
    if (walks(body)) {
        point.y = body.in_water && traveller.floats ? surface_layer(body, reader) : floor_int(point.y + 0.5);
    } else if (body.kind->navigator != NavigatorKind::flying) {
        point.y += body.height() * 0.5;
    }
    return point;
}

/// Over water, plants or anything else without a shape, the game aims a whole block too low.
Vec3 lowered_to_floor(Vec3 aim, Reader& reader) {
    const Cell below = cell_of(aim).below();
    if (const BlockState& state = reader.at(below); !state.is(Trait::air)) {
        aim.y = below.y + static_cast<double>(state.top) / floor_units;
    }
    return aim;
}

bool has_reached(const Body& body, Cell node) {
    const float near = body.width() > 0.75f ? body.width() / 2 : 0.75f - body.width() / 2;
    const Vec3 offset = body.position - base_of(node);
    return std::abs(offset.x) < near && std::abs(offset.z) < near && std::abs(offset.y) < 1;
}

bool has_straight_line(const Body& body, Reader& reader, Vec3 from, Cell node) {
    const NavigatorKind kind = body.kind->navigator;
    if (walks(body) || (kind == NavigatorKind::amphibious && !body.in_liquid())) {
        return false;
    }
    const Vec3 to = aim_at(node, body.width()) + Vec3{0, body.height() * 0.5, 0};
    return !cast_ray(reader, from, to, body.collider(),
                     kind == NavigatorKind::flying ? Fluids::obstruct : Fluids::ignored);
}

bool may_cut_corner(const Body& body, NodeType type) {
    return type != NodeType::danger_fire && type != NodeType::danger_other && type != NodeType::walkable_door &&
           (type != NodeType::water_border || !body.gait->keeps_to_shores);
}

} // namespace

std::string_view name_of(Navigator::Status status) {
    constexpr std::array<std::string_view, 6> names{"stopped", "following", "finished",
                                                    "no_path", "stuck",     "timed_out"};
    return names[static_cast<std::size_t>(status)];
}

const Path* Navigator::plan(const Body& body, JavaRandom& random, Workspace& work, Cell target, int reach,
                            PathRequest::Aim aim) {
    if (body.kind->navigator == NavigatorKind::climbing) {
        sent_to_ = target;
    }
    const PathRequest request{
        .targets = {&target, 1}, .reach = reach, .aim = aim, .visit_multiplier = visit_multiplier, .random = &random};
    const Planner::Result result = planner_.plan(work.searcher, work.reader.world(), traveller, body.situation(),
                                                 request, !is_done(), work.planned);
    if (result != Planner::Result::searched) {
        return result == Planner::Result::reused ? &path_ : nullptr;
    }
    ++work.searches;
    work.visited += work.planned.visited;
    timeout_ = {};
    is_stuck_ = false;
    return &work.planned;
}

bool Navigator::follow(const Body& body, Workspace& work, const Path* path, double speed_factor) {
    if (path == nullptr) {
        drop(Status::no_path);
        return false;
    }
    if (path == &path_) {
        go_to_node(index_);
    } else if (!has_path() || !std::ranges::equal(path->nodes, path_.nodes, {}, &PathNode::cell, &PathNode::cell)) {
        take_up(*path);
    }
    if (is_done()) {
        return false;
    }
    trim_for_cauldrons(work.reader, path_);
    if (avoids_sun && walks(body)) {
        trim_for_sun(body, work.reader);
    }
    if (path_.nodes.empty()) {
        drop(Status::no_path);
        return false;
    }
    last_node_ = path_.nodes.back().cell;
    speed_factor_ = speed_factor;
    checkpoint_tick_ = ticks_;
    checkpoint_ = reference_point(body, traveller, work.reader);
    return !is_done();
}

void Navigator::take_up(const Path& path) {
    // Short paths reuse one buffer. The room for a rare long one is given back, or every mob would end up holding it.
    constexpr std::size_t nodes_kept = 16;
    if (path_.nodes.capacity() > std::max(nodes_kept, 2 * path.nodes.size())) {
        path_.nodes = std::vector<PathNode>();
    }
    path_ = path;
    last_node_ = path.nodes.empty() ? Cell{} : path.nodes.back().cell;
    go_to_node(0);
}

void Navigator::go_to_node(std::size_t index) {
    index_ = static_cast<std::uint32_t>(index);
    status_ = index < path_.nodes.size() ? Status::following : Status::finished;
}

void Navigator::trim_for_sun(const Body& body, Reader& reader) {
    if (!sees_sky(reader, cell_of(body.position + Vec3{0, 0.5, 0}))) {
        const auto is_sunlit = [&](const PathNode& node) { return sees_sky(reader, node.cell); };
        path_.nodes.erase(std::ranges::find_if(path_.nodes, is_sunlit), path_.nodes.end());
        go_to_node(index_);
    }
}

void Navigator::tick(const Body& body, MoveControl& control, JavaRandom& random, Workspace& work) {
    if (is_done() && body.kind->navigator == NavigatorKind::climbing) {
        press_on(body, control);
        return;
    }
    ++ticks_;
    if (is_postponed_) {
        recompute(body, random, work);
    }
    if (!is_done()) {
        advance(body, work);
    }
    if (!is_done()) {
        const Vec3 aim = aim_at(path_.nodes[index_].cell, body.width());
        control.go_to(walks(body) ? lowered_to_floor(aim, work.reader) : aim, speed_factor_);
    }
}

void Navigator::advance(const Body& body, Workspace& work) {
    const Vec3 reference = reference_point(body, traveller, work.reader);
    const Cell node = path_.nodes[index_].cell;
    if (!is_able(body)) {
        const Cell aim = cell_of(aim_at(node, body.width()));
        if (!body.on_ground && reference.y > node.y && floor_int(reference.x) == aim.x &&
            floor_int(reference.z) == aim.z) {
            go_to_node(index_ + 1);
        }
        return;
    }
    if (has_reached(body, node) || has_passed_node(body, work.reader, reference)) {
        go_to_node(index_ + 1);
    }
    check_stuck(body, reference);
    if (!is_done()) {
        check_timeout(body, reference, work.game_time);
    }
}

bool Navigator::has_passed_node(const Body& body, Reader& reader, Vec3 reference) const {
    const PathNode& node = path_.nodes[index_];
    const Vec3 to_node = base_of(node.cell) - reference;
    const double distance = to_node.length_squared();
    if (!may_cut_corner(body, node.type) || index_ + 1 >= path_.nodes.size() || distance >= 4) {
        return false;
    }
    if (has_straight_line(body, reader, reference, node.cell)) {
        return true;
    }
    const Vec3 to_next = base_of(path_.nodes[index_ + 1].cell) - reference;
    if (to_next.length_squared() >= distance && distance >= 0.5) {
        return false;
    }
    const Vec3 a = unit(to_node);
    const Vec3 b = unit(to_next);
    return a.x * b.x + a.y * b.y + a.z * b.z < 0;
}

void Navigator::check_stuck(const Body& body, Vec3 reference) {
    if (ticks_ - checkpoint_tick_ <= ticks_between_stuck_checks) {
        return;
    }
    const float pace = body.speed >= 1 ? body.speed : body.speed * body.speed;
    const float expected = pace * 100 * 0.25f;
    is_stuck_ = (reference - checkpoint_).length_squared() < expected * expected;
    if (is_stuck_) {
        drop(Status::stuck);
    }
    checkpoint_tick_ = ticks_;
    checkpoint_ = reference;
}

void Navigator::check_timeout(const Body& body, Vec3 reference, std::int64_t game_time) {
    // The game does not reset the timer from node to node, so a long walk can time out at a node that is close.
    if (const Cell node = path_.nodes[index_].cell; node == timeout_.watched) {
        timeout_.timer += game_time - last_look_;
    } else {
        timeout_.watched = node;
        timeout_.limit = body.speed > 0 ? (reference - base_of(node)).length() / body.speed * 20 : 0;
    }
    if (timeout_.limit > 0 && static_cast<double>(timeout_.timer) > timeout_.limit * 3) {
        timeout_ = {};
        is_stuck_ = false;
        drop(Status::timed_out);
    }
    last_look_ = game_time;
}

void Navigator::press_on(const Body& body, MoveControl& control) {
    if (!sent_to_) {
        return;
    }
    const double width = body.width();
    const auto is_at = [&](Cell cell) { return (centre_of(cell) - body.position).length_squared() < width * width; };
    if (is_at(*sent_to_) ||
        (body.position.y > sent_to_->y && is_at({sent_to_->x, floor_int(body.position.y), sent_to_->z}))) {
        sent_to_.reset();
    } else {
        control.go_to(corner_of(*sent_to_), speed_factor_);
    }
}

double Navigator::watch_radius(const Body& body) const {
    if (is_done()) {
        return 0;
    }
    const Vec3 way = corner_of(last_node_) - body.position;
    return static_cast<double>(path_.nodes.size() - index_) + std::max(std::abs(way.x), std::abs(way.z)) / 2;
}

void Navigator::notice_change(const Body& body, JavaRandom& random, Workspace& work, const CellBox& cells) {
    if (is_done() || is_postponed_) {
        return;
    }
    const Vec3 middle = (corner_of(last_node_) + body.position) * 0.5;
    const Cell at = cell_of(middle);
    const Cell nearest{std::clamp(at.x, cells.min.x, cells.max.x), std::clamp(at.y, cells.min.y, cells.max.y),
                       std::clamp(at.z, cells.min.z, cells.max.z)};
    const auto nodes_left = static_cast<double>(path_.nodes.size() - index_);
    if ((centre_of(nearest) - middle).length_squared() < nodes_left * nodes_left) {
        recompute(body, random, work);
    }
}

void Navigator::recompute(const Body& body, JavaRandom& random, Workspace& work) {
    is_postponed_ = work.game_time - last_recomputation_ <= ticks_between_recomputations;
    if (is_postponed_ || !planner_.target()) {
        return;
    }
    last_recomputation_ = work.game_time;
    drop(Status::no_path);
    // The game takes the new path up untrimmed.
    if (const Path* path = plan(body, random, work, *planner_.target(), planner_.reach())) {
        take_up(*path);
    }
}

} // namespace mobwise
