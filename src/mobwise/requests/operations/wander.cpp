#include "mobwise/analysis/wander/wander.hpp"

#include "mobwise/core/text.hpp"
#include "mobwise/requests/named_places.hpp"
#include "mobwise/requests/operation.hpp"
#include "mobwise/requests/places.hpp"
#include "mobwise/requests/wander_keys.hpp"

#include <utility>

namespace mobwise {
namespace {

/// Blocks to each side of the start, if no box is given.
constexpr int usual_box = 8;

CellBox read_box_around(Value box, Vec3 start) {
    if (!box) {
        return cells_of({start, start}).grown(usual_box);
    }
    box.allow_keys({"from", "to"});
    const CellBox cells = read_box(box);
    if (!cells.contains(cell_of(start)) && !cells.contains(cell_of(start + Vec3{0, 0.5, 0}))) {
        box.refuse("does not hold the mob's feet, so there is nothing to leave; check its corners.");
    }
    return cells;
}

void write_shares(std::string_view key, std::span<const wander::CellShare> cells, JsonWriter& out) {
    out.key(key).list(cells,
                      [&](const wander::CellShare& cell) { out.tuple(cell.at.x, cell.at.y, cell.at.z, cell.share); });
}

void write_long_run(const wander::Question& question, const wander::LongRun& run, JsonWriter& out) {
    out.field("runs", question.runs);
    out.field("ticks", question.ticks);
    write_shares("heat", run.heat, out);
    out.field("lost", run.lost);
    out.key("leaving").object([&] {
        out.field("box", question.box);
        out.field("runs", run.departure.runs);
        out.field("left", run.departure.left);
        out.field("mean_ticks", run.departure.mean);
        out.field("margin", run.departure.margin);
    });
}

void run(Value request, Context& context, JsonWriter& answer) {
    const RequestedWorld place = read_world(request, context);
    auto [mob, targets, notes] = read_journey(request, place, context, 0, Target::optional);
    const Vec3 given = std::exchange(mob.situation, wander::landed(place.world, *mob.kind, mob.situation)).position;
    if (given.y - mob.situation.position.y >= 1) {
        notes.push_back(fmt::format("It starts in mid-air, and is taken from where it lands, at {}.",
                                    to_string(cell_of(mob.situation.position))));
    }
    wander::Question question{.world = place.world,
                              .kind = *mob.kind,
                              .traveller = mob.traveller,
                              .situation = mob.situation,
                              .yaw = read_yaw(request["yaw"]),
                              .home = read_home(request["home"]),
                              .darkening = read_darkening(request, place.world->dimension()),
                              .box = read_box_around(request["box"], mob.situation.position),
                              .seed = read_seed(request["seed"]),
                              .threads = context.threads,
                              .progress = context.progress};
    question.runs = request["runs"].integer_or(question.runs, 0, limits::wander_runs);
    question.ticks = request["ticks"].integer_or(question.ticks, 1, limits::simulated_ticks);
    const wander::Forecast forecast = wander::forecast(question);

    answer.field("mob", mob.kind->name);
    answer.field("from", mob.situation.position);
    answer.field("notes", notes);
    answer.field("findings", forecast.findings);
    answer.field("assumptions", forecast.assumptions);
    write_shares("targets", forecast.next.cells, answer);
    answer.field("no_target", forecast.next.nothing);
    answer.field("exact", forecast.next.samples == 0);
    answer.field("drift", forecast.drift);
    answer.key("pulls").list(forecast.pulls, [&](const wander::Pull& pull) {
        answer.object([&] {
            answer.field("reason", pull.reason);
            answer.field("block", pull.block);
            answer.field("at", pull.at);
            answer.field("columns", pull.columns);
            answer.field("shift", pull.shift);
            answer.field("message", pull.message);
        });
    });
    if (forecast.long_run) {
        write_long_run(question, *forecast.long_run, answer);
    }
    write_warnings(place, answer);
}

} // namespace

Operation wander_operation() {
    return {"wander", keys_of({world_keys, mob_keys, darkening_keys}, {"yaw", "home", "box", "runs", "ticks"}), run};
}

} // namespace mobwise
