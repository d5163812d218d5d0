#include "mobwise/requests/operations/demo.hpp"

#include "mobwise/requests/operations/path.hpp"

namespace mobwise {
namespace {

/// Two `path` answers: the villager's to its bed, and a zombie's to where the villager ends up.
void run(Value /*request*/, Context& context, JsonWriter& answer) {
    const Request villager = demo_path_request(context);
    read_path_query(villager.keys, context).find(context.searcher, context.path);
    const Cell refuge = context.path.nodes.back().cell;
    villager.run(context, answer.key("villager"));

    const Request zombie = demo_path_request(context, [&](JsonWriter& keys) {
        keys.field("mob", "zombie");
        keys.field("from", "1 64 12");
        keys.field("to", refuge);
    });
    zombie.run(context, answer.key("zombie"));
}

} // namespace

Request demo_path_request(Context& context, const std::function<void(JsonWriter&)>& write_keys) {
    JsonWriter json;
    json.object([&] {
        json.field("op", "path");
        json.key("world").object([&] { json.field("scene", demo_scene()); });
        if (write_keys) {
            write_keys(json);
        }
    });
    return parse_request(json.text(), context);
}

Operation demo_operation() {
    return {"demo", {}, run};
}

} // namespace mobwise
