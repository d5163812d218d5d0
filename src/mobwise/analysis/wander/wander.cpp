#include "mobwise/analysis/wander/wander.hpp"

#include "mobwise/analysis/percent.hpp"
#include "mobwise/core/error.hpp"
#include "mobwise/core/text.hpp"
#include "mobwise/core/words.hpp"
#include "mobwise/mobs/walk.hpp"

namespace mobwise::wander {
namespace {

constexpr int samples = 100'000;
/// Blocks. A smaller lean is not worth a direction.
constexpr double least_lean = 0.3;

std::string lean_of(Vec3 offset) {
    return fmt::format("{:.1f} blocks {}", offset.length(), compass_name(offset));
}

std::string in_time(double ticks) {
    const double seconds = ticks / ticks_a_second;
    return seconds < 120 ? fmt::format("{:.1f} seconds", seconds) : fmt::format("{:.1f} minutes", seconds / 60);
}

const CellShare& greatest(const std::vector<CellShare>& cells) {
    return *std::ranges::max_element(cells, {}, &CellShare::share);
}

void describe_next(const Question& question, Forecast& forecast) {
    const Odds& next = forecast.next;
    std::vector<std::string>& out = forecast.findings;
    const std::string mob = in_words(question.kind.name);
    if (next.cells.empty()) {
        out.push_back(
            fmt::format("The {} finds no cell to wander to from here, so it stands still until it is moved.", mob));
        return;
    }
    const CellShare& best = greatest(next.cells);
    const auto equals =
        std::ranges::count_if(next.cells, [&](const CellShare& cell) { return cell.share > best.share * 0.999999; });
    out.push_back(fmt::format(
        "The {}'s next target is one of {}{}. The likeliest, at {:.2g}%, {}.", mob,
        counted(static_cast<double>(next.cells.size()), "cell"),
        next.nothing >= 0.001 ? fmt::format(", or none in {} of its picks", in_percent(next.nothing)) : "",
        best.share * 100,
        equals > 1 ? fmt::format("are {} such as {}", equals, to_string(best.at)) : "is " + to_string(best.at)));
    out.push_back(forecast.drift.length() < least_lean
                      ? "Its targets lean to no side."
                      : fmt::format("Its mean target lies {}.", lean_of(forecast.drift)));
    for (const Pull& pull : forecast.pulls) {
        out.push_back(pull.message);
    }
    if (question.home) {
        out.push_back(fmt::format("Its home at {} draws it too.", to_string(question.home->at)));
    }
}

/// The fewest cells that hold half of the time.
std::size_t cells_for_half(std::vector<CellShare> heat) {
    std::ranges::sort(heat, std::greater{}, &CellShare::share);
    std::size_t count = 0;
    for (double sum = 0; sum < 0.5 && count < heat.size(); ++count) {
        sum += heat[count].share;
    }
    return count;
}

void describe_long_run(const Question& question, const LongRun& run, std::vector<std::string>& out) {
    if (run.heat.size() == 1) {
        out.push_back(fmt::format("In the long run it stays at {}.", to_string(run.heat.front().at)));
    } else if (!run.heat.empty()) {
        const CellShare& best = greatest(run.heat);
        const Vec3 lean = mean_offset(run.heat, question.situation.position);
        out.push_back(
            fmt::format("In {} of {} it visits {}, and spends half of its time in {} of them: the most, {}, at {}.",
                        counted(question.runs, "run"), in_time(question.ticks),
                        counted(static_cast<double>(run.heat.size()), "cell"), cells_for_half(run.heat),
                        in_percent(best.share), to_string(best.at)));
        if (lean.length() >= 1) {
            out.push_back(fmt::format("On average it is {} of its start.", lean_of(lean)));
        }
    }
    if (run.lost > 0) {
        out.push_back(fmt::format("In {} it falls out of the world.", counted(run.lost, "run")));
    }
    const Departure& departure = run.departure;
    const std::string box =
        fmt::format("the box from {} to {}", to_string(question.box.min), to_string(question.box.max));
    if (departure.left == 0) {
        out.push_back(fmt::format("It leaves {} in none of the runs.", box));
    } else if (departure.left < departure.runs) {
        out.push_back(fmt::format("It leaves {} in {} of {} runs, so it takes more than {} on average.", box,
                                  departure.left, departure.runs, in_time(departure.mean)));
    } else {
        out.push_back(fmt::format("It leaves {} after {} on average, give or take {}.", box, in_time(departure.mean),
                                  in_time(departure.margin)));
    }
}

} // namespace

Situation landed(const std::shared_ptr<const World>& world, const MobKind& kind, const Situation& situation) {
    if (kind.traveller.mode != TravelMode::ground || is_able_to_search(kind.traveller, situation) ||
        try_find_gait(kind) == nullptr) {
        return situation;
    }
    LoneMob faller(world, kind, situation.position);
    faller.await_footing();
    const bool has_landed = !faller.has_left() && is_able_to_search(kind.traveller, faller.mob().body.situation());
    return has_landed ? faller.mob().body.situation() : situation;
}

Forecast forecast(const Question& question) {
    const StrollPick* pick = stroll_pick_of(question.kind, question.situation);
    if (pick == nullptr) {
        fail("The {} does not wander by picking targets; name another mob.", in_words(question.kind.name));
    }
    Wanderer mob{.kind = question.kind,
                 .costs = question.traveller.costs,
                 .walk_value = habits_of(question.kind).walk_value,
                 .situation = question.situation,
                 .darkening = question.darkening,
                 .head_yaw = question.yaw,
                 .home = question.home};
    Reader reader(*question.world);
    Forecast result;
    result.assumptions = {"It is alone and has nothing else to do, a player is near, and the sun stands still.",
                          "A pick never asks whether there is a path: the mob walks as near to its target as it can."};
    if (std::optional<Odds> exact = exact_odds(reader, mob, *pick)) {
        result.next = std::move(*exact);
        mob.home.reset();
        result.pulls = find_pulls(reader, mob, *pick, question.home ? *exact_odds(reader, mob, *pick) : result.next);
    } else {
        result.next = sampled_odds(reader, mob, *pick, samples, question.seed);
        result.assumptions.push_back(
            fmt::format("This mob's picks follow a direction, so the chances are counted from {} of them.", samples));
    }
    result.drift = mean_offset(result.next.cells, base_of(cell_of(question.situation.position)));
    describe_next(question, result);

    if (try_find_gait(question.kind) == nullptr) {
        result.assumptions.emplace_back("Its way of moving is not modelled, so there is no long run.");
    } else if (question.runs != 0) {
        result.long_run = simulate_long_run(question);
        describe_long_run(question, *result.long_run, result.findings);
    }
    return result;
}

} // namespace mobwise::wander
