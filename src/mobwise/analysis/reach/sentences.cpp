#include "mobwise/analysis/reach/sentences.hpp"

#include "mobwise/core/text.hpp"
#include "mobwise/core/words.hpp"

#include <fmt/core.h>

namespace mobwise {
namespace {

std::string on_way(const Reach& reach) {
    std::string text = fmt::format("The way takes {}", counted(static_cast<double>(reach.way.size() - 1), "step"));
    if (const auto& place = reach.narrowest) {
        text += fmt::format(", and is narrowest at {}: {} wide{}", to_string(place->at), counted(place->width, "block"),
                            place->headroom ? fmt::format(" and {} high", figure(*place->headroom)) : "");
    }
    text += '.';
    if (!reach.is_way_planned && !reach.exits.empty()) {
        text += " It plans no such path, but its body needs none. " + reach.exits.front().message;
    }
    if (reach.snag) {
        text += " Its body failed on that very way, though it may find another. " + placed_rule(reach.snag->culprit);
    }
    return text;
}

} // namespace

std::string sentence_on(const BodyMove& move, Cell by, const std::string& block, int places) {
    const std::string at = to_string(by);
    const std::string more = places > 1 ? fmt::format(" (and {} beside it)", counted(places - 1, "place")) : "";
    switch (move.kind) {
    case BodyMove::Kind::climb:
        return fmt::format("It can climb the {} at {}{}.", block, at, more);
    case BodyMove::Kind::wall:
        return fmt::format("It can climb the wall: the {} at {}{}.", block, at, more);
    case BodyMove::Kind::fall:
        return fmt::format("It can fall through the {} at {}{}, {} down.", block, at, more,
                           counted(move.from.y - move.to.y, "block"));
    case BodyMove::Kind::swim:
        return fmt::format("It can rise through the {} at {}{}.", block, at, more);
    case BodyMove::Kind::current:
        return fmt::format("Flowing water can carry it on from {}{}.", to_string(move.from), more);
    case BodyMove::Kind::edge:
        return fmt::format("It can walk off the edge of the build at {}{}; the file does not say what lies beyond.",
                           to_string(move.from), more);
    default:
        return fmt::format("It can {} {} the {} at {}{}.", move.kind == BodyMove::Kind::push ? "be pushed" : "press on",
                           by.x == move.from.x && by.z == move.from.z ? "off" : "across", block, at, more);
    }
}

std::string summary_of(const Reach& reach, const std::string& mob, const std::string& errand) {
    const std::string cells = counted(static_cast<double>(reach.planned_cells + reach.unplanned_cells), "cell");
    switch (reach.verdict) {
    case Reach::Verdict::open:
        return fmt::format("The {} can get {}. {}", mob, errand, on_way(reach));
    case Reach::Verdict::sealed:
        return fmt::format("Sealed: the {} cannot get {}{}. It keeps to {}.", mob, errand,
                           reach.exits_if_pushed.empty() ? "" : " unless it is pushed", cells);
    case Reach::Verdict::unknown:
        return fmt::format("The search stopped at its limit of {}, with no way {} found for the {}; there may be one.",
                           cells, errand, mob);
    default:
        return fmt::format("The {} can get to {}{}{}.", mob,
                           reach.is_complete ? "" : "more than the search's limit of ", cells,
                           reach.unplanned_cells > 0
                               ? fmt::format(", {} of them only by moves that it does not plan", reach.unplanned_cells)
                               : "");
    }
}

} // namespace mobwise
