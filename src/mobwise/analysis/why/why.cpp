#include "mobwise/analysis/why/why.hpp"

#include "mobwise/analysis/why/blame.hpp"
#include "mobwise/analysis/why/detour.hpp"
#include "mobwise/analysis/why/fix.hpp"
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
                               inquiry.block_words(cell));
        }
    }
    return rule + "; there is nothing below it, so check x and z.";
}

/// A whole range at which the search arrives and one below which it does not, given nodes enough.
std::optional<float> range_needed(const Inquiry& inquiry, const Path& unhindered, Path& way) {
    const auto arrives = [&](float range) {
        Path path = inquiry.search_with(inquiry.mob.kind.traveller, {range, limits::way_cells});
        const bool is_reached = path.reached();
        if (is_reached) {
            way = std::move(path);
        }
        return is_reached;
    };
    float low = std::floor(inquiry.allowance.range);
    float high = std::max(low, std::floor(static_cast<float>(length_of(unhindered)))) + 1;
    for (; !arrives(std::min(high, limits::path_length)); high = std::ceil(high * 1.25f)) {
        low = high;
        if (low >= limits::path_length) {
            return std::nullopt;
        }
    }
    high = std::min(high, limits::path_length);
    // The first guess is usually right, so the first probe is just under it.
    for (float probe = high - 1; probe > low; probe = std::floor((low + high) / 2)) {
        (arrives(probe) ? high : low) = probe;
    }
    return high;
}

/// For a way that exists. False if the game's search misses it whatever its limits.
bool measure_shortfall(Inquiry& inquiry, const std::string& target, Finding& finding) {
    const Traveller& traveller = inquiry.mob.kind.traveller;
    const Finding::Allowance has = inquiry.allowance;
    const auto on_nodes = [&] {
        return fmt::format("{}, {} more than the {} that the game allows the {}", counted(finding.needs->nodes, "node"),
                           finding.needs->nodes - has.nodes, has.nodes, inquiry.name);
    };
    if (inquiry.path.outcome == Outcome::out_of_budget) {
        finding.way = inquiry.search_with(traveller, {has.range, limits::way_cells});
        if (finding.way.reached()) {
            finding.cause = Cause::budget;
            finding.needs = {has.range, finding.way.visited + 1};
            finding.message =
                fmt::format("There is a way to {}, but finding it takes a budget of {}.", target, on_nodes());
            return true;
        }
        finding.way = {};
    }
    const Path unhindered = inquiry.search_with(traveller, {limits::path_length, limits::way_cells});
    if (unhindered.outcome == Outcome::out_of_nodes) {
        return false;
    }
    finding.cause = Cause::range;
    const auto range = unhindered.reached() ? range_needed(inquiry, unhindered, finding.way) : std::nullopt;
    if (!range) {
        finding.message = fmt::format("There is a way to {}, but it is far beyond the {} that the {} plans.", target,
                                      counted(has.range, "block"), inquiry.name);
        return true;
    }
    finding.needs = {*range, finding.way.visited + 1};
    finding.message =
        fmt::format("There is a way to {}, {:.1f} blocks long, but the {} plans no farther than {}; it needs a range "
                    "of {}, {} more{}.",
                    target, length_of(finding.way), inquiry.name, figure(has.range), *range, figure(*range - has.range),
                    finding.needs->nodes > has.nodes ? ", and a budget of " + on_nodes() : "");
    return true;
}

/// Whether the move is what lost it the target: it gets beside the cell that was asked for, or much nearer to that.
bool is_move_to_blame(const Inquiry& inquiry, std::span<const Cell> reached) {
    const Cell asked = inquiry.request.targets[0];
    int to_asked = INT32_MAX;
    int to_moved = INT32_MAX;
    for (const Cell cell : reached) {
        to_asked = std::min(to_asked, manhattan_distance(cell, asked));
        to_moved = std::min(to_moved, manhattan_distance(cell, inquiry.path.target));
    }
    return to_asked <= std::max(inquiry.request.reach, 1) || to_asked + 2 <= to_moved;
}

void explain_shortfall(Inquiry& inquiry, Finding& finding) {
    const std::string target = inquiry.destination.targets.size() > 1 ? "a target" : to_string(inquiry.path.target);
    const WayCheck check = check_for_way(inquiry);
    std::vector aims{inquiry.destination};
    if (check.result == WayCheck::Result::undecided) {
        finding.is_complete = false;
        finding.cause = inquiry.path.outcome == Outcome::out_of_budget ? Cause::budget : Cause::range;
        finding.message = fmt::format("The {} gives up at the end of its {}. The analysis stopped at its limit of {} "
                                      "cells with no way to {} found; there may be one.",
                                      inquiry.name, name_of(finding.cause), limits::way_cells, target);
    } else if (check.result == WayCheck::Result::way) {
        if (!measure_shortfall(inquiry, target, finding)) {
            finding.cause = Cause::blocked;
            finding.message =
                fmt::format("The {}'s steps lead to {}, but the game's search loses that way at any range and budget.",
                            inquiry.name, target);
        }
    } else if (inquiry.is_target_moved() && is_move_to_blame(inquiry, check.reached)) {
        finding.cause = Cause::target_moved;
        finding.message =
            fmt::format("{} The {} has no way there.",
                        on_moved_target(*inquiry.world, inquiry.request.targets[0], inquiry.path.target), inquiry.name);
        aims.insert(aims.begin(), {{inquiry.request.targets[0]}});
    } else {
        finding.cause = Cause::blocked;
        finding.message = fmt::format("The {} has no way to {}.", inquiry.name, target);
    }

    find_fix(inquiry, aims, finding);
    if (finding.cause == Cause::target_moved) {
        finding.blocks.clear();
    } else if (finding.cause == Cause::blocked && !finding.fix) {
        find_barrier(inquiry, finding);
    }
    if (!finding.blocks.empty() && finding.cause != Cause::blocked) {
        finding.message += " A shorter way is barred.";
    }
    finding.message += rules_in_words(finding.blocks);
    if (finding.cause != Cause::target_moved && inquiry.is_target_moved()) {
        finding.message += ' ' + on_moved_target(*inquiry.world, inquiry.request.targets[0], inquiry.path.target);
    }
}

void explain_arrival(Inquiry& inquiry, Finding& finding) {
    finding.detour = explain_detour(inquiry);
    try_on_foot(inquiry, finding);
    finding.message = fmt::format("The {}'s path arrives in {}", inquiry.name,
                                  counted(static_cast<double>(inquiry.path.nodes.size() - 1), "step"));
    finding.message += finding.snag ? ", but its body does not. " + placed_rule(finding.snag->culprit) : ".";
    if (finding.detour) {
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
