#include "mobwise/analysis/farm/lure_report.hpp"

#include <map>

namespace mobwise::farm {
namespace {

using Ending = LureTrial::Ending;

/// A few cells beside the bait, on which no mob would ever come to stand, are no fault.
constexpr double least_share = 0.2;
constexpr std::size_t least_raids = 8;
constexpr double close_by = 5;

std::vector<LureTrial> with_ending(std::vector<LureTrial> trials, Ending ending) {
    std::erase_if(trials, [&](const LureTrial& trial) { return trial.ending != ending; });
    std::ranges::stable_sort(trials, {}, &LureTrial::ticks);
    return trials;
}

/// The commonest of what `key` makes of the trials, of which there is at least one.
template <typename Key>
auto commonest(std::span<const LureTrial> trials, Key&& key) {
    std::map<decltype(key(trials.front())), int> counts;
    for (const LureTrial& trial : trials) {
        ++counts[key(trial)];
    }
    return std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; })->first;
}

Cell commonest_end(std::span<const LureTrial> trials) {
    return commonest(trials, [](const LureTrial& trial) { return cell_of(trial.end); });
}

/// Of trials in order of time.
std::string times_of(std::span<const LureTrial> trials) {
    const auto seconds = [](const LureTrial& trial) { return static_cast<double>(trial.ticks) / ticks_a_second; };
    if (trials.back().ticks - trials.front().ticks < ticks_a_second / 4) {
        return fmt::format("after {:.1f} seconds", seconds(trials.front()));
    }
    return fmt::format("after {:.1f} to {:.1f} seconds, half of them within {:.1f}", seconds(trials.front()),
                       seconds(trials.back()), seconds(trials[(trials.size() - 1) / 2]));
}

/// Whether there is any bait that works.
bool report_bait(Inspection& inspection, const LureFinding& lure) {
    const std::string mob = with_article(in_words(lure.mob->name));
    if (!lure.eggs.empty()) {
        const std::string which = lure.eggs.size() == 1 ? "the turtle egg at " + to_string(lure.eggs.front())
                                                        : fmt::format("any of {} turtle eggs", lure.eggs.size());
        inspection.find("{} goes for {}, seen or not, from up to 23 blocks to each side.{}", capitalised(mob), which,
                        lure.eggs.size() > 1
                            ? " It chooses by layer before distance, beginning with the layer under its feet."
                            : "");
        inspection.assume("Mob griefing is on; without it, mobs ignore eggs.");
    }
    for (const Occupant& prey : inspection.build.mobs) {
        if (!lure.prey.empty() && prey.position == lure.prey.front()) {
            inspection.find("The {} at {}{} draws {} that sees it within {} blocks.", in_words(prey.kind->name),
                            place_of(prey.position),
                            lure.prey.size() > 1 ? fmt::format(", one of {} baits,", lure.prey.size()) : "", mob,
                            lure.mob->follow_range);
            break;
        }
    }
    const bool has_bait = !lure.eggs.empty() || !lure.prey.empty();
    if (!lure.covered_eggs.empty()) {
        const Cell egg = lure.covered_eggs.front();
        const Cell cover = inspection.trials.work().reader.at(egg.above()).is(Trait::air) ? egg.above(2) : egg.above();
        const std::string why = fmt::format("An egg needs two cells of air above it, and the one at {} has {}.",
                                            to_string(egg), inspection.the_block(cover));
        if (has_bait) {
            inspection.find("Mobs ignore {}. {}", counted(static_cast<double>(lure.covered_eggs.size()), "other egg"),
                            why);
        } else {
            inspection.fault("egg_covered", cover, "{}", why);
        }
    } else if (!has_bait) {
        inspection.fault("no_bait", inspection.build.area.min,
                         "No egg or mob here draws {}, by the rules that mobwise has.", mob);
    }
    return has_bait;
}

void report_cells(Inspection& inspection, const LureFinding& lure, Cell bait) {
    if (lure.cells.empty()) {
        inspection.fault("no_response", bait, "There is no cell in which {} can stand and notice the bait at {}: {}.",
                         with_article(in_words(lure.mob->name)), to_string(bait),
                         lure.eggs.empty() ? "it needs a line of sight from eye to eye, which glass blocks too"
                                           : "it must be from 2 below an egg to 4 above, and within 23 to each side");
        return;
    }
    std::map<int, int> levels;
    for (const Cell cell : lure.cells) {
        ++levels[cell.y];
    }
    const auto [y, count] = *std::ranges::max_element(levels, {}, [](const auto& level) { return level.second; });
    const auto deaf = std::ranges::count(lure.deaf_cells, y, &Cell::y);
    inspection.find("It responds from {}{}.{}", counted(static_cast<double>(lure.cells.size()), "cell"),
                    levels.size() == 1 ? fmt::format(", all at y = {}", y)
                                       : fmt::format(", {} of them at y = {}", count, y),
                    deaf > 0 ? fmt::format(" From {} more on that level it notices nothing.", deaf) : "");
}

