#include "mobwise/analysis/why/why.hpp"

#include "mobwise/analysis/why/detour.hpp"
#include "mobwise/analysis/why/fix.hpp"
#include "mobwise/analysis/why/shortfall.hpp"
#include "mobwise/analysis/why/way_check.hpp"
#include "mobwise/core/text.hpp"
#include "mobwise/core/words.hpp"

#include <fmt/core.h>

namespace mobwise {
namespace {

using Cause = Finding::Cause;

std::string why_no_search(Inquiry& inquiry) {
    const World& world = *inquiry.world;
    switch (inquiry.path.outcome) {
    case Outcome::below_world:
        return fmt::format("It is below the world, which begins at y = {}.", world.dimension().min_y);
    case Outcome::target_unloaded:
        return "The target is in a chunk that has not been generated; check its coordinates and the dimension.";
    case Outcome::no_targets:
        return "It has no target.";
    default:
        break;
    }
    if (inquiry.map.traveller().mode == TravelMode::swimming) {
        return "It searches only while it is in water; start it there.";
    }
    if (inquiry.map.traveller().mode == TravelMode::flying) {
        return "A flyer does not search while it rides.";
    }
    const std::string rule = "It is in mid-air, and a walker searches only on the ground or in a liquid";
    for (Cell cell = cell_of(inquiry.mob.situation.position); cell.y >= world.bounds().min.y; cell = cell.below()) {
        if (const BlockState& state = inquiry.map.reader().at(cell);
            state.is(Trait::blocks_motion | Trait::water | Trait::lava)) {
            return fmt::format("{}; start it at {}, where it would land on the {}.", rule,
                               to_string(state.is(Trait::blocks_motion) ? cell.above() : cell),
                               block_in_words(world.registry(), world.block(cell)));
        }
    }
    return rule + "; there is nothing below it, so check x and z.";
}

int nearest_approach(const Inquiry& inquiry, Cell cell) {
    int least = INT32_MAX;
    for (const Cell reached : inquiry.reached) {
        least = std::min(least, manhattan_distance(reached, cell));
    }
    return least;
}

/// Whether the move is what lost it the target: there is no floor there, or it gets beside the cell that was asked for,
/// or much nearer to that.
bool is_move_to_blame(Inquiry& inquiry) {
    if (inquiry.request.reach == 0 && inquiry.map.type(inquiry.path.target) == NodeType::open) {
        return true;
    }
    const int to_asked = nearest_approach(inquiry, inquiry.request.targets[0]);
    const int to_moved = nearest_approach(inquiry, inquiry.path.target);
    return to_asked <= std::max(inquiry.request.reach, 1) || to_asked + 2 <= to_moved;
}

/// The block that the game lifted the target out of, or set it down on.
std::vector<Culprit> blame_for_move(const Inquiry& inquiry) {
    const Cell moved = inquiry.path.target;
    const Cell asked = inquiry.request.targets[0];
    const Cell at = inquiry.world->block(asked) == StateId::air ? moved.below() : asked;
    const StateId block = inquiry.world->block(at);
    if (inquiry.world->registry().state(block).is(Trait::air)) {
        return {};
    }
    return {{at, block, Culprit::Kind::target,
             fmt::format("The game {} this {}, to where {} cannot get.",
                         at == asked ? "lifts the target out of" : "puts the target on", inquiry.block_words(at),
                         inquiry.a_name)}};
}

/// A search that rejects a node which it has queued goes on from it through rock and air, so it may arrive though no
/// steps lead there. Jumps between cells that share a key do not count.
bool arrives_by_oddity(const Inquiry& inquiry) {
    if (inquiry.path.outcome == Outcome::out_of_nodes) {
        return false;
    }
    const Path path = inquiry.search_with(inquiry.mob.kind.traveller, {limits::path_length, limits::way_cells / 10});
    const auto is_a_jump = [](const PathNode& from, const PathNode& to) {
        return manhattan_distance(from.cell, to.cell) >= 128;
    };
    return path.reached() && std::ranges::adjacent_find(path.nodes, is_a_jump) == path.nodes.end();
}

void find_cause(Inquiry& inquiry, Finding& finding) {
    const std::string target = inquiry.destination.targets.size() > 1 ? "any target" : to_string(inquiry.path.target);
    const WayCheck check = check_for_way(inquiry);
    finding.cause = Cause::blocked;
    if (check == WayCheck::undecided) {
        finding.is_complete = false;
        finding.cause = inquiry.path.outcome == Outcome::out_of_budget ? Cause::budget : Cause::range;
        finding.message = fmt::format("The {} gives up at the end of its {}. The analysis stopped at its limit of {} "
                                      "cells with no way to {} found; there may be one.",
                                      inquiry.name, name_of(finding.cause), limits::way_cells, target);
    } else if (check == WayCheck::way || arrives_by_oddity(inquiry)) {
        if (!measure_shortfall(inquiry, finding)) {
            finding.message = fmt::format(
                "The {}'s steps lead on, but the game's search loses that way to {} at any range and budget.",
                inquiry.name, target);
        } else if (check == WayCheck::no_way) {
            finding.message += " That way exists only by a slip in the game's search, and no body could follow it.";
        }
    } else if (inquiry.is_target_moved() && is_move_to_blame(inquiry)) {
        finding.cause = Cause::target_moved;
        finding.message =
            fmt::format("{} The {} has no way there.",
                        on_moved_target(*inquiry.world, inquiry.request.targets[0], inquiry.path.target), inquiry.name);
        if (nearest_approach(inquiry, inquiry.request.targets[0]) <= std::max(inquiry.request.reach, 1)) {
            finding.message += " It can get next to the cell that was asked for.";
        }
    } else {
        finding.message = fmt::format("The {} has no way to {}.", inquiry.name, target);
    }
}

/// A sentence on a ladder or the like where a walker stops below its target, since a player takes that for the way up.
std::string on_ladder(Inquiry& inquiry) {
    const Cell stop = inquiry.path.nodes.back().cell;
    std::string sentence;
    if (inquiry.map.needs_floor() && inquiry.path.target.y > stop.y + 1) {
        inquiry.map.footprint(stop).grown(1).for_each([&](Cell cell) {
            if (sentence.empty() && inquiry.map.reader().at(cell).is(Trait::climbable)) {
                sentence = fmt::format(" No mob plans to climb the {} at {}, though its body may go up by chance.",
                                       inquiry.block_words(cell), to_string(cell));
            }
        });
    }
    return sentence;
}

void explain_shortfall(Inquiry& inquiry, Finding& finding) {
    find_cause(inquiry, finding);
    if (finding.cause == Cause::target_moved) {
        // Nobody who sends a mob to a bed or a lectern wants that taken away.
        const Cell asked = inquiry.request.targets[0];
        if (inquiry.map.reader().at(asked).is(Trait::air | Trait::full_cube)) {
            find_fix(inquiry, {{asked}}, finding);
        }
        if (!finding.fix) {
            find_fix(inquiry, inquiry.destination, finding);
        }
        finding.blocks = blame_for_move(inquiry);
        return;
    }
    find_fix(inquiry, inquiry.destination, finding);
    if (finding.cause == Cause::blocked && finding.blocks.empty()) {
        find_barrier(inquiry, finding);
        if (!finding.fix) {
            find_last_step(inquiry, finding);
        }
    } else if (finding.cause != Cause::blocked && !finding.blocks.empty()) {
        finding.message += " A shorter way is barred.";
    }
    finding.message += rules_in_words(finding.blocks) + on_ladder(inquiry);
    if (inquiry.is_target_moved()) {
        finding.message += ' ' + on_moved_target(*inquiry.world, inquiry.request.targets[0], inquiry.path.target);
    }
}

void explain_arrival(Inquiry& inquiry, Finding& finding) {
    finding.detour = explain_detour(inquiry);
    try_on_foot(inquiry, finding);
    finding.message = fmt::format("The {}'s path arrives in {}", inquiry.name,
                                  counted(static_cast<double>(inquiry.path.nodes.size() - 1), "step"));
    finding.message += finding.snag ? ", but its body does not. " + placed_rule(finding.snag->culprit) : ".";
    if (finding.detour && !finding.snag) {
        finding.message += ' ' + finding.detour->message;
    }
}

} // namespace

std::string_view name_of(Cause cause) {
    constexpr std::array<std::string_view, 6> names{"none",  "blocked",      "budget",
                                                    "range", "target_moved", "cannot_search"};
    return names[static_cast<std::size_t>(cause)];
}

std::string on_moved_target(const World& world, Cell asked, Cell moved) {
    const StateId block = world.block(asked);
    std::string reason =
        fmt::format("it lifts a walker's target out of solid blocks ({})", block_in_words(world.registry(), block));
    if (world.registry().state(block).is(Trait::air)) {
        reason = moved.y < asked.y ? "it drops a walker's target from the air to the block beneath"
                                   : "with nothing beneath it, a walker's target rises";
    }
    return fmt::format("The game moved the target from {} to {}: {}.", to_string(asked), to_string(moved), reason);
}

Finding explain_path(Searcher& searcher, const std::shared_ptr<const World>& world, const Subject& mob,
                     const PathRequest& request) {
    const auto inquiry = std::make_unique<Inquiry>(searcher, world, mob, request);
    Finding finding{.path = inquiry->path, .has = inquiry->allowance};
    if (!finding.path.found()) {
        finding.cause = Cause::cannot_search;
        finding.message = fmt::format("The {} cannot search. {}", inquiry->name, why_no_search(*inquiry));
    } else if (finding.path.reached()) {
        explain_arrival(*inquiry, finding);
    } else {
        explain_shortfall(*inquiry, finding);
    }
    return finding;
}

} // namespace mobwise
