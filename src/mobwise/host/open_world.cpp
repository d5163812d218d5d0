#include "mobwise/host/open_world.hpp"

#include "mobwise/core/text.hpp"
#include "mobwise/formats/dimension_name.hpp"
#include "mobwise/host/population.hpp"
#include "mobwise/requests/operation.hpp"
#include "mobwise/requests/places.hpp"
#include "mobwise/requests/scene.hpp"

namespace mobwise::host {
namespace {

constexpr int most_megabytes = 1 << 24;

class SuppliedSource final : public SectionSource {
public:
    SuppliedSource(OpenWorld::Supplier supplier, const CellBox& bounds, const BlockRegistry& registry)
        : supplier_(std::move(supplier)), bounds_(bounds), registry_(registry) {}

    Result read(SectionPos section, SectionStates& out) const override {
        if (section.cells().intersection(bounds_).empty()) {
            return Result::air;
        }
        const Result result = supplier_(section, out);
        registry_.require(result == Result::blocks ? std::ranges::max(out) : StateId::air);
        return result;
    }
    CellBox bounds() const override { return bounds_; }

private:
    OpenWorld::Supplier supplier_;
    CellBox bounds_;
    const BlockRegistry& registry_;
};

void refuse_any(Value keys, std::initializer_list<std::string_view> names, std::string_view why) {
    for (const std::string_view name : names) {
        if (const Value given = keys[name]) {
            given.refuse(why);
        }
    }
}

Dimension read_dimension(Value keys) {
    const Value name = keys["dimension"];
    Dimension dimension = name ? name.blamed_for([&] { return find_dimension(name.text()); }) : Dimension{};
    if (const Value heights = keys["heights"]) {
        if (!heights.is_list() || heights.items().size() != 2) {
            heights.expected("the lowest and the highest y, such as [0, 255]");
        }
        dimension.min_y = heights.items()[0].integer(limits::world.min.y, limits::world.max.y);
        dimension.max_y = heights.items()[1].integer(dimension.min_y, limits::world.max.y);
    }
    return dimension;
}

std::string json_of_name(Value world) {
    JsonWriter json;
    if (world.is_text()) {
        json.value(std::filesystem::absolute(world.path()).string());
    } else if (const Value scene = world["scene"]) {
        json.object([&] { json.field("scene", scene.text()); });
    }
    return std::string(json.text());
}

void require_in_world(const CellBox& box) {
    if (!limits::world.contains(box.min) || !limits::world.contains(box.max)) {
        fail("The cell {} is outside the world, which runs from {} to {}.",
             to_string(limits::world.contains(box.min) ? box.max : box.min), to_string(limits::world.min),
             to_string(limits::world.max));
    }
}

} // namespace

unsigned thread_count(std::int64_t asked) {
    constexpr int most = 1024;
    if (asked < 0 || asked > most) {
        fail("The number of threads must be from 1 to {}, or 0 for one on each core, not {}.", most, asked);
    }
    return asked == 0 ? std::max(std::thread::hardware_concurrency(), 1U) : static_cast<unsigned>(asked);
}

OpenWorld::OpenWorld(std::string_view keys_json, Supplier supplier) {
    const Setup setup(keys_json);
    const Value keys = setup.keys;
    keys.allow_keys(keys_of({world_keys}, {"definitions", "heights", "bounds", "memory_mb"}));
    const int megabytes = keys["memory_mb"].integer_or(limits::default_memory >> 20, 1, most_megabytes);
    Session session(static_cast<std::size_t>(megabytes) << 20);
    Context context(session);
    const auto note_scenes = [&] {
        for (const auto& scene : std::exchange(context.scenes, {})) {
            files_.emplace_back(scene->root().node()->source->name);
        }
    };
    if (const Value definitions = keys["definitions"]) {
        held_.definitions = std::make_shared<Definitions>(definitions, context);
        note_scenes();
    }
    if (!supplier) {
        refuse_any(keys, {"bounds"}, "is only for sections that are supplied on demand; leave it out.");
    }
    if (keys["world"] && !supplier) {
        open_named(keys, context);
        note_scenes();
    } else {
        open_empty(keys, std::move(supplier), context);
    }
    held_.place.world = world_;
}

void OpenWorld::open_named(Value keys, Context& context) {
    refuse_any(keys, {"heights"}, "is only for a world that starts empty; a file's come from its dimension.");
    if (held_.definitions && held_.definitions->has_blocks()) {
        keys["definitions"].refuse("has blocks, but a file or a scene holds Minecraft's; define only bodies for it.");
    }
    const Value merged = with_scene_defaults(keys, world_keys, scene_keys(), context);
    held_.place = read_world(merged, context);
    world_ = World::view(held_.place.world);
    name_json_ = json_of_name(keys["world"]);
    if (merged["world"].is_text()) {
        files_.push_back(merged["world"].path());
    }
}

void OpenWorld::open_empty(Value keys, Supplier supplier, Context& context) {
    refuse_any(keys, {"world", "origin", "block_map", "edits"},
               "is not for a world whose blocks the host gives; leave it out.");
    const BlockRegistry& registry = held_.definitions ? held_.definitions->registry() : BlockRegistry::minecraft();
    const Value bounds = keys["bounds"];
    bounds.allow_keys({"from", "to"});
    const auto source = supplier ? std::make_shared<SuppliedSource>(std::move(supplier),
                                                                    bounds ? read_box(bounds) : limits::world, registry)
                                 : nullptr;
    world_ = std::make_shared<World>(source, read_dimension(keys), context.session.budget(), registry);
}

CellBox OpenWorld::bounds() const {
    const WorldLock::Reading reading(lock_);
    return world_->bounds();
}

std::vector<SectionPos> OpenWorld::edited_sections() const {
    const WorldLock::Reading reading(lock_);
    return world_->edited_sections();
}

StateId OpenWorld::block(Cell cell) const {
    const WorldLock::Reading reading(lock_);
    return world_->block(cell);
}

std::vector<StateId> OpenWorld::blocks(const CellBox& box) const {
    require_in_world(box);
    const std::size_t cap = world_->budget()->cap();
    if (box.volume() * sizeof(StateId) > static_cast<double>(cap)) {
        fail("The box from {} to {} needs more than the memory cap of {} MB; ask for a smaller one.",
             to_string(box.min), to_string(box.max), cap >> 20);
    }
    const WorldLock::Reading reading(lock_);
    std::vector<StateId> states(static_cast<std::size_t>(box.volume()));
    for_each_section(box.intersection(world_->bounds()), [&](SectionPos position) {
        const auto section = world_->section(position);
        const CellBox part = box.intersection(position.cells());
        CellBox{part.min, {part.min.x, part.max.y, part.max.z}}.for_each([&](Cell row) {
            std::copy_n(&section->blocks().states[index_in_section(row)], part.size().x,
                        &states[index_in_box(box, row)]);
        });
    });
    return states;
}

void OpenWorld::require_inside(const CellBox& box) const {
    require_in_world(box);
    const Dimension& heights = dimension();
    if (box.min.y < heights.min_y || box.max.y > heights.max_y) {
        fail("There can be no block at y = {}: this world's heights run from {} to {}. Open it with other \"heights\".",
             box.min.y < heights.min_y ? box.min.y : box.max.y, heights.min_y, heights.max_y);
    }
}

void OpenWorld::announce(const CellBox& changed) {
    std::erase_if(populations_, [&](const std::weak_ptr<Population>& each) {
        const auto population = each.lock();
        if (population) {
            population->notice(changed);
        }
        return !population;
    });
}

void OpenWorld::fill(const CellBox& box, StateId state) {
    require_inside(box);
    const WorldLock::Writing writing(lock_);
    world_->fill(box, state);
    announce(box);
}

void OpenWorld::paste(const CellBox& box, std::span<const StateId> states) {
    require_inside(box);
    const WorldLock::Writing writing(lock_);
    world_->paste(box, states);
    announce(box);
}

void OpenWorld::unload(SectionPos section) {
    if (sections_of(limits::world).contains({section.x, section.y, section.z})) {
        const WorldLock::Writing writing(lock_);
        world_->unload(section);
        announce(section.cells());
    }
}

MobProfile OpenWorld::profile(std::string_view mob, std::string_view state_json) const {
    JsonWriter json;
    json.object([&] {
        json.field("mob", mob);
        json.key("state").raw(state_json.empty() ? "{}" : state_json);
    });
    Setup setup(json.text());
    setup.keys.allow_keys({"mob", "state"});
    setup.context.held = &held_;
    return read_mob_profile(setup.keys["mob"], setup.keys["state"], setup.context);
}

void OpenWorld::search(const WorldLock::Reading& /*held*/, const MobProfile& mob, const Errand& errand,
                       Context& context) const {
    require_within_limits(errand.start);
    if (errand.reach < 0 || errand.reach > static_cast<int>(limits::path_length)) {
        fail("The reach must be from 0 to {}, not {}.", limits::path_length, errand.reach);
    }
    JavaRandom random(errand.seed);
    const PathRequest request{.targets = errand.targets,
                              .reach = errand.reach,
                              .visit_multiplier = mob.state.visit_multiplier,
                              .random = &random};
    const Situation situation = mob.state.situation_at(*world_, context.reader, mob.traveller, errand.start);
    context.searcher.find(*world_, mob.traveller, situation, request, context.path);
}

void OpenWorld::answer(std::string_view request_json, Context& context, JsonWriter& out) const {
    std::string request(trimmed(without_bom(request_json)));
    if (!name_json_.empty() && request.starts_with('{') &&
        !trimmed(std::string_view(request).substr(1)).starts_with('}')) {
        request.insert(1, fmt::format(R"("world":{},)", name_json_));
    }
    const Visit visit(*this, context);
    const Request parsed = parse_request(request, context);
    if (const Value world = parsed.keys["world"]; world && name_json_.empty()) {
        world.refuse("is not for a request about an open world; leave it out.");
    }
    parsed.run(context, out);
}

OpenWorld::Visit::Visit(const OpenWorld& world, Context& context) : reading_(world.lock_), context_(context) {
    context.held = &world.held_;
}

} // namespace mobwise::host
