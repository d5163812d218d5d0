// `path` lists the nodes, and `why` explains them. Both tell the finding when the mob falls short.
#include "mobwise/requests/operations/path.hpp"

#include "finding_report.hpp"
#include "mobwise/analysis/why/why.hpp"
#include "mobwise/core/text.hpp"
#include "mobwise/motion/navigator.hpp"
#include "mobwise/render/terminal.hpp"
#include "mobwise/requests/places.hpp"

namespace mobwise::cli {
namespace {

/// The answer to a `path` or `why` request, told for a person.
class PathReport {
public:
    PathReport(const PathQuery& query, Value answer)
        : query_(query), traveller_(query.mob.traveller), world_(*query.place.world), answer_(answer),
          start_(query.mob.situation.position), mob_(name_in_words(*query.mob.kind)) {
        if (answer["found"].flag()) {
            read_cells(answer["nodes"], nodes_);
            target_ = cell_in(answer["target"]);
        }
    }

    std::string verdict() const {
        if (nodes_.empty()) {
            return fmt::format("The {} at {} gets no path.", mob_, to_string(start_));
        }
        const std::string steps = counted(static_cast<double>(nodes_.size() - 1), "step");
        if (nodes_.back() == target_) {
            return fmt::format("The {} arrives at {} in {}.", mob_, to_string(target_), steps);
        }
        return fmt::format("The {} {} {}: it stops at {}, {} away, after {}.", mob_,
                           ended(Outcome::reached) ? "arrives within reach of" : "does not reach", to_string(target_),
                           to_string(nodes_.back()), counted(answer_["distance"].number(), "block"), steps);
    }

    std::string text(bool is_for_path) const {
        const bool arrives = ended(Outcome::reached);
        std::string text;
        const auto add = [&](const std::string& line) { text += line.empty() ? "" : line + '\n'; };
        add(is_for_path || !arrives ? verdict() : "");
        add(is_for_path && has_path() ? why_it_ended() : "");
        add(arrives && query_.targets.size() == 1 && query_.targets[0] != target_
                ? on_moved_target(world_, query_.targets[0], target_)
                : "");
        text += !is_for_path || !arrives || answer_["snag"] ? finding_in_words(answer_) : "";
        add(has_path() ? on_distant_target() : "");
        add(on_buried_start());
        return text;
    }

    std::string node_table() const {
        std::vector<std::vector<std::string>> rows{{"Step", "x", "y", "z", "Type", "Cost", "In", "On"}};
        for (std::size_t step = 0; step < nodes_.size(); ++step) {
            const Cell cell = nodes_[step];
            rows.push_back({std::to_string(step), std::to_string(cell.x), std::to_string(cell.y),
                            std::to_string(cell.z), std::string(answer_["types"].items()[step].text()),
                            fmt::format("{}", answer_["costs"].items()[step].number()), std::string(block_name(cell)),
                            std::string(block_name(cell.below()))});
        }
        return text_table(rows, "  ");
    }

    bool has_path() const { return !nodes_.empty(); }

    Drawing drawing() const {
        Drawing drawing{.title = fmt::format("Path of the {}", mob_),
                        .caption = answer_["message"] ? std::string(answer_["message"].text()) : verdict()};
        drawing.markers.push_back({start_, Mark::start, "start"});
        for (const Cell target : has_path() && query_.targets.size() == 1 ? std::vector{target_} : query_.targets) {
            mark_target(drawing, world_, start_, target);
        }
        draw_finding(answer_, traveller_.width, drawing);
        if (has_path()) {
            Trail& trail = drawing.trails.emplace_back(Trail{.label = mob_});
            for (const Cell node : nodes_) {
                trail.points.push_back(aim_at(node, traveller_.width));
            }
            if (!ended(Outcome::reached)) {
                drawing.markers.push_back({trail.points.back(), Mark::stop, "stops here", palette::vermilion});
            }
        }
        return drawing;
    }

private:
    bool ended(Outcome outcome) const { return answer_["outcome"].text() == name_of(outcome); }
    std::string_view block_name(Cell cell) const { return world_.registry().block(world_.block(cell)).name; }
    const BlockState& state_at(Cell cell) const { return world_.registry().state(world_.block(cell)); }

