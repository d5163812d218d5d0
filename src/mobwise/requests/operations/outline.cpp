// What a front end must know to show a world, at a cost that does not grow with a world folder.
#include "mobwise/formats/first_look.hpp"
#include "mobwise/formats/inventory.hpp"
#include "mobwise/requests/named_places.hpp"
#include "mobwise/requests/operation.hpp"
#include "mobwise/requests/scene.hpp"
#include "mobwise/requests/simulation/crowd_keys.hpp"
#include "mobwise/requests/simulation/simulation.hpp"

namespace mobwise {
namespace {

/// A schematic's declared box may be mostly air.
CellBox bounds_of(Value request, const RequestedWorld& place, const Context& context) {
    if (!place.file || !place.file->is_schematic || request["edits"]) {
        return place.world->bounds();
    }
    return take_inventory(*place.file, {.threads = context.threads}).occupied.moved(place.origin);
}

void write_place(Value request, const RequestedWorld& place, Context& context, JsonWriter& answer) {
    answer.field("format", place.file ? std::string_view(place.file->format) : "typed blocks");
    answer.field("bounds", bounds_of(request, place, context));
    answer.field("has_roof", place.world->dimension().is_hot);
    if (place.file && !place.file->is_schematic) {
        answer.field("look_at", first_look(*place.file, home_in(request["world"].path())));
    }
    answer.key("block_names").list(place.world->registry().blocks(), [&](const Block& block) {
        answer.value(block.name);
    });
}

void write_journey(Value request, const RequestedWorld& place, Context& context, JsonWriter& answer) {
    const MobKind& kind = read_mob_kind(request["mob"], request["state"]);
    answer.field("mob", kind.name);
    answer.field("baby", kind.form.baby);
    if (request["to"]) {
        const Journey journey = read_journey(request, place, context, limits::path_targets);
        answer.field("from", journey.mob.situation.position);
        answer.field("to", journey.targets);
    } else if (request["from"]) {
        answer.field("from", read_mob(request, *place.world, context).situation.position);
    }
}

/// What a scene has settled.
void write_scene(Value request, const RequestedWorld& place, Context& context, JsonWriter& answer) {
    // A scene for `farm` may list several mobs, or give one its place after an @.
    if (request["mob"].is_text() && request["mob"].text().find('@') == std::string_view::npos) {
        write_journey(request, place, context, answer);
    }
    if (request["creatures"] || request["players"] || request["rules"] || request["wildlife"] || request["villagers"]) {
        answer.field("rules", scene_kind_of(request).name);
    }
    if (const Value ticks = request["ticks"]) {
        answer.field("ticks", ticks.integer(0, limits::simulated_ticks));
    }
}

void run(Value request, Context& context, JsonWriter& answer) {
    const RequestedWorld place = read_world(request, context);
    write_place(request, place, context, answer);
    write_scene(request, place, context, answer);
    write_warnings(place, answer);
}

void run_file_mobs(Value request, Context& context, JsonWriter& answer) {
    const RequestedWorld place = read_world(request, context);
    std::vector<Entity> mobs = file_mobs_in(place, read_within(request));
    mobs.resize(std::min(mobs.size(), limits::listed_entities));
    answer.key("mobs").list(mobs, [&](const Entity& mob) { answer.object([&] { write_file_mob(mob, {}, answer); }); });
}

void run_file_kind(Value request, Context& context, JsonWriter& answer) {
    const Value file = request["file"];
    const Value typed = is_scene_name(file.text()) ? open_beside_scene(file, context) : Value();
    answer.field("kind", typed["map"] || typed["units"] ? "battle" : "world");
}

} // namespace

Operation file_kind_operation() {
    return {"file_kind", {"file"}, run_file_kind};
}

Operation outline_operation() {
    return {"outline", keys_of({world_keys, mob_keys, scene_kind_keys()}, {"to", "ticks", "creatures", "players"}),
            run};
}

Operation file_mobs_operation() {
    return {"file_mobs", keys_of({world_keys}, {"within"}), run_file_mobs};
}

} // namespace mobwise
