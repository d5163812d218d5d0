#include "mobwise/requests/definitions.hpp"

#include "mobwise/core/text.hpp"
#include "mobwise/navigation/custom_kind.hpp"
#include "mobwise/requests/json/writer.hpp"
#include "mobwise/requests/mob_profile.hpp"
#include "mobwise/requests/scene.hpp"

namespace mobwise {
namespace {

/// The exact limits are those of the thing that is made; this one only keeps the number within a float.
void read_figure(Value given, float& figure) {
    constexpr double largest = 1e9;
    figure = static_cast<float>(given.number_or(figure, -largest, largest));
}

Box read_shape_box(Value given) {
    if (!given.is_list() || given.items().size() != 6) {
        given.expected("six numbers: the x, y and z of its lower corner, then of its upper one");
    }
    const Value::Range at = given.items();
    return {{at[0].number(), at[1].number(), at[2].number()}, {at[3].number(), at[4].number(), at[5].number()}};
}

std::uint32_t read_color(Value given) {
    std::string_view text = trimmed(given.text());
    text.remove_prefix(text.starts_with('#') ? 1 : 0);
    std::uint32_t color = 0;
    if (text.size() != 6 ||
        std::from_chars(text.data(), text.data() + text.size(), color, 16).ptr != std::to_address(text.end())) {
        given.expected(R"(a colour such as "#8C6A3F")");
    }
    return color;
}

BlockDefinition read_block_definition(Value given) {
    given.allow_keys(
        {"name", "tags", "boxes", "friction", "speed_factor", "jump_factor", "light", "color", "properties"});
    BlockDefinition block{.name = std::string(given["name"].text()), .light = given["light"].integer_or(0, 0, 15)};
    const Value tags = given["tags"];
    for (const Value tag : tags.is_text() ? Value::Range({tags.node(), 1}) : tags.items_or_none()) {
        block.tags.emplace_back(tag.text());
    }
    if (const Value boxes = given["boxes"]) {
        block.boxes.emplace();
        for (const Value box : boxes.items()) {
            block.boxes->push_back(read_shape_box(box));
        }
    }
    read_figure(given["friction"], block.friction);
    read_figure(given["speed_factor"], block.speed_factor);
    read_figure(given["jump_factor"], block.jump_factor);
    if (const Value color = given["color"]) {
        block.color = read_color(color);
    }
    for (const Value property : given["properties"] ? given["properties"].members() : Value::Range()) {
        block.properties[plain_name(property.key())] = plain_name(property.text());
    }
    given.blamed_for([&] { CustomBlocks::check(block); });
    return block;
}

Traveller read_body_traveller(Value given) {
    Traveller traveller;
    if (const Value mode = given["mode"]) {
        traveller.mode = static_cast<TravelMode>(mode.choice({"ground", "amphibious", "flying", "swimming"}));
    }
    read_figure(given["width"], traveller.width);
    read_figure(given["height"], traveller.height);
    read_figure(given["step_height"], traveller.step_height);
    traveller.max_fall = given["max_fall"].integer_or(traveller.max_fall, 0, limits::world.size().y);
    traveller.set_path_length(
        static_cast<float>(given["path_length"].number_or(traveller.path_length, 0, limits::path_length)));
    traveller.node_allowance = given["node_allowance"].integer_or(traveller.node_allowance, 0, limits::visit_budget);
    traveller.floats = given["floats"].flag_or(false);
    traveller.opens_doors = given["opens_doors"].flag_or(false);
    traveller.crosses_fences = given["crosses_fences"].flag_or(false);
    if (traveller.mode == TravelMode::swimming) {
        traveller.costs[NodeType::water] = 0;
    }
    if (const Value costs = given["costs"]) {
        replace_costs(costs, traveller.costs);
    }
    return traveller;
}

} // namespace

Definitions::Definitions(Value given, Context& context) {
    const Value all = given.is_text() ? open_beside_scene(given, context) : given;
    all.allow_keys({"blocks", "bodies"});
    if (const Value blocks = all["blocks"]) {
        std::vector<BlockDefinition> definitions;
        for (const Value block : blocks.items()) {
            definitions.push_back(read_block_definition(block));
        }
        blocks.blamed_for([&] { blocks_.emplace(std::move(definitions)); });
    }
    for (const Value body : all["bodies"] ? all["bodies"].members() : Value::Range()) {
        body.allow_keys({"mode", "width", "height", "step_height", "max_fall", "path_length", "node_allowance", "speed",
                         "floats", "opens_doors", "crosses_fences", "costs"});
        const auto [entry, is_new] = bodies_.try_emplace(plain_name(body.key()));
        const std::string& name = entry->first;
        if (!is_new || name.empty() || in_quotes(name).size() != name.size() + 2) {
            body.refuse("needs a short, plain name that no other body has.");
        }
        const double speed = body["speed"] ? body["speed"].number() : usual_custom_speed;
        entry->second = body.blamed_for([&] { return custom_kind(name, read_body_traveller(body), speed); });
    }
}

std::shared_ptr<const Definitions> Definitions::load(const std::filesystem::path& file) {
    JsonWriter json;
    json.object([&] { json.field("definitions", file.string()); });
    Session session;
    Context context(session);
    return std::make_shared<Definitions>(context.request.parse_json(json.text())["definitions"], context);
}

const MobKind* Definitions::find_body(std::string_view name) const {
    const auto found = bodies_.find(plain_name(name));
    return found == bodies_.end() ? nullptr : &found->second;
}

const MobKind& Definitions::body(std::string_view name) const {
    const MobKind* found = find_body(name);
    if (found == nullptr) {
        std::vector<std::string_view> names;
        names.reserve(bodies_.size());
        for (const auto& [known, kind] : bodies_) {
            names.push_back(known);
        }
        fail("There is no body {}{}", in_quotes(name), suggestion(plain_name(name), names, "; add it to \"bodies\"."));
    }
    return *found;
}

} // namespace mobwise