    std::string why_it_ended() const {
        const std::string visited = counted(answer_["visited"].number(), "node");
        if (ended(Outcome::out_of_nodes)) {
            return fmt::format("It tried every cell that it can get to ({}), and found no way.", visited);
        }
        if (ended(Outcome::out_of_range)) {
            return fmt::format("It plans no farther than {}, and found no way within that ({}); {} sets the limit.",
                               counted(query_.range.value_or(traveller_.path_length), "block"), visited,
                               query_.range ? "--range" : "--follow-range");
        }
        if (ended(Outcome::out_of_budget)) {
            return fmt::format("It gave up after {}, all that the game allows it; --visit-multiplier allows more.",
                               visited);
        }
        if (nodes_.back() != target_) {
            return fmt::format("The search visited {}. It ends within {} of the target; --reach 0 asks for the cell "
                               "itself.",
                               visited, counted(query_.reach, "block"));
        }
        return fmt::format("The search visited {}.", visited);
    }

    std::string on_distant_target() const {
        const auto is_far = [&](Cell target) { return is_far_outside(world_, target); };
        return !std::ranges::all_of(query_.targets, is_far)
                   ? ""
                   : fmt::format("The target is far outside the build, which spans {} to {}.",
                                 to_string(world_.bounds().min), to_string(world_.bounds().max));
    }

    std::string on_buried_start() const {
        const Cell feet = cell_of(start_);
        return state_at(feet).is(Trait::full_cube)
                   ? fmt::format("It starts inside a block ({} at {}); check y.", block_name(feet), to_string(feet))
                   : "";
    }

    const PathQuery& query_;
    const Traveller& traveller_;
    const World& world_;
    Value answer_;
    Vec3 start_;
    std::string mob_;
    std::vector<Cell> nodes_;
    Cell target_;
};

Options path_options() {
    using enum Option::Kind;
    const Options own{
        {"--to", places, "to", "The target cell (repeat it to offer several), or the nearest bed, villager, ...",
         "X,Y,Z"},
        reach_option,
        {"--range", number, "range", "Replaces its path length, and keeps the target unmoved", "BLOCKS"},
        {"--visit-multiplier", number, "state.visit_multiplier", "Scales the nodes that it may visit", "FACTOR"},
        png_option,
        no_map_option,
        json_option,
    };
    return mob_options() + own + world_options();
}

bool arrives(const PathQuery& query, Context& context) {
    query.find(context.searcher, context.path);
    return context.path.reached();
}

int run(Invocation& call, bool lists_nodes) {
    call.set("details", true);
    const Request request = call.request("path");
    call.require(request, {"--mob", "--to"});
    check_output(call, png_option, request);
    const PathQuery query = read_path_query(request.keys, call.context());
    check_start(query.place, query.mob.situation.position);

    const Value answer =
        call.answer(call.request(lists_nodes && call.wants_json() && arrives(query, call.context()) ? "path" : "why"));
    const PathReport report(query, answer);
    if (!call.wants_json()) {
        print_remarks(answer);
        write_out(report.text(lists_nodes));
        write_out(lists_nodes && report.has_path() ? '\n' + report.node_table() : "");
    }
    show_drawing(call, *query.place.world, report.drawing());
    return 0;
}

} // namespace

Command path_command() {
    return {"path", "Find the path that a mob takes, exactly as the game does",
            "mobwise path base.schem --mob zombie --from 3,64,-7 --to 20,64,5 --png path.png", path_options(),
            [](Invocation& call) { return run(call, true); }};
}

Command why_command() {
    return {"why", "Say why a mob falls short or goes the long way, and which blocks would fix it",
            "mobwise why base.schem --mob villager --from 3,64,-7 --to bed --png why.png", path_options(),
            [](Invocation& call) { return run(call, false); }};
}

} // namespace mobwise::cli
