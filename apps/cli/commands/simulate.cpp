#include "mobwise/core/output_file.hpp"
#include "mobwise/core/text.hpp"
#include "mobwise/requests/places.hpp"
#include "report.hpp"
#include "simulation_report.hpp"
#include "wildlife_report.hpp"

namespace mobwise::cli {
namespace {

constexpr Option all_option{"--all", Option::Kind::flag, "", "Print all of a wildlife scene's chronicle"};
constexpr Option csv_option{"--csv", Option::Kind::text, "", "Also write positions and events to a CSV file", "FILE"};

/// The world as the timed edits leave it.
std::shared_ptr<const World> world_after(const RequestedWorld& place, std::int64_t ticks) {
    const auto world = World::view(place.world);
    for (const TimedEdit& edit : place.timed_edits) {
        if (edit.tick <= ticks) {
            world->fill(edit.fill.box, edit.fill.state);
        }
    }
    return world;
}

/// A fall out of the world is drawn only as far as the lowest blocks.
void cut_falls(Drawing& drawing, const World& world) {
    for (Trail& trail : drawing.trails) {
        const auto is_below = [&](Vec3 point) { return point.y < world.bounds().min.y - 2; };
        trail.points.erase(std::find_if(trail.points.begin() + 1, trail.points.end(), is_below), trail.points.end());
    }
}

int run(Invocation& call) {
    const Request request = call.request("simulate");
    if ((request.keys["mob"] || request.keys["from"]) && !request.keys["wildlife"]) {
        call.require(request, {"--mob", "--from"});
    }
    check_output(call, png_option, request);
    check_output(call, csv_option, request);
    const RequestedWorld place = read_world(request.keys, call.context(), Timing::timed);
    if (const Value from = request.keys["from"]) {
        check_start(place, read_position(from));
    }
    const Value wildlife = request.keys["wildlife"];
    for (const Value creature : (wildlife.is_list() ? wildlife : request.keys["creatures"]).items_or_none()) {
        if (const Value at = creature["at"]) {
            at.blamed_for([&] { check_start(place, read_position(at)); });
        }
    }

    const Value answer = call.answer(request);
    // Files of species are known only now.
    check_output(call, png_option, request);
    check_output(call, csv_option, request);
    const SimulationReport report(answer);
    if (!call.wants_json()) {
        print_warnings(answer);
        write_out(wildlife ? report.overview() + wildlife_story(answer, call.given(all_option.name).has_value())
                           : report.summary());
    }
    if (const auto file = call.given(csv_option.name)) {
        write_output_file(*file, report.csv());
        write_aside(fmt::format("Wrote {}.", in_quotes(*file)));
    }
    Drawing drawing = report.drawing();
    cut_falls(drawing, *place.world);
    if (wildlife) {
        draw_wildlife(answer, drawing);
    }
    show_drawing(call, *world_after(place, answer["since"].integer64() + answer["ticks"].integer64()), drawing);
    return 0;
}

} // namespace

Command simulate_command() {
    using enum Option::Kind;
    const Options own{
        {"--ticks", number, "ticks", "How long to run, at 20 a second (default: 1200)", "N"},
        {"--rules", text, "rules", "Whose rules the creatures follow (default: as the scene implies, else mobs)",
         "NAME"},
        seed_option,
        time_option,
        {"--difficulty", text, "difficulty", "Sets how deep a chase drops: easy, normal (default) or hard", "NAME"},
        {"--mob", text, "mob", "Adds a mob to the file's or the scene's own", "NAME"},
        {"--from", place, "from", "Where that mob starts", "X,Y,Z"},
        {"--baby,!--adult", flag, "state.baby", "That mob's age (default: adult)"},
        file_mobs_option,
        {"--within-from", place, "within.from", "One corner of the box to take the file's mobs from", "X,Y,Z"},
        within_to_option,
        {"--player-nearby,!--no-player-nearby", flag, "player_nearby", "Mobs stroll only near a player (default: yes)"},
        {"--log-goals", flag, "log_goals", "Report every start and end of a goal as an event"},
        {"--every", number, "every", "Ticks between recorded positions (default: 1, or more on long runs)", "N"},
        {"--wildlife", pairs, "wildlife", "Runs wildlife instead, placed near --from; repeat it for more",
         "SPECIES=COUNT"},
        {"--species", text, "species_files", "A TOML or JSON file of your own wild species", "FILE"},
        {"--explain", text, "explain", "Show one wild creature's bids over time", "ID"},
        all_option,
        png_option,
        csv_option,
        no_map_option,
        json_option,
        threads_option,
    };
    return {"simulate", "Run a file's mobs, a living village or wildlife, tick by tick",
            "mobwise simulate base.schem --mob zombie --from 3,64,-7 --ticks 600 --seed 1 --png trails.png",
            own + world_options(), run};
}

} // namespace mobwise::cli
