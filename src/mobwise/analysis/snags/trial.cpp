#include "mobwise/analysis/snags/trial.hpp"

#include "mobwise/analysis/snags/room.hpp"
#include "mobwise/mobs/goals/goals.hpp"
#include "mobwise/navigation/mob_name.hpp"

#include <fmt/core.h>

namespace mobwise {
namespace {

/// The navigator gives a node up well within this.
constexpr int most_ticks_a_node = 300;

/// Blocks below a node at which a body is no longer on it: a slab is less.
constexpr double least_plunge = 0.6;

bool has_fallen(const Walk& walk) {
    return walk.ending == Walk::Ending::fell || walk.ending == Walk::Ending::left_world;
}

Vec3 end_of(const Walk& walk) {
    return walk.positions.empty() ? walk.start : walk.positions.back();
}

/// Where a mob that fell went through the level that it last stood on. For any other, where it ended.
Vec3 plunge_of(const Walk& walk) {
    if (!has_fallen(walk) || walk.positions.empty()) {
        return end_of(walk);
    }
    const auto bottom = walk.positions.begin() + (walk.fall ? walk.fall->tick : std::ssize(walk.positions)) - 1;
    auto top = bottom;
    while (top != walk.positions.begin() && top[-1].y > top->y) {
        --top;
    }
    const Vec3 below = *std::find_if(top, bottom, [&](Vec3 place) { return place.y < top->y - least_plunge; });
    return {below.x, top->y, below.z};
}

/// Finds the block to blame for a walk that failed on the way to one of its nodes.
class Inquest {
public:
    Inquest(Reader& reader, const MobKind& kind, const Walk& walk, std::size_t node)
        : reader_(reader), body_(kind.traveller), mob_(with_article(name_in_words(kind))), walk_(walk),
          to_(walk.plan.nodes[node].cell), from_(walk.plan.nodes[node - (node > 0 ? 1 : 0)].cell), end_(end_of(walk)) {}

    Snag snag() const { return {culprit(), from_, to_, walk_.ending, end_, static_cast<int>(walk_.positions.size())}; }

private:
    Culprit culprit() const {
        for (const Cell node : {from_, to_}) {
            if (const auto found = pit_at(node)) {
                return *found;
            }
        }
        if (has_fallen(walk_) ||
            (body_.mode == TravelMode::ground && end_.y < std::min(from_.y, to_.y) - least_plunge &&
             !reader_.at(cell_of(end_)).is(Trait::water))) {
            const Cell edge =
                block_underfoot(stance_at(reader_, body_, floor_of_node(reader_, body_, to_) ? to_ : from_));
            return blame(edge, Culprit::Kind::slip,
                         fmt::format("{} misses its footing at this {} and falls.", capitalised(mob_), words(edge)));
        }
        if (const auto found = too_low()) {
            return *found;
        }
        if (const auto found = obstacle()) {
            return *found;
        }
        return circling_or_slow();
    }

    std::optional<Culprit> pit_at(Cell node) const {
        const Vec3 offset = plunge_of(walk_) - aim_at(node, body_.width);
        const bool has_sunk = end_.y < node.y - least_plunge && std::max(std::abs(offset.x), std::abs(offset.z)) < 0.75;
        if (!has_sunk || body_.mode != TravelMode::ground || reader_.at(node).is(Trait::water | Trait::lava) ||
            floor_of_node(reader_, body_, node, least_plunge)) {
            return std::nullopt;
        }
        const Cell at = reader_.at(node.below()).is(Trait::air) ? node : node.below();
        if (reader_.at(at).is(Trait::air)) {
            return std::nullopt;
        }
        const std::string fall = walk_.ending == Walk::Ending::left_world
                                     ? "out of the build"
                                     : counted(std::round(node.y - end_.y), "block");
        return blame(at, Culprit::Kind::pit,
                     fmt::format("This {} is a floor to the planner, but {} drops through it and falls {}.", words(at),
                                 mob_, fall));
    }

    /// The body's place if it could press on a little towards the node.
    Vec3 pressed(double by) const {
        const Vec3 way = aim_at(to_, body_.width) - end_;
        const auto part = [by](double offset) { return std::clamp(offset, -by, by); };
        return end_ + Vec3{part(way.x), 0, part(way.z)};
    }

    std::optional<Culprit> too_low() const {
        const Vec3 ahead = pressed(0.1);
        const double highest = std::max<double>(end_.y, to_.y) + body_.step_height;
        const auto floor = floor_under(reader_, body_, {ahead.x, highest, ahead.z}, 2);
        if (!floor) {
            return std::nullopt;
        }
        const auto ceiling = ceiling_over(reader_, body_, {ahead.x, floor->box.max.y, ahead.z}, body_.height);
        if (!ceiling || ceiling->box.size().x < 0.5 || ceiling->box.size().z < 0.5) {
            return std::nullopt;
        }
        const Cell at = is_overlooked(floor->at) && !is_overlooked(ceiling->at) ? floor->at : ceiling->at;
        return blame(at, Culprit::Kind::headroom,
                     fmt::format("This {} leaves {} of headroom; {} needs {}.", words(at),
                                 figure(ceiling->box.min.y - floor->box.max.y), mob_, figure(body_.height)));
    }

