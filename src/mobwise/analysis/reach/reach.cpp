#include "mobwise/analysis/reach/reach.hpp"

#include "mobwise/analysis/reach/flood.hpp"
#include "mobwise/analysis/reach/sentences.hpp"
#include "mobwise/analysis/snags/room.hpp"
#include "mobwise/core/error.hpp"
#include "mobwise/core/text.hpp"
#include "mobwise/navigation/mob_name.hpp"

namespace mobwise {
namespace {

/// A way that is this wide, or this high, is not narrow.
constexpr int plenty = 16;
/// The longest way that the body is made to walk, in nodes.
constexpr std::size_t longest_trial = 2000;

/// What the mob is to get to, and how a sentence says so.
struct Errand {
    Flood::Goal goal;
    std::string words; ///< "out of the box"
    bool leaves_box = false;
};

Errand errand_of(const World& world, const Subject& mob, const ReachQuery& query) {
    const Traveller& body = mob.kind.traveller;
    const Cell far_corner{static_cast<int>(body.width), static_cast<int>(body.height), static_cast<int>(body.width)};
    if (query.to) {
        const Cell to = *query.to;
        const Cell moved = Searcher().adjusted_target(world, body, to).value_or(to);
        const int reach = std::max(query.reach, world.registry().state(world.block(to)).is(Trait::solid) ? 1 : 0);
        const auto gap = [far_corner](Cell node, Cell cell) {
            const Cell far = node + far_corner;
            return manhattan_distance(cell, {std::clamp(cell.x, node.x, far.x), std::clamp(cell.y, node.y, far.y),
                                             std::clamp(cell.z, node.z, far.z)});
        };
        return {[=, least = query.reach](Cell node) { return gap(node, to) <= reach || gap(node, moved) <= least; },
                "to " + to_string(to)};
    }
    if (!query.box) {
        return {};
    }
    // A box is often given by the corners of a pen's floor or fence, so standing on its top layer counts as inside.
    const CellBox box{query.box->min, query.box->max.above()};
    const CellBox touching{box.min - Cell{far_corner.x, 0, far_corner.z}, box.max};
    if (box.contains(cell_of(mob.situation.position + Vec3{0, 0.5, 0}))) {
        return {[touching](Cell node) { return !touching.contains(node); }, "out of the box", true};
    }
    const CellBox inner = *query.box;
    const Cell half{far_corner.x / 2, 0, far_corner.z / 2};
    return {[=](Cell node) { return inner.contains(node + half); }, "into the box"};
}

/// Joins the moves of one kind that begin side by side.
std::vector<Reach::Exit> exits_of(Flood& flood) {
    const World& world = flood.map().reader().world();
    const std::vector<BodyMove> moves = flood.exits();
    CellMap<std::uint8_t> kinds;
    const auto bit = [](const BodyMove& move) {
        return static_cast<std::uint8_t>(1U << static_cast<unsigned>(move.kind));
    };
    for (const BodyMove& move : moves) {
        kinds[move.from] |= bit(move);
    }
    std::vector<Reach::Exit> exits;
    for (const BodyMove& move : moves) {
        std::vector<Cell> places;
        const auto join = [&](Cell cell) {
            if (std::uint8_t& left = kinds[cell]; (left & bit(move)) != 0) {
                left ^= bit(move);
                places.push_back(cell);
            }
        };
        join(move.from);
        for (std::size_t done = 0; done < places.size();) {
            const Cell place = places[done++];
            CellBox{place, place}.grown(1).for_each(join);
        }
        if (const int count = static_cast<int>(places.size()); count > 0) {
            const Cell at = flood.body().block_of(move);
            const StateId block = world.block(at);
            exits.push_back(
                {move, at, block, count, sentence_on(move, at, block_in_words(world.registry(), block), count)});
        }
    }
    return exits;
}

/// The nodes in a line from this one, up and down single steps.
int nodes_towards(Flood& flood, Cell node, Cell side) {
    for (int count = 0; count < plenty; ++count) {
        const Cell next = node + side;
        const auto steps = flood.map().steps_from(PackedCell(node));
        const auto found = std::ranges::find_if(steps, [&](const StepMap::Step& step) {
            const Cell to = step.to.cell();
            return manhattan_distance(to, next) == std::abs(to.y - next.y) && std::abs(to.y - next.y) <= 1;
        });
        if (found == steps.end()) {
            return count;
        }
        node = found->to.cell();
    }
    return plenty;
}

std::optional<Reach::Narrows> narrowest_of(Flood& flood, const std::vector<Cell>& way) {
    const Traveller& body = flood.map().traveller();
    Reader& reader = flood.map().reader();
    std::optional<Reach::Narrows> narrowest;
    const auto size = [](const Reach::Narrows& place) {
        return std::pair(place.width, place.headroom.value_or(plenty));
    };
    for (std::size_t index = 1; index < way.size(); ++index) {
        const Cell node = way[index];
        // A spider on a wall is not in a narrow place.
        if (!flood.map().is_node(node) && !reader.at(node).is(Trait::climbable)) {
            continue;
        }
        const Cell along = way[std::min(index + 1, way.size() - 1)] - way[index - 1];
        const auto nodes_across = [&](Cell side) {
            return nodes_towards(flood, node, side) + nodes_towards(flood, node, Cell{} - side);
        };
        const int across_x = std::abs(along.z) >= std::abs(along.x) ? nodes_across({1, 0, 0}) : 0;
        const int across_z = std::abs(along.x) >= std::abs(along.z) ? nodes_across({0, 0, 1}) : 0;
        const int beside = flood.map().is_node(node) ? std::max(across_x, across_z) : 0;
        Reach::Narrows place{node, beside + flood.map().footprint(node).size().x};
        const Vec3 feet = stance_at(reader, body, node);
        if (const auto ceiling = ceiling_over(reader, body, feet, body.height + 2)) {
            place.headroom = ceiling->box.min.y - feet.y;
        }
        if (place.width < plenty && (!narrowest || size(place) < size(*narrowest))) {
            narrowest = place;
        }
    }
    return narrowest;
}

std::size_t cells_in(const std::vector<CellBox>& rows) {
    std::size_t count = 0;
    for (const CellBox& row : rows) {
        count += static_cast<std::size_t>(row.size().x);
    }
    return count;
}

} // namespace

std::string_view name_of(Reach::Verdict verdict) {
    constexpr std::array<std::string_view, 4> names{"none", "open", "sealed", "unknown"};
    return names[static_cast<std::size_t>(verdict)];
}

Reach find_reach(const std::shared_ptr<const World>& world, const Subject& mob, const ReachQuery& query) {
    mob.kind.traveller.validate();
    require_within_limits(mob.situation.position);
    if (query.box && query.to) {
        fail("Give a box or a point to get to, not both.");
    }
    if (query.most_cells < 1 || query.most_cells > limits::reach_cells) {
        fail("A flood may take in from 1 to {} cells, not {}.", limits::reach_cells, query.most_cells);
    }
    const Errand errand = errand_of(*world, mob, query);
    const auto flood =
        std::make_unique<Flood>(*world, mob, query, errand.goal, BodyMoves::Options{.leaves_build = errand.leaves_box});
    Reach reach{.is_complete = flood->is_complete(),
                .start = flood->start(),
                .planned = flood->rows(true),
                .unplanned = flood->rows(false),
                .way = flood->way(),
                .is_way_planned = flood->is_way_planned(),
                .exits = exits_of(*flood)};
    reach.planned_cells = cells_in(reach.planned);
    reach.unplanned_cells = cells_in(reach.unplanned);

    if (!reach.way.empty()) {
        reach.verdict = Reach::Verdict::open;
        reach.narrowest = narrowest_of(*flood, reach.way);
        if (reach.is_way_planned && reach.way.size() <= longest_trial && flood->map().needs_floor() &&
            Trial::can_walk(mob.kind)) {
            const Path plan = plan_through(reach.way, [&](Cell node) { return flood->map().type(node); });
            reach.snag = Trial(world, mob.kind).snag_on(plan, mob.situation.position);
        }
    } else if (errand.goal && !reach.is_complete) {
        reach.verdict = Reach::Verdict::unknown;
    } else if (errand.goal) {
        reach.verdict = Reach::Verdict::sealed;
        if (flood->map().needs_floor()) {
            const BodyMoves::Options pushed{.is_pushed = true, .leaves_build = errand.leaves_box};
            reach.exits_if_pushed = exits_of(*std::make_unique<Flood>(*world, mob, query, errand.goal, pushed));
        }
    }
    reach.message = summary_of(reach, name_in_words(mob.kind), errand.words);
    if (const Cell feet = cell_of(mob.situation.position); flood->map().reader().at(feet).is(Trait::full_cube)) {
        reach.message += fmt::format(" It starts inside a block ({} at {}); check y.",
                                     block_in_words(world->registry(), world->block(feet)), to_string(feet));
    }
    return reach;
}

std::vector<Reach> find_reaches(const std::shared_ptr<const World>& world, std::span<const Subject> mobs,
                                const ReachQuery& query, unsigned threads) {
    std::vector<Reach> reaches(mobs.size());
    ProgressMeter meter(query.progress, static_cast<double>(mobs.size()));
    ThreadPool pool(std::min<std::size_t>(threads, mobs.size()));
    pool.run(mobs.size(), 1, [&](std::size_t /*worker*/, std::size_t index, std::size_t /*end*/) {
        ReachQuery own = query;
        own.progress = [&meter, told = 0.0](double done, double total) mutable {
            meter.add(std::max(0.0, done / total - told));
            told = std::max(told, done / total);
        };
        reaches[index] = find_reach(world, mobs[index], own);
    });
    return reaches;
}

} // namespace mobwise
