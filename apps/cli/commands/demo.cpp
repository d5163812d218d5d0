#include "mobwise/requests/operations/demo.hpp"

#include "mobwise/core/text.hpp"
#include "mobwise/requests/places.hpp"
#include "report.hpp"

namespace mobwise::cli {
namespace {

/// One mob's answer.
struct Walk {
    explicit Walk(Value answer) : target(read_cell(answer["target"])), arrives(answer["reached"].flag()) {
        read_cells(answer["nodes"], nodes);
    }

    std::string story(std::string_view goal) const {
        const std::string steps = counted(static_cast<double>(nodes.size() - 1), "step");
        return arrives ? fmt::format("reaches {} in {}", goal, steps)
                       : fmt::format("stops short at {}, after {}", to_string(nodes.back()), steps);
    }

    void draw(Drawing& drawing, const std::string& mob, Color color) const {
        Trail& trail = drawing.trails.emplace_back(Trail{.label = mob + "'s path", .color = color});
        std::ranges::transform(nodes, std::back_inserter(trail.points), base_of);
        drawing.markers.push_back({trail.points.front(), Mark::start, mob, color});
        drawing.markers.push_back(arrives ? Marker{base_of(target), Mark::target, mob + "'s bed", color}
                                          : Marker{trail.points.back(), Mark::stop, mob + " stops", color});
    }

    std::vector<Cell> nodes;
    Cell target;
    bool arrives;
};

int run(Invocation& call) {
    const Value answer = call.answer(call.request("demo"));
    const Walk villager(answer["villager"]);
    const Walk zombie(answer["zombie"]);
    const RequestedWorld place = read_world(demo_path_request(call.context()).keys, call.context());

    Drawing drawing{.title = "Nightfall in a village",
                    .caption = fmt::format("A villager opens its door and {}.\nA zombie sent after it {}: it cannot "
                                           "open doors.",
                                           villager.story("its bed"), zombie.story("it")),
                    .region = place.world->bounds()};
    zombie.draw(drawing, "zombie", palette::vermilion);
    villager.draw(drawing, "villager", palette::blue);
    if (!call.wants_json()) {
        print("{}\n", drawing.caption);
    }
    show_drawing(call, *place.world, drawing);
    if (!call.wants_json()) {
        print("\nThe village is examples/village.toml. Next, try a zombie that breaks doors:\n\n"
              "    mobwise path examples/village.toml --mob zombie --from {} --doors\n",
              to_string(zombie.nodes.front()));
    }
    return 0;
}

} // namespace

Command demo_command() {
    return {"demo",
            "Send a villager to bed, and a zombie after it, in a built-in village",
            "mobwise demo --png demo.png",
            {png_option, json_option},
            run};
}

} // namespace mobwise::cli
