#include "mobwise/requests/world_keys.hpp"

#include "mobwise/core/text.hpp"
#include "mobwise/formats/dimension_name.hpp"
#include "mobwise/requests/held_world.hpp"
#include "mobwise/requests/inline_world.hpp"
#include "mobwise/requests/json/content_key.hpp"
#include "mobwise/requests/places.hpp"

#include <climits>
#include <map>

namespace mobwise {
namespace {

struct Placed {
    std::shared_ptr<const WorldFile> file;
    std::shared_ptr<const World> world;
};

/// Begins the key of a world at an origin.
std::string placing_key(char kind, Cell origin, std::string_view dimension) {
    std::string key;
    key.reserve(128);
    key += kind;
    append_bytes(key, origin);
    append_bytes(key, dimension.size());
    key += dimension;
    return key;
}

void append_block_map(std::string& key, Value block_map) {
    append_bytes(key, static_cast<bool>(block_map));
    if (block_map) {
        append_content(key, *block_map.node());
    }
}

std::shared_ptr<const WorldFile> open_file(const std::filesystem::path& path, std::string_view dimension,
                                           Value block_map, Context& context) {
    std::error_code ignored;
    const std::filesystem::path real = std::filesystem::canonical(path, ignored);
    std::string key = placing_key('f', {}, dimension);
    append_block_map(key, block_map);
    key += (real.empty() ? path : real).native();
    return context.session.kept<WorldFile>(key, context.asker, path.native(), [&] {
        OpenOptions options{.dimension = std::string(dimension), .budget = context.session.budget()};
        for (const Value block : block_map ? block_map.members() : Value::Range()) {
            options.block_map[std::string(block.key())] = block.text();
        }
        return open_world_file(path, options);
    });
}

std::shared_ptr<const Placed> place_file(Value request, Cell origin, std::string_view dimension, Context& context) {
    const Value name = request["world"];
    std::string key = placing_key('p', origin, dimension);
    const Value block_map = request["block_map"];
    append_block_map(key, block_map);
    const std::size_t start = key.size();
    // Making a path costs as much as a short search, and a request's own needs no folder, unless a gate must see it.
    const Source& source = *name.node()->source;
    source.id == 0 && source.gate == nullptr ? key += name.text() : key += name.path().native();
    return context.session.kept<Placed>(key, context.asker, std::string_view(key).substr(start), [&] {
        auto file = name.blamed_for([&] { return open_file(name.path(), dimension, block_map, context); });
        if (!file->is_schematic && origin != Cell{}) {
            request["origin"].refuse(fmt::format("is only for schematics, and a {} has its own coordinates; "
                                                 "leave it out.",
                                                 file->format));
        }
        auto world = World::view(file->world, origin, file->dimension_at(origin));
        return std::make_shared<Placed>(Placed{std::move(file), std::move(world)});
    });
}

std::shared_ptr<const Placed> place_typed(Value request, Cell origin, std::string_view dimension, Context& context) {
    const Value blocks = request["world"];
    std::string key = placing_key('t', origin, dimension);
    const std::uint64_t scene = blocks.node()->source->id;
    append_bytes(key, scene);
    if (scene == 0) {
        append_content(key, *blocks.node());
    }
    return context.session.kept<Placed>(key, context.asker, {}, [&] {
        const auto& budget = context.session.budget();
        const auto source = read_inline_world(blocks, budget);
        const Dimension heights = request["dimension"].blamed_for([&] { return find_dimension(dimension); });
        if (origin == Cell{}) {
            return std::make_shared<Placed>(Placed{nullptr, std::make_shared<World>(source, heights, budget)});
        }
        const Dimension tallest{.min_y = limits::world.min.y, .max_y = limits::world.max.y};
        auto moved = World::view(std::make_shared<World>(source, tallest, budget), origin, heights);
        return std::make_shared<Placed>(Placed{nullptr, std::move(moved)});
    });
}

/// A held world has had its scene's untimed edits already.
void apply_edits(Value edits, Timing timing, bool is_held, RequestedWorld& place) {
    std::shared_ptr<World> edited;
    std::multimap<int, FilledBox> by_tick;
    for (const Value edit : edits.items()) {
        edit.allow_keys({"at", "from", "to", "block", "tick"});
        const FilledBox fill{read_box(edit), read_block(edit["block"], place.world->registry())};
        const Value tick = edit["tick"];
        if (!tick && is_held && edit.node()->source->id != 0) {
            continue;
        }
        if (!tick) {
            edited = edited ? edited : World::view(place.world);
            edit.blamed_for([&] { edited->fill(fill.box, fill.state); });
        } else if (timing == Timing::timed) {
            by_tick.emplace(tick.integer(0, INT_MAX), fill);
        } else if (tick.node()->source->id == 0) {
            tick.refuse("means nothing to an operation without ticks; leave it out.");
        }
    }
    if (edited) {
        place.world = std::move(edited);
    }
    for (const auto& [tick, fill] : by_tick) {
        place.timed_edits.push_back({tick, fill});
    }
}

RequestedWorld held_world(Value request, const HeldWorld& held) {
    for (const std::string_view key : {"origin", "dimension", "block_map"}) {
        if (const Value given = request[key]; given && given.node()->source->id == 0) {
            given.refuse("cannot change once a world is open; give it when opening the world.");
        }
    }
    return held.place;
}

RequestedWorld named_world(Value request, Context& context) {
    const Value world = request["world"];
    if (!world.is_text() && !world.is_object()) {
        world.expected(R"(a file's name, or {"fill": [boxes]})");
    }
    const Value given_origin = request["origin"];
    const Cell origin = given_origin ? read_cell(given_origin) : Cell{};
    const Value given_dimension = request["dimension"];
    const std::string_view dimension = given_dimension ? given_dimension.text() : "";
    const auto placed = (world.is_text() ? place_file : place_typed)(request, origin, dimension, context);

    // These pointers keep the whole entry in use, and so in the session.
    return {{placed, placed->world.get()}, {placed, placed->file.get()}, origin};
}

} // namespace

RequestedWorld read_world(Value request, Context& context, Timing timing) {
    RequestedWorld place = context.held != nullptr ? held_world(request, *context.held) : named_world(request, context);
    if (const Value edits = request["edits"]) {
        apply_edits(edits, timing, context.held != nullptr, place);
    }
    return place;
}

void write_warnings(const RequestedWorld& place, JsonWriter& answer) {
    if (const auto notes = place.file ? place.file->notes() : std::vector<std::string>{}; !notes.empty()) {
        answer.field("warnings", notes);
    }
}

} // namespace mobwise
