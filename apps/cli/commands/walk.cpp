#include "mobwise/mobs/walk.hpp"

#include "mobwise/core/text.hpp"
#include "mobwise/requests/named_places.hpp"
#include "mobwise/requests/places.hpp"
#include "report.hpp"

namespace mobwise::cli {
namespace {

std::string rounded(Vec3 point) {
    return fmt::format("{:.2f},{:.2f},{:.2f}", point.x, point.y, point.z);
}

std::string in_time(double ticks) {
    return fmt::format("{} ({:.1f} s)", counted(ticks, "tick"), ticks / ticks_a_second);
}

/// The answer to a `walk` request, told for a person.
class WalkReport {
public:
    WalkReport(const RequestedMob& mob, const World& world, Cell asked, Value answer)
        : mob_(mob), world_(world), answer_(answer), name_(name_in_words(*mob.kind)), end_(point_of(answer["end"])),
          target_(answer["plan"]["target"] ? cell_of(point_of(answer["plan"]["target"])) : asked) {}

    std::string verdict() const {
        const std::string time = in_time(answer_["ticks"].number());
        const std::string end = rounded(end_);
        if (ended(Walk::Ending::arrived)) {
            return fmt::format("The {} arrives after {}, at {}.", name_, time, end);
        }
        if (ended(Walk::Ending::fell)) {
            return fmt::format("The {} {}, and does not arrive.", name_, fall_in_words());
        }
        if (ended(Walk::Ending::no_path)) {
            return fmt::format("The {} at {} gets no path.", name_, end);
        }
        if (ended(Walk::Ending::left_world)) {
            return fmt::format("The {} falls out of the world at x = {:.2f}, z = {:.2f}.", name_, end_.x, end_.z);
        }
        if (ended(Walk::Ending::fell_short)) {
            return fmt::format("The {} stops at {} after {}, {:.1f} blocks from {}.", name_, end, time,
                               (base_of(target_) - end_).length(), to_string(target_));
        }
        if (ended(Walk::Ending::still_walking)) {
            return fmt::format("The {} is still on its way after {}, at {}.", name_, time, end);
        }
        return fmt::format("The {} {} at {}, and gives up after {}.", name_,
                           ended(Walk::Ending::lost_path) ? "loses its path" : "is stuck", end, time);
    }

    /// Some are empty.
    std::vector<std::string> remarks() const {
        std::vector<std::string> lines{on_plan(), why_it_ended()};
        if (answer_["fall"] && !ended(Walk::Ending::fell)) {
            lines.push_back(fmt::format("On the way it {}.", fall_in_words()));
        }
        for (const Value event : answer_["events"].items()) {
            const std::string amount = event["amount"] ? fmt::format(" {:.1f} blocks", event["amount"].number()) : "";
            lines.push_back(fmt::format("  Tick {}: {}{} at {}", event["tick"].integer64(),
                                        in_words(event["event"].text()), amount,
                                        to_string(cell_of(point_of(event["at"])))));
        }
        return lines;
    }

    Drawing drawing() const {
        Drawing drawing{.title = fmt::format("Walk of the {}", name_), .caption = verdict()};
        Trail plan{.label = "plan", .color = palette::orange, .stroke = Stroke::dotted};
        for (const Value node : answer_["plan"]["nodes"].items_or_none()) {
            plan.points.push_back(aim_at(cell_of(point_of(node)), mob_.traveller.width));
        }
        const double lowest = world_.bounds().min.y;
        const Vec3 start = point_of(answer_["from"]);
        Trail walked{.points = {start.y >= lowest ? start : mob_.situation.position}, .label = "walk"};
        for (const Value position : answer_["positions"].items()) {
            if (const Vec3 point = point_of(position); point.y >= lowest && point != walked.points.back()) {
                walked.points.push_back(point);
            }
        }
        drawing.markers.push_back({walked.points.front(), Mark::start, "start"});
        mark_target(drawing, world_, walked.points.front(), target_);
        if (!ended(Walk::Ending::arrived) && walked.points.size() > 1) {
            drawing.markers.push_back({walked.points.back(), Mark::stop, "ends here", palette::vermilion});
        }
        for (Trail* trail : {&plan, &walked}) {
            if (trail->points.size() > 1) {
                drawing.trails.push_back(std::move(*trail));
            }
        }
        return drawing;
    }

private:
    bool ended(Walk::Ending ending) const { return answer_["ending"].text() == name_of(ending); }
    bool searched(Outcome outcome) const { return answer_["plan"]["outcome"].text() == name_of(outcome); }
    std::string block_at(Cell cell) const { return in_words(world_.registry().block(world_.block(cell)).name); }

