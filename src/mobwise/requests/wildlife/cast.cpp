#include "mobwise/requests/wildlife/cast.hpp"

#include "mobwise/core/text.hpp"
#include "mobwise/requests/places.hpp"

#include <set>

namespace mobwise {
namespace {

using wildlife::Species;

constexpr int most_creatures = static_cast<int>(limits::simulated_mobs);
constexpr double golden_angle = 2.399963;

double read_facing(Value facing, double otherwise) {
    return facing ? static_cast<double>(facing.choice({"east", "south", "west", "north"})) * std::numbers::pi / 2
                  : otherwise;
}

/// The point, brought down onto whatever is not far below it.
Vec3 grounded(const wildlife::Terrain& terrain, Vec3 point) {
    constexpr int farthest = 24;
    for (int down = 0; down <= farthest; ++down) {
        const Cell cell = cell_of(point).below(down);
        if (const BlockState& state = terrain.at(cell); wildlife::is_solid(state) || state.is(wildlife::fluids)) {
            return {point.x, down == 0 ? point.y : cell.y + 1, point.z};
        }
    }
    return point;
}

/// Open ground, or a place under water, as near the middle as a few tries find.
std::optional<Vec3> find_home(wildlife::Terrain& terrain, wildlife::Dice& dice, Vec3 middle, bool wants_water) {
    constexpr int tries = 2000;
    for (int attempt = 0; attempt < tries; ++attempt) {
        const auto spot = terrain.landing_spot(middle + dice.within(12 + attempt / 20.0));
        if (!spot || spot->is_water != wants_water) {
            continue;
        }
        const Vec3 place = spot->position - wildlife::up(wants_water ? 2.1 : 0.1);
        if (wants_water ? terrain.at(cell_of(place)).is(Trait::water_block)
                        : !terrain.at(cell_of(spot->position).below()).is(Trait::leaves)) {
            return place;
        }
    }
    return std::nullopt;
}

} // namespace

WildCast::WildCast(Value request, wildlife::Bestiary& bestiary, wildlife::Habitat& habitat)
    : habitat_(habitat), reader_(habitat.stage().world()) {
    if (const Value creatures = request["wildlife"]; creatures.is_object()) {
        scatter(creatures, request["from"], bestiary);
    } else {
        for (const Value group : creatures.items()) {
            add_group(group, bestiary);
        }
    }
    if (names_.empty()) {
        request["wildlife"].refuse("is empty; list at least one species and its place.");
    }
    // Nobody is at the keys of a scripted player, so it jumps up steps by itself.
    Species scripted = *bestiary.species("player");
    scripted.figures.auto_jump = 1;
    bestiary.add(std::move(scripted));
    for (const Value player : request["players"].items_or_none()) {
        add_player(player);
    }
    find_campfires();
}

void WildCast::add_group(Value group, wildlife::Bestiary& bestiary) {
    group.allow_keys({"species", "at", "count", "spread", "name", "facing", "health", "air", "still"});
    const Value name = group["species"];
    const Species& species = *name.blamed_for([&] { return bestiary.species(name.text()); });
    const int count = group["count"].integer_or(1, 0, most_creatures - static_cast<int>(size()));
    if (group["name"] && count != 1) {
        group["name"].refuse("names one creature; give it an entry of its own, without a count.");
    }
    const Value spread = group["spread"];
    const Vec3 centre = read_position(group["at"]);
    group.blamed_for(
        [&] { spawn(species, centre, count, spread ? std::optional(spread.number(0, 10'000)) : std::nullopt, group); });
}

void WildCast::scatter(Value counts, Value centre, const wildlife::Bestiary& bestiary) {
    const CellBox bounds = reader_.world().bounds();
    const Vec3 middle = centre ? read_position(centre) : (corner_of(bounds.min) + corner_of(bounds.max)) * 0.5;
    wildlife::Dice dice(1);
    for (const Value count : counts.members()) {
        const Species& species = *count.blamed_for([&] { return bestiary.species(count.key()); });
        const bool wants_water = species.figures.lives_in_water();
        const std::optional<Vec3> home = find_home(terrain_, dice, middle, wants_water);
        if (!home) {
            count.refuse(fmt::format("finds no {} near {}; say with \"from\" where there is some.",
                                     wants_water ? "deep water" : "open ground", to_string(cell_of(middle))));
        }
        spawn(species, *home, count.integer(0, most_creatures - static_cast<int>(size())), std::nullopt, {});
    }
}

void WildCast::spawn(const Species& species, Vec3 centre, int count, std::optional<double> spread, Value details) {
    const double radius = spread.value_or(count > 1 ? 1.5 * species.figures.width * std::sqrt(count) : 0);
    for (int index = 0; index < count; ++index) {
        const double angle = index * golden_angle;
        Vec3 place = centre + wildlife::direction_of(angle) * (radius * std::sqrt((index + 0.5) / count));
        require_within_limits(place);
        place = radius > 0 ? grounded(terrain_, place) : place;
        habitat_.spawn(species.name, place,
                       {read_facing(details["facing"], angle), details["health"].number_or(1, 0.001, 1),
                        details["air"].number_or(1, 0, 1), details["still"].flag_or(false)});
        enrol(details["name"]);
    }
}

void WildCast::add_player(Value player) {
    player.allow_keys({"at", "name", "asleep", "sneaking", "mortal"});
    const Vec3 place = read_position(player["at"]);
    const CreatureId id =
        player.blamed_for([&] { return habitat_.add_player(place, player["mortal"].flag_or(false)); });
    habitat_.stage().apply(Player{id, place, player["sneaking"].flag_or(false)});
    habitat_.set_asleep(id, player["asleep"].flag_or(false));
    first_player_ = first_player_ == CreatureId::nobody ? id : first_player_;
    enrol(player["name"]);
}

void WildCast::enrol(Value name) {
    const std::string_view text = name ? trimmed(name.text()) : "";
    if (name && (text.empty() || std::ranges::count(names_, plain_name(text), plain_name) > 0)) {
        name.refuse("must be a name that nobody else has.");
    }
    names_.emplace_back(text);
}

CreatureId WildCast::find(Value who) const {
    if (!who.is_text()) {
        return CreatureId{static_cast<std::uint32_t>(who.integer(1, static_cast<int>(size())))};
    }
    const std::string wanted = plain_name(who.text());
    std::vector<std::string_view> known;
    for (std::uint32_t number = 1; number <= size(); ++number) {
        const std::string& name = names_[number - 1];
        if (wanted == std::to_string(number) || (!name.empty() && plain_name(name) == wanted)) {
            return CreatureId{number};
        }
        if (!name.empty()) {
            known.push_back(name);
        }
    }
    who.refuse(fmt::format("is {}, which is nobody's name or number{}", in_quotes(who.text()),
                           suggestion(wanted, known, fmt::format("; the numbers run from 1 to {}.", size()))));
}

CreatureId WildCast::find_player(Value who) const {
    if (!who && first_player_ == CreatureId::nobody) {
        who.refuse(R"(must be a player, and the scene has none; add one to "players".)");
    }
    const CreatureId id = who ? find(who) : first_player_;
    if (first_player_ == CreatureId::nobody || id < first_player_) {
        who.refuse("must be a player, not a creature.");
    }
    return id;
}

void WildCast::find_campfires() {
    constexpr int shift = 6;
    constexpr int last = (1 << shift) - 1;
    std::set<Cell> homes;
    for (const wildlife::Sighting& creature : habitat_.everyone()) {
        const Cell cell = cell_of(creature.position);
        homes.insert({cell.x >> shift, cell.y >> shift, cell.z >> shift});
    }
    std::set<Cell> cubes;
    for (const Cell home : homes) {
        CellBox{{-2, -1, -2}, {2, 1, 2}}.for_each([&](Cell offset) { cubes.insert(home + offset); });
    }
    for (const Cell cube : cubes) {
        const Cell corner{cube.x << shift, cube.y << shift, cube.z << shift};
        habitat_.look_for_campfires({corner, corner + Cell{last, last, last}});
    }
}

} // namespace mobwise