    std::optional<Culprit> obstacle() const {
        const Situation ahead{.position = pressed(0.1)};
        const double rise = std::clamp(to_.y - end_.y, 0.0, 1.0);
        std::vector<Solid> solids =
            solids_in(reader_, box_of(body_, ahead).stretched({0, rise, 0}), collider_of(body_, ahead));
        std::erase_if(solids, [&](const Solid& solid) {
            return body_.mode == TravelMode::ground && solid.box.max.y <= end_.y + body_.step_height;
        });
        if (solids.empty()) {
            return std::nullopt;
        }
        const Cell at = std::ranges::max_element(solids, {}, [&](const Solid& solid) {
                            return std::pair(is_overlooked(solid.at), solid.box.max.y);
                        })->at;
        return blame(
            at, Culprit::Kind::obstacle,
            is_overlooked(at)
                ? fmt::format("This {} is open space to the planner, but a wall to {}.", words(at), mob_)
                : fmt::format("The planner counts on {} getting past this {}, and it cannot.", mob_, words(at)));
    }

    Culprit circling_or_slow() const {
        constexpr std::size_t watched_ticks = 40;
        const auto last = std::span(walk_.positions).last(std::min(watched_ticks, walk_.positions.size()));
        double travelled = 0;
        for (std::size_t tick = 1; tick < last.size(); ++tick) {
            travelled += (last[tick] - last[tick - 1]).length();
        }
        const Cell at = reader_.at(cell_of(end_)).is(Trait::air) ? block_underfoot(end_) : cell_of(end_);
        const std::string place = reader_.at(at).is(Trait::air | Trait::water_block) ? "here" : "at this " + words(at);
        if (travelled > 0.5 && travelled > 3 * (last.back() - last.front()).length()) {
            return blame(at, Culprit::Kind::spin,
                         fmt::format("{} spins or hops on the spot {}, and never gets to its next node.",
                                     capitalised(mob_), place));
        }
        return blame(at, Culprit::Kind::slow,
                     fmt::format("{} gets on so slowly {} that it gives its path up.", capitalised(mob_), place));
    }

    Cell block_underfoot(Vec3 feet) const {
        const auto floor = floor_under(reader_, body_, feet, 2);
        return floor ? floor->at : cell_of(feet);
    }

    /// Whether the planner goes through the block, whatever its shape.
    bool is_overlooked(Cell cell) const { return body_.costs[block_type(reader_.at(cell))] >= 0; }
    std::string words(Cell cell) const { return one_block_in_words(reader_.registry(), reader_.id(cell)); }
    Culprit blame(Cell at, Culprit::Kind kind, std::string rule) const {
        return {at, reader_.id(at), kind, std::move(rule)};
    }

    Reader& reader_;
    const Traveller& body_;
    std::string mob_;
    const Walk& walk_;
    Cell to_;
    Cell from_;
    Vec3 end_;
};

/// The index of the node that the walk failed to get to. A mob that falls goes on ticking nodes off as it drops.
std::size_t failed_node(const Walk& walk, float width) {
    const std::vector<PathNode>& nodes = walk.plan.nodes;
    if (!has_fallen(walk)) {
        const auto found = std::ranges::find(nodes, walk.heading_for.value_or(nodes.back().cell), &PathNode::cell);
        return static_cast<std::size_t>(found - nodes.begin());
    }
    const Vec3 place = plunge_of(walk);
    const auto nearest = std::ranges::min_element(
        nodes, {}, [&](const PathNode& node) { return (aim_at(node.cell, width) - place).length_squared(); });
    return std::max(static_cast<std::size_t>(nearest - nodes.begin()), std::min<std::size_t>(1, nodes.size() - 1));
}

/// The speed factor. Villagers and other mobs with a brain have a high attribute, and walk at a fraction of it.
double pace_of(const MobKind& kind) {
    const Habits& habits = habits_of(kind);
    if (habits.stroll || habits.one_shots.empty()) {
        return 1;
    }
    return std::min(1.0f, habits.one_shots.front().speed);
}

} // namespace

Trial::Trial(std::shared_ptr<const World> world, const MobKind& kind)
    : world_(std::move(world)), kind_(kind), reader_(*world_) {}

Walk Trial::follow(const Path& plan, Vec3 start) {
    const Cell first = plan.nodes[std::min<std::size_t>(1, plan.nodes.size() - 1)].cell;
    const float yaw = heading(aim_at(first, kind_.traveller.width) - start);
    if (walker_ && !walker_->has_left() && walker_->world().edition() == edition_) {
        walker_->start_over(start, yaw);
    } else {
        walker_.emplace(world_, kind_, start, yaw);
        edition_ = walker_->world().edition();
    }
    give_reflexes(walker_->mob());
    const int most_ticks = most_ticks_a_node * static_cast<int>(plan.nodes.size());
    return walk(*walker_,
                {.target = plan.target, .speed_factor = pace_of(kind_), .most_ticks = most_ticks, .path = &plan});
}

std::optional<Snag> Trial::snag_on(Path plan, Vec3 start) {
    // No body is simulated at the very limits of all worlds.
    if (!limits::world.grown(-4).contains(cell_of(start))) {
        return std::nullopt;
    }
    for (;;) {
        const Walk walked = follow(plan, start);
        if (walked.ending == Walk::Ending::arrived || walked.plan.nodes.empty()) {
            return std::nullopt;
        }
        const std::size_t node = failed_node(walked, kind_.traveller.width);
        // The game gives any long or slow walk up somewhere, and the mob just sets out again.
        if ((walked.ending != Walk::Ending::timed_out && walked.ending != Walk::Ending::stuck) || node < 2) {
            reader_.open(*world_);
            return Inquest(reader_, kind_, walked, node).snag();
        }
        plan.nodes.erase(plan.nodes.begin(), plan.nodes.begin() + static_cast<std::ptrdiff_t>(node) - 1);
        start = end_of(walked);
    }
}

} // namespace mobwise
