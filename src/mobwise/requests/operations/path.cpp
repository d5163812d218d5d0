#include "mobwise/requests/operations/path.hpp"

#include "mobwise/requests/operation.hpp"

namespace mobwise {
namespace {

struct SearchedCells final : SearchObserver {
    void on_start() override { cells.clear(); }
    void on_visit(const PathNode& node, float /*cost_so_far*/) override { cells.push_back(node.cell); }

    std::vector<Cell> cells;
};

void write_details(const PathQuery& query, const Path& path, JsonWriter& answer) {
    const Situation& situation = query.mob.situation;
    answer.field("mob", query.mob.kind->name);
    answer.field("from", situation.position);
    answer.field("to", query.targets);
    answer.key("state").object([&] {
        answer.field("on_ground", situation.on_ground);
        answer.field("in_water", situation.in_water);
        answer.field("in_lava", situation.in_lava);
    });
    if (path.found()) {
        answer.field("distance", path.distance);
        answer.key("types").list(path.nodes, [&](const PathNode& node) { answer.value(name_of(node.type)); });
        answer.key("costs").list(path.nodes, [&](const PathNode& node) { answer.value(node.cost); });
    }
}

void run(Value request, Context& context, JsonWriter& answer) {
    const bool wants_details = request["details"].flag_or(false);
    const PathQuery query = read_path_query(request, context);
    Path& path = context.path;
    const bool wants_searched = request["searched"].flag_or(false);
    SearchedCells searched;
    query.find(context.searcher, path, wants_searched ? &searched : nullptr);
    write_path(query, path, wants_details, answer);
    if (wants_searched) {
        answer.field("searched", searched.cells);
    }
}

} // namespace

void PathQuery::find(Searcher& searcher, Path& out, SearchObserver* observer) const {
    JavaRandom random = mob.random;
    const PathRequest request{.targets = targets,
                              .reach = reach,
                              .range = range,
                              .visit_multiplier = mob.visit_multiplier,
                              .random = &random,
                              .observer = observer};
    searcher.find(*place.world, mob.traveller, mob.situation, request, out);
}

void write_path(const PathQuery& query, const Path& path, bool wants_details, JsonWriter& answer) {
    answer.field("found", path.found());
    answer.field("outcome", name_of(path.outcome));
    if (path.found()) {
        answer.field("reached", path.reached());
        answer.field("target", path.target);
        answer.key("nodes").list(path.nodes, [&](const PathNode& node) { answer.value(node.cell); });
        answer.field("visited", path.visited);
    }
    if (wants_details) {
        write_details(query, path, answer);
    }
    if (!query.notes.empty()) {
        answer.field("notes", query.notes);
    }
    write_warnings(query.place, answer);
}

PathQuery read_path_query(Value request, Context& context) {
    RequestedWorld place = read_world(request, context);
    PathQuery query{read_journey(request, place, context, limits::path_targets), std::move(place)};
    query.reach = request["reach"].integer_or(1, 0, static_cast<int>(limits::path_length));
    if (const Value range = request["range"]) {
        query.range = static_cast<float>(range.number(0, limits::path_length));
    }
    return query;
}

Operation path_operation() {
    return {"path", keys_of({world_keys, mob_keys}, {"to", "reach", "range", "details", "searched"}), run};
}

} // namespace mobwise
