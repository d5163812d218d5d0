#include "mobwise/analysis/wander/long_run.hpp"

#include "mobwise/core/error.hpp"
#include "mobwise/mobs/crowd.hpp"
#include "mobwise/mobs/goals/goals.hpp"
#include "mobwise/simulation/turns.hpp"

#include <unordered_map>

namespace mobwise::wander {
namespace {

/// Runs that only time the departure are added up to this many, as far as a quarter as many ticks again allow.
constexpr double most_departures = 1000;
constexpr int ticks_a_report = 8192;

using Tally = std::unordered_map<std::uint64_t, CellShare>;

struct Run {
    std::optional<int> left_at;
    bool is_lost = false;
};

/// With no tally it ends on leaving the box.
Run run_once(const Question& question, std::size_t number, Tally* tally, ProgressMeter& meter) {
    Crowd crowd(World::view(question.world), {.clock{.sun_moves = false, .fixed_darkening = question.darkening},
                                              .seed = seed_for(question.seed, static_cast<CreatureId>(number))});
    Mob& mob = crowd.add(question.kind, question.situation.position, question.yaw);
    mob.navigator.traveller = question.traveller;
    mob.home = question.home;
    give_habits(mob);
    const CreatureId id = mob.id;
    const int bottom = question.world->bounds().min.y - 1;

    Run run;
    CellShare* here = nullptr;
    for (int tick = 1; tick <= question.ticks && (tally != nullptr || !run.left_at); ++tick) {
        crowd.step();
        if (tick % ticks_a_report == 1) {
            meter.add(std::min(ticks_a_report, question.ticks - tick + 1));
        }
        run.is_lost = crowd.mob(id) == nullptr || (mob.body.position.y < bottom && mob.body.fall_distance > 0);
        // A mob on a slab or a dirt path counts as in the cell above it.
        const Cell cell = run.is_lost ? Cell{} : cell_of(mob.body.position + Vec3{0, 0.5, 0});
        if (!run.left_at &&
            (run.is_lost || !(question.box.contains(cell) || question.box.contains(cell_of(mob.body.position))))) {
            run.left_at = tick;
        }
        if (run.is_lost) {
            break;
        }
        if (tally != nullptr && tick > question.ticks / 10) {
            if (here == nullptr || here->at != cell) {
                here = &tally->try_emplace(PackedCell(cell).bits(), cell).first->second;
                crowd.stage().take_events();
            }
            ++here->share;
        }
    }
    return run;
}

Departure departure_of(std::span<const Run> runs, int ticks) {
    Departure departure{.runs = static_cast<int>(runs.size())};
    double squares = 0;
    for (const Run& run : runs) {
        const double time = run.left_at.value_or(ticks);
        departure.left += run.left_at ? 1 : 0;
        departure.mean += time / departure.runs;
        squares += time * time / departure.runs;
    }
    const double variance = std::max(squares - departure.mean * departure.mean, 0.0);
    departure.margin = 1.96 * std::sqrt(variance / std::max(departure.runs - 1, 1));
    return departure;
}

std::vector<CellShare> shares_of(std::vector<Tally>& tallies) {
    Tally all;
    double total = 0;
    for (const Tally& tally : tallies) {
        for (const auto& [key, cell] : tally) {
            all.try_emplace(key, cell.at).first->second.share += cell.share;
            total += cell.share;
        }
    }
    std::vector<CellShare> shares;
    shares.reserve(all.size());
    for (const auto& [key, cell] : all) {
        shares.push_back({cell.at, cell.share / total});
    }
    std::ranges::sort(shares, {}, &CellShare::at);
    return shares;
}

} // namespace

LongRun simulate_long_run(const Question& question) {
    const std::int64_t all_ticks = std::int64_t{question.runs} * question.ticks;
    if (question.runs < 1 || question.ticks < 1 || question.runs > limits::wander_runs ||
        all_ticks > limits::wander_ticks) {
        fail("{} runs of {} ticks cannot be made; ask for 1 to {} runs, and at most {} ticks in all.", question.runs,
             question.ticks, limits::wander_runs, limits::wander_ticks);
    }
    ThreadPool pool(question.threads);
    ProgressMeter meter(question.progress, static_cast<double>(all_ticks));
    std::vector<Tally> tallies(pool.size());
    std::vector<Run> runs(static_cast<std::size_t>(question.runs));
    const auto run_from = [&](std::size_t done, bool tallies_time) {
        pool.run(runs.size() - done, 1, [&](std::size_t worker, std::size_t first, std::size_t /*end*/) {
            const std::size_t index = done + first;
            runs[index] = run_once(question, index, tallies_time ? &tallies[worker] : nullptr, meter);
        });
    };
    run_from(0, true);
    LongRun result{shares_of(tallies), static_cast<int>(std::ranges::count(runs, true, &Run::is_lost)),
                   departure_of(runs, question.ticks)};

    if (result.departure.left == question.runs) {
        const std::size_t done = runs.size();
        const double affordable = static_cast<double>(all_ticks) / 4 / result.departure.mean;
        runs.resize(std::max(done, static_cast<std::size_t>(std::min(most_departures, question.runs + affordable))));
        run_from(done, false);
        result.departure = departure_of(runs, question.ticks);
    }
    return result;
}

} // namespace mobwise::wander
