#include "mobwise/analysis/why/shortfall.hpp"

#include "mobwise/core/text.hpp"
#include "mobwise/core/words.hpp"

#include <fmt/core.h>

namespace mobwise {
namespace {

using Cause = Finding::Cause;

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

} // namespace

bool measure_shortfall(Inquiry& inquiry, Finding& finding) {
    const std::string target = inquiry.destination.targets.size() > 1 ? "a target" : to_string(inquiry.path.target);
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
    if (*range > length_of(finding.way) + 2) {
        finding.message += " The search counts more than the length, since worse routes overwrite its tally.";
    }
    return true;
}

} // namespace mobwise
