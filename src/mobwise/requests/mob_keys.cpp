#include "mobwise/requests/mob_keys.hpp"

#include "mobwise/core/text.hpp"
#include "mobwise/requests/held_world.hpp"
#include "mobwise/requests/mob_profile.hpp"
#include "mobwise/requests/operation.hpp"
#include "mobwise/requests/places.hpp"

#include <bitset>

namespace mobwise {
namespace {

/// The game's own bounds.
constexpr double most_health = 1024;
constexpr int largest_size = 127;

constexpr std::array<std::string_view, 16> state_keys{"on_ground",   "in_water",   "in_lava",        "on_fire",
                                                      "baby",        "size",       "can_open_doors", "can_float",
                                                      "step_height", "costs",      "follow_range",   "visit_multiplier",
                                                      "home",        "has_target", "health",         "difficulty"};

float read_float(Value value, float fallback, double least, double most) {
    return static_cast<float>(value.number_or(fallback, least, most));
}

/// `stored` is the mob as a file has it, if it came from one.
Traveller traveller_of(const MobKind& kind, Value state, const Entity* stored = nullptr) {
    Traveller traveller = kind.traveller;
    if (const Value given = state["follow_range"]) {
        traveller = kind.with_follow_range(read_float(given, 0, 0, limits::path_length));
    } else if (stored != nullptr && stored->follow_range) {
        traveller = kind.with_follow_range(*stored->follow_range);
    }
    traveller.opens_doors =
        state["can_open_doors"].flag_or(traveller.opens_doors || (stored != nullptr && stored->breaks_doors));
    traveller.floats = state["can_float"].flag_or(traveller.floats);
    traveller.step_height = read_float(state["step_height"], traveller.step_height, 0, limits::body_size);
    if (const Value costs = state["costs"]) {
        replace_costs(costs, traveller.costs);
    }
    const float health = read_float(state["health"], static_cast<float>(kind.max_health), 0, most_health);
    const Difficulty difficulty = read_difficulty(state["difficulty"]);
    if (state["has_target"].flag_or(false)) {
        traveller.max_fall = kind.max_fall_with_target(health, difficulty);
    }
    return traveller;
}

/// Where a mob put in a block comes to stand: on the slab, carpet or whole block that is there, or down on a dirt path
/// or the like just below. It stays where it is if there is no such floor.
Vec3 settled(Reader& reader, const Traveller& traveller, Vec3 position) {
    constexpr int steps = 32; // The heights of floors are multiples of this fraction of a block.
    const auto collides = [&](int step) {
        const Situation there{.position = position + Vec3{0, static_cast<double>(step) / steps, 0}};
        // No wider than its block, so that a wall beside a wide mob does not lift it.
        const Box soles = Box::of_body(there.position, std::min(traveller.width, 1.0f), 1.0f / steps);
        return test_collision(reader, soles, collider_of(traveller, there)).collides;
    };
    const bool rises = collides(0);
    for (int step = 1; step <= (rises ? steps * 3 / 2 : steps); ++step) {
        if (collides(rises ? step : -step) != rises) {
            return position + Vec3{0, static_cast<double>(rises ? step : 1 - step) / steps, 0};
        }
    }
    return position;
}

Vec3 read_start(Value position, const Traveller& traveller, const World& world, Reader& reader) {
    const Vec3 start = read_position(position);
    if (!names_a_block(position)) {
        return start;
    }
    reader.open(world);
    return settled(reader, traveller, start);
}

void place_mob(RequestedMob& mob, Vec3 start, Value state, const World& world, Reader& reader) {
    const MobState given = read_mob_state(state);
    mob.situation = given.situation_at(world, reader, mob.traveller, start);
    mob.visit_multiplier = given.visit_multiplier;
}

const MobKind& read_any_kind(Value name, Value state, const Context& context) {
    const Definitions* own = context.held != nullptr ? context.held->definitions.get() : nullptr;
    const MobKind* kind = own != nullptr && name.is_text() ? own->find_body(name.text()) : nullptr;
    if (kind == nullptr) {
        return read_mob_kind(name, state);
    }
    if (const Value form = state["baby"].flag_or(false) ? state["baby"] : state["size"]) {
        form.refuse("is only for Minecraft's mobs; define another body instead.");
    }
    return *kind;
}

} // namespace

void replace_costs(Value given, Costs& costs) {
    std::bitset<node_type_count> seen;
    for (const Value cost : given.members()) {
        const NodeType type = cost.blamed_for([&] { return parse_node_type(cost.key()); });
        if (seen[static_cast<std::size_t>(type)]) {
            cost.refuse("is given twice; keep one.");
        }
        seen.set(static_cast<std::size_t>(type));
        costs[type] = read_float(cost, costs[type], -limits::node_cost, limits::node_cost);
    }
}

MobState read_mob_state(Value state) {
    const auto flag = [](Value given) { return given ? std::optional(given.flag()) : std::nullopt; };
    const Value home = state["home"];
    return {flag(state["on_ground"]),
            flag(state["in_water"]),
            flag(state["in_lava"]),
            state["on_fire"].flag_or(false),
            home ? std::optional(read_cell(home)) : std::nullopt,
            read_float(state["visit_multiplier"], 1, 0, limits::visit_budget)};
}

Situation MobState::situation_at(const World& world, Reader& reader, const Traveller& traveller, Vec3 position) const {
    Situation situation{.position = position, .on_ground = on_ground.value_or(false)};
    if (!on_ground) {
        reader.open(world);
        situation = mobwise::situation_at(reader, traveller, position);
    }
    situation.in_water = in_water.value_or(situation.in_water);
    situation.in_lava = in_lava.value_or(situation.in_lava);
    situation.on_fire = on_fire;
    situation.heart = heart;
    return situation;
}

MobProfile read_mob_profile(Value name, Value state, const Context& context) {
    state.allow_keys(state_keys);
    const MobKind& kind = read_any_kind(name, state, context);
    return {&kind, read_traveller(kind, state), read_mob_state(state)};
}

const MobKind& find_mob_in_words(std::string_view words, MobForm form) {
    constexpr std::string_view baby = "baby_";
    const std::string name = plain_name(words);
    if (!name.starts_with(baby)) {
        return find_mob(words, form);
    }
    form.baby = true;
    return find_mob(name.substr(baby.size()), form);
}

const MobKind& read_mob_kind(Value name, Value state, std::string_view usual) {
    if (!name.is_text() && (name || usual.empty())) {
        name.expected(R"(a mob's name, such as "zombie")");
    }
    MobForm form{.baby = state["baby"].flag_or(false), .bound = static_cast<bool>(state["home"])};
    if (const Value size = state["size"]) {
        form.size = size.integer(0, largest_size);
    }
    return name.blamed_for([&]() -> const MobKind& { return find_mob_in_words(name ? name.text() : usual, form); });
}

RequestedMob read_mob(Value name, Value position, Value state, const World& world, Context& context,
                      std::span<const std::string_view> more_state_keys) {
    return read_mob(read_any_kind(name, state, context), position, state, world, context, more_state_keys);
}

RequestedMob read_mob(const MobKind& kind, Value position, Value state, const World& world, Context& context,
                      std::span<const std::string_view> more_state_keys) {
    more_state_keys.empty() ? state.allow_keys(state_keys) : state.allow_keys(keys_of({state_keys, more_state_keys}));
    RequestedMob mob{.kind = &kind, .traveller = traveller_of(kind, state)};
    place_mob(mob, read_start(position, mob.traveller, world, context.reader), state, world, context.reader);
    return mob;
}

RequestedMob read_mob(Value request, const Entity& stored, const World& world, Context& context) {
    const Value state = request["state"];
    state.allow_keys(state_keys);
    const MobKind* kind = &read_mob_kind(request["mob"], state);
    const MobForm form{kind->form.baby || state["baby"].flag_or(stored.baby),
                       state["size"] ? kind->form.size : stored.size, kind->form.bound};
    if (const MobKind* as_stored = try_find_mob(kind->name, form)) {
        kind = as_stored;
    }
    RequestedMob mob{.kind = kind, .traveller = traveller_of(*kind, state, &stored)};
    place_mob(mob, stored.position, state, world, context.reader);
    mob.situation.riding = !stored.vehicle.empty();
    mob.random = JavaRandom(read_seed(request["seed"]));
    return mob;
}

RequestedMob read_mob(Value request, const World& world, Context& context) {
    RequestedMob mob = read_mob(request["mob"], request["from"], request["state"], world, context);
    mob.random = JavaRandom(read_seed(request["seed"]));
    return mob;
}

Traveller read_traveller(const MobKind& kind, Value state) {
    state.allow_keys(state_keys);
    return traveller_of(kind, state);
}

Difficulty read_difficulty(Value level) {
    return level ? static_cast<Difficulty>(level.choice({"peaceful", "easy", "normal", "hard"})) : Difficulty::normal;
}

std::int64_t read_seed(Value seed) {
    return seed ? seed.integer64() : 0;
}

} // namespace mobwise
