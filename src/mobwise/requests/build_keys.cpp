#include "mobwise/requests/build_keys.hpp"

#include "mobwise/analysis/farm/limits.hpp"
#include "mobwise/core/text.hpp"
#include "mobwise/requests/places.hpp"
#include "mobwise/requests/simulation/crowd_keys.hpp"
#include "mobwise/requests/site_keys.hpp"

namespace mobwise {
namespace {

std::optional<farm::Kind> read_kind(Value kind) {
    constexpr std::array<std::pair<std::string_view, farm::Kind>, 4> other_names{{{"iron_farm", farm::Kind::iron},
                                                                                  {"hall", farm::Kind::trading_hall},
                                                                                  {"trading", farm::Kind::trading_hall},
                                                                                  {"mob_farm", farm::Kind::lure}}};
    if (!kind) {
        return std::nullopt;
    }
    for (const auto& [name, meant] : other_names) {
        if (plain_name(kind.text()) == name) {
            return meant;
        }
    }
    return static_cast<farm::Kind>(kind.choice(farm::kind_names));
}

CellBox read_area(Value request, const RequestedWorld& place) {
    constexpr Cell around{64, limits::world.size().y, 64};
    CellBox area = read_within(request);
    if (const Value near = request["near"]) {
        area = area.intersection(CellBox{Cell{} - around, around}.moved(read_cell(near)));
    }
    const CellBox blocks = area.intersection(place.world->bounds());
    if (blocks.empty()) {
        fail("There are no blocks {}.",
             area == limits::world ? "in this world" : "in that part of the world; check the coordinates");
    }
    // Before any mobs are read, which in a whole world takes minutes.
    if (static_cast<double>(blocks.size().x) * blocks.size().z > limits::farm_columns) {
        fail("The area is {} by {} blocks; say where the build is, with near or within.", blocks.size().x,
             blocks.size().z);
    }
    return area;
}

farm::Occupant read_occupant(Value name, Value position, Value state, const World& world, Context& context) {
    const RequestedMob asked = read_mob(name, position, state, world, context);
    farm::Occupant mob(*asked.kind, asked.situation.position);
    mob.traveller = asked.traveller;
    mob.follow_range = static_cast<float>(state["follow_range"].number_or(mob.follow_range, 0, limits::path_length));
    return mob;
}

void add_creature(Value creature, farm::Build& build, Context& context) {
    creature.allow_keys({"mob", "at", "state", "yaw", "home", "still", "persistent", "profession", "food"});
    farm::Occupant mob = read_occupant(creature["mob"], creature["at"], creature["state"], *build.world, context);
    mob.riding = creature["still"].flag_or(false);
    mob.profession = read_profession(creature["profession"]);
    mob.has_traded = mob.profession != "none";
    if (const Value food = creature["food"]) {
        mob.food = food.integer(0, 10'000);
    }
    build.mobs.push_back(mob);
}

/// "zombie", or with its place: "zombie@5,24,2".
void add_named(Value text, Value from, Value state, farm::Build& build, Context& context) {
    const std::string_view typed = text.is_text() ? text.text() : "";
    std::size_t split = typed.find_first_of("@=,(0123456789");
    if (split == std::string_view::npos) {
        if (from) {
            build.mobs.push_back(read_occupant(text, from, state, *build.world, context));
        } else {
            build.unplaced.push_back(&read_mob_kind(text, state));
        }
        return;
    }
    split -= split > 0 && typed[split - 1] == '-' ? 1 : 0;
    Node name = *text.node();
    Node place = name;
    name.set_text(typed.substr(0, split));
    place.set_text(typed.substr(typed[split] == '@' || typed[split] == '=' ? split + 1 : split));
    build.mobs.push_back(read_occupant(Value(name), Value(place), state, *build.world, context));
}

} // namespace

farm::Build read_build(Value request, const RequestedWorld& place, Context& context) {
    farm::Build build{.world = place.world,
                      .kind = read_kind(request["kind"]),
                      .area = read_area(request, place),
                      .seed = read_seed(request["seed"]),
                      .threads = context.threads,
                      .progress = context.progress};
    if (request["file_mobs"].flag_or(!request["creatures"])) {
        for (const Entity& stored : file_mobs_in(place, build.area)) {
            build.mobs.emplace_back(kind_of(stored), stored);
        }
    }
    for (const Value creature : request["creatures"].items_or_none()) {
        add_creature(creature, build, context);
    }
    const Value mob = request["mob"];
    const Value from = request["from"];
    if (mob.is_list()) {
        if (from) {
            from.refuse("goes with one mob; give each of several its own place, as in zombie@5,24,2.");
        }
        for (const Value one : mob.items()) {
            add_named(one, {}, request["state"], build, context);
        }
    } else if (mob || from) {
        add_named(mob, from, request["state"], build, context);
    }
    return build;
}

} // namespace mobwise