    std::string fall_in_words() const {
        const Value fall = answer_["fall"];
        const Vec3 to = point_of(fall["to"]);
        return fmt::format("falls {:.1f} blocks off its path, landing at {} after {}", point_of(fall["from"]).y - to.y,
                           rounded(to), in_time(fall["tick"].number()));
    }

    std::string on_plan() const {
        const Value::Range nodes = answer_["plan"]["nodes"].items_or_none();
        if (nodes.empty() || ended(Walk::Ending::no_path)) {
            return "";
        }
        const std::string plan =
            fmt::format("Its plan has {} and ends at {}", counted(static_cast<double>(nodes.size() - 1), "step"),
                        to_string(cell_of(point_of(nodes[nodes.size() - 1]))));
        return plan + (searched(Outcome::reached) ? "." : ", short of the target; `mobwise path` says why.");
    }

    std::string why_it_ended() const {
        if (ended(Walk::Ending::no_path)) {
            return "`mobwise path` with the same options says why.";
        }
        if (ended(Walk::Ending::still_walking)) {
            return "--ticks gives it longer.";
        }
        if (ended(Walk::Ending::lost_path)) {
            return "Blocks changed while it was in no state to search again.";
        }
        if (ended(Walk::Ending::arrived) || !answer_["heading_for"]) {
            return "";
        }
        const Cell node = cell_of(point_of(answer_["heading_for"]));
        return fmt::format("It was heading for {} ({} over {}).", to_string(node), block_at(node),
                           block_at(node.below()));
    }

    const RequestedMob& mob_;
    const World& world_;
    Value answer_;
    std::string name_;
    Vec3 end_;
    Cell target_;
};

int run(Invocation& call) {
    const Request request = call.request("walk");
    call.require(request, {"--mob", "--to"});
    check_output(call, png_option, request);
    const RequestedWorld place = read_world(request.keys, call.context(), Timing::timed);
    const Journey journey = read_journey(request.keys, place, call.context(), 1);
    check_start(place, journey.mob.situation.position);

    const Value answer = call.answer(request);
    const WalkReport report(journey.mob, *place.world, journey.targets[0], answer);
    if (!call.wants_json()) {
        print_warnings(answer);
        for (const std::string& note : journey.notes) {
            print("{}\n", note);
        }
        print("{}\n", report.verdict());
        for (const std::string& remark : report.remarks()) {
            print("{}{}", remark, remark.empty() ? "" : "\n");
        }
    }
    show_drawing(call, *place.world, report.drawing());
    return 0;
}

} // namespace

Command walk_command() {
    using enum Option::Kind;
    const Options own{
        {"--to", place, "to", "The target cell, or the nearest bed, villager, ...", "X,Y,Z"},
        reach_option,
        {"--speed", number, "speed", "Scales its movement speed, as goals do (default: 1)", "FACTOR"},
        {"--yaw", number, "yaw", "The way it faces at first: 0 is south, 90 west (default: 0)", "DEGREES"},
        {"--ticks", number, "ticks", "The longest that it may take; 20 make a second (default: 1200)", "N"},
        {"--avoid-sun", flag, "avoid_sun", "It keeps to the shade, like a skeleton by day"},
        png_option,
        no_map_option,
        json_option,
    };
    return {"walk", "Let a mob walk its path tick by tick, and see how that ends",
            "mobwise walk base.schem --mob villager --from 3,64,-7 --to 20,64,5 --png walk.png",
            mob_options() + own + world_options(), run};
}

} // namespace mobwise::cli