void report_raids(Inspection& inspection, const LureFinding& lure, std::span<const LureTrial> raids,
                  std::size_t comers) {
    const std::string share = in_percent(static_cast<double>(raids.size()) / static_cast<double>(comers));
    const std::string_view deed =
        lure.prey.empty() ? "gets to an egg and breaks it" : "gets near enough to hit the bait";
    if (raids.size() < least_raids || static_cast<double>(raids.size()) < least_share * static_cast<double>(comers)) {
        const auto is_close = [](const LureTrial& raid) { return (raid.end - raid.from).length() <= close_by; };
        inspection.find("From {}, {}such as {}, it {}.", share,
                        std::ranges::all_of(raids, is_close) ? "only cells close by the bait, " : "",
                        place_of(raids[raids.size() / 2].from), deed);
        return;
    }
    const Cell at = commonest_end(raids);
    inspection.fault("bait_reached", at,
                     "From {} of the cells that have a way there, {} {}, {}; most often at {}. If the bait is meant to "
                     "last, ring it with open "
                     "trapdoors over a pit.",
                     share, with_article(in_words(lure.mob->name)), deed, times_of(raids), to_string(at));
}

void report_trials(Inspection& inspection, const LureFinding& lure) {
    const std::vector<LureTrial> cut_off = with_ending(lure.trials, Ending::cut_off);
    const std::size_t comers = lure.trials.size() - cut_off.size();
    if (comers == 0) {
        const Cell at = commonest_end(cut_off);
        inspection.fault("no_way", at, "Mobs notice the bait, but none falls or comes near it; most stop at {}.",
                         to_string(at));
        return;
    }
    const auto share = [](std::size_t some, std::size_t all) {
        return in_percent(static_cast<double>(some) / static_cast<double>(all));
    };
    if (!cut_off.empty()) {
        inspection.find(
            "From {} of them, mostly at y = {}, it finds no way to the bait. The shares below are of the rest.",
            share(cut_off.size(), lure.trials.size()),
            commonest(cut_off, [](const LureTrial& trial) { return floor_int(trial.from.y + 0.5); }));
    }
    const std::vector<LureTrial> falls = with_ending(lure.trials, Ending::falls);
    if (falls.empty()) {
        inspection.find("No mob falls: the lure leads over no drop.");
    } else {
        inspection.find("From {} it falls, {}; most often at {}.", share(falls.size(), comers), times_of(falls),
                        to_string(commonest_end(falls)));
    }
    if (const auto waits = with_ending(lure.trials, Ending::waits); !waits.empty()) {
        inspection.find("From {} it comes as near as it can and waits, most often at {}{}.",
                        share(waits.size(), comers), to_string(commonest_end(waits)),
                        waits.back().ticks > ticks_a_second ? ". It arrives " + times_of(waits) : "");
    }
    if (const auto raids = with_ending(lure.trials, Ending::reaches_bait); !raids.empty()) {
        report_raids(inspection, lure, raids, comers);
    }
    const auto grazes = std::ranges::count_if(
        lure.trials, [](const LureTrial& trial) { return trial.grazes && trial.ending != Ending::reaches_bait; });
    if (static_cast<double>(grazes) >= least_share * static_cast<double>(comers)) {
        inspection.find("On its way it passes within arm's length of the bait, above or below it. Blows are not "
                        "modelled, so watch that the bait is not hit.");
    }
}

void report_own(Inspection& inspection, const LureFinding& lure) {
    constexpr std::size_t most_named = 3;
    const std::string name = in_words(lure.mob->name);
    if (lure.own.size() > most_named) {
        const auto falls = with_ending(lure.own, Ending::falls);
        const std::size_t raids = with_ending(lure.own, Ending::reaches_bait).size();
        inspection.find("Of {} placed in the build, {} would fall{}{}.",
                        counted(static_cast<double>(lure.own.size()), name), falls.size(),
                        falls.empty() ? "" : ", " + times_of(falls),
                        raids > 0 ? fmt::format("; {} would get to the bait", raids) : "");
        return;
    }
    constexpr std::array<std::string_view, 4> deeds{"falls", "gets to the bait", "stops beside the bait", "ends up"};
    for (const LureTrial& trial : lure.own) {
        inspection.find("The {} at {} {}{} at {}{}.", name, place_of(trial.from),
                        trial.egg ? fmt::format("picks the egg at {}, and ", to_string(*trial.egg)) : "",
                        deeds[static_cast<std::size_t>(trial.ending)], place_of(trial.end),
                        trial.ending == Ending::cut_off ? "" : " " + times_of({&trial, 1}));
    }
}

} // namespace

void report_lure(Inspection& inspection, const LureFinding& lure) {
    if (!report_bait(inspection, lure)) {
        return;
    }
    if (std::ranges::count(inspection.build.unplaced, lure.mob) +
            std::ranges::count(inspection.build.mobs, lure.mob, &Occupant::kind) ==
        0) {
        inspection.assume(
            fmt::format("The lure is for {}, since no mob was named.", with_article(in_words(lure.mob->name))));
    }
    if (!lure.prey.empty() &&
        std::ranges::any_of(inspection.build.mobs, [](const Occupant& mob) { return mob.is("iron_golem"); })) {
        inspection.find("Iron golems are also bait for slimes and magma cubes, whose hunting is not modelled.");
    }
    report_cells(inspection, lure, lure.eggs.empty() ? cell_of(lure.prey.front()) : lure.eggs.front());
    if (!lure.trials.empty()) {
        report_trials(inspection, lure);
        inspection.assume(
            "Mobs come one at a time, with no player near to chase, and none pushes, teleports or boards a boat.");
    } else if (!lure.cells.empty()) {
        inspection.assume(fmt::format("How {} closes in is not modelled, so none was followed.",
                                      with_article(in_words(lure.mob->name))));
    }
    if (!lure.trials.empty() && lure.trials.size() < lure.cells.size()) {
        inspection.assume(
            fmt::format("The shares and times are from {} of the cells, evenly spread.", lure.trials.size()));
    }
    report_own(inspection, lure);
}

} // namespace mobwise::farm
