#include "mobwise/requests/simulation/simulation.hpp"

#include "mobwise/mobs/goals/goals.hpp"
#include "mobwise/requests/mob_keys.hpp"
#include "mobwise/requests/places.hpp"
#include "mobwise/requests/wander_keys.hpp"

#include <climits>

namespace mobwise {
namespace {

/// Fewer than this cost more to hand to another thread than to tick.
constexpr std::size_t mobs_a_thread = 64;
constexpr std::size_t bytes_a_mob = 2048;

CrowdOptions read_options(Value request) {
    CrowdOptions options;
    options.clock.day_time = read_day_time(request["time"]);
    options.clock.sun_moves = request["sun_moves"].flag_or(true);
    if (request["sky_darken"]) {
        options.clock.fixed_darkening = read_darkening(request, {});
    }
    options.seed = read_seed(request["seed"]);
    options.player_always_near = request["player_nearby"].flag_or(true);
    options.logs_goals = request["log_goals"].flag_or(false);
    return options;
}

std::vector<Entity> read_file_mobs(Value request, const RequestedWorld& place) {
    if (!place.file || !request["file_mobs"].flag_or(!request["creatures"])) {
        return {};
    }
    const Value within = request["within"];
    within.allow_keys({"from", "to"});
    std::vector<Entity> mobs = place.file->entities(within ? read_box(within).moved(Cell{} - place.origin) : limits::world);
    for (Entity& entity : mobs) {
        entity.position = entity.position + corner_of(place.origin);
    }
    std::erase_if(mobs, [](const Entity& entity) { return !try_find_mob(entity.id) || !is_within_limits(entity.position); });
    return mobs;
}

} // namespace

Simulation::Simulation(Value request, RequestedWorld place, Context& context)
    : place_(std::move(place)), options_(read_options(request)), difficulty_(read_difficulty(request["difficulty"])),
      charge_(context.session.budget(), 0) {
    place_.timed_edits.clear();
    const std::vector<Entity> file_mobs = read_file_mobs(request, place_);
    const Value::Range creatures = request["creatures"].items_or_none();
    const std::size_t count = file_mobs.size() + creatures.size();
    if (count > limits::simulated_mobs) {
        fail("There are {} mobs, and at most {} can be simulated; choose a part of the world with \"within\".", count,
             limits::simulated_mobs);
    }
    charge_.add(count * bytes_a_mob + sizeof(Workspace));
    options_.threads = std::clamp<std::size_t>(count / mobs_a_thread, 1, context.threads);
    crowd_.emplace(World::view(place_.world), options_);

    for (const Value creature : creatures) {
        creature.allow_keys({"mob", "at", "state", "yaw", "home", "still", "persistent"});
        add_creature(creature["mob"], creature["at"], creature, context);
    }
    if (request["mob"] || request["from"]) {
        add_creature(request["mob"], request["from"], request, context);
    }
    for (const Entity& entity : file_mobs) {
        add_file_mob(entity);
    }
    if (cast_.empty()) {
        fail("There are no mobs {}; add one with a mob and a place to start from, or list creatures in a scene.",
             request["within"] ? "in that part of the world" : "to simulate");
    }
    for (const Value player : request["players"].items_or_none()) {
        add_player(player);
    }
}

/// Null for one that stays put.
Mob* Simulation::enlist(const MobKind& kind, Vec3 position, float yaw, std::string stays_put_because) {
    if (stays_put_because.empty() && try_find_gait(kind) == nullptr) {
        stays_put_because = "its way of moving is not modelled";
    }
    Mob* mob = stays_put_because.empty() ? &crowd_->add(kind, position, yaw) : nullptr;
    const CreatureId id = mob != nullptr ? mob->id : crowd_->add_still(kind, position);
    cast_.push_back({id, &kind, std::move(stays_put_because), position});
    return mob;
}

void Simulation::add_creature(Value name, Value position, Value details, Context& context) {
    const Value state = details["state"];
    state.allow_keys({"baby", "size", "can_open_doors", "step_height", "costs", "follow_range"});
    const RequestedMob asked = read_mob(name, position, state, *place_.world, context);
    const std::optional<Home> home = read_home(details["home"]);
    const bool persistent = details["persistent"].flag_or(false);
    Mob* mob = enlist(*asked.kind, asked.situation.position, read_yaw(details["yaw"]),
                      details["still"].flag_or(false) ? "the scene holds it still" : "");
    if (mob != nullptr) {
        mob->navigator.traveller = asked.traveller;
        mob->follow_range = static_cast<float>(state["follow_range"].number_or(mob->follow_range, 0, limits::path_length));
        mob->home = home;
        mob->persistent = persistent;
        give_habits(*mob, difficulty_);
        has_door_breaker_ = has_door_breaker_ || (asked.traveller.opens_doors && !mob->body.gait->minds_doors);
    }
}

void Simulation::add_file_mob(const Entity& entity) {
    const MobKind* form = try_find_mob(entity.id, {.baby = entity.baby, .size = entity.size});
    const MobKind& kind = form != nullptr ? *form : *try_find_mob(entity.id);
    // A file's own word for the vehicle is not passed on, since it could be any text.
    Mob* mob = enlist(kind, entity.position, 0, entity.vehicle.empty() ? "" : "it is a passenger");
    if (mob != nullptr) {
        if (entity.follow_range) {
            mob->follow_range = *entity.follow_range;
            mob->navigator.traveller = kind.with_follow_range(*entity.follow_range);
        }
        mob->navigator.traveller.opens_doors |= entity.breaks_doors;
        give_habits(*mob, difficulty_);
        has_door_breaker_ = has_door_breaker_ || entity.breaks_doors;
    }
}

void Simulation::add_player(Value player) {
    player.allow_keys({"at", "sneaking", "present", "moves"});
    Player state{.position = read_position(player["at"]),
                 .sneaking = player["sneaking"].flag_or(false),
                 .present = player["present"].flag_or(true)};
    state.id = crowd_->stage().add_player(state.position, state.sneaking, state.present);
    cast_.push_back({state.id, &player_kind(), "players move only as the scene says", state.position});
    int tick = 0;
    for (const Value move : player["moves"].items_or_none()) {
        move.allow_keys({"tick", "at", "sneaking", "present"});
        tick = move["tick"].integer(tick, INT_MAX);
        state = {state.id, move["at"] ? read_position(move["at"]) : state.position,
                 move["sneaking"].flag_or(state.sneaking), move["present"].flag_or(state.present)};
        crowd_->stage().schedule(tick, state);
    }
}

std::vector<std::string> Simulation::assumptions() const {
    std::vector<std::string> sentences{
        options_.player_always_near
            ? "A player counts as nearby, since mobs stop strolling without one."
            : "Mobs stop strolling when none of the scene's players is within 32 blocks.",
        "Nobody is hurt, spawns or despawns, and redstone and liquids stay as they are."};
    const auto add_if_any = [&](std::string_view sentence, auto&& applies) {
        if (std::ranges::any_of(cast_, [&](const CastMember& member) {
                return member.stays_put_because.empty() && applies(habits_of(*member.kind));
            })) {
            sentences.emplace_back(sentence);
        }
    };
    add_if_any("Villagers only stroll: they do not work, sleep or flee.",
               [](const Habits& habits) { return habits.name == "villager"; });
    add_if_any("Mobs with brains, such as piglins and goats, only stroll.",
               [](const Habits& habits) { return !habits.one_shots.empty() && habits.name != "villager"; });
    add_if_any("Mobs that shoot only stroll.", [](const Habits& habits) { return habits.shoots; });
    add_if_any("Mobs other than hunters only stroll, float and look around: none flees, follows or attacks.",
               [](const Habits& habits) { return habits.stroll && habits.prey.empty() && !habits.drawn_by_eggs; });
    if (has_door_breaker_) {
        sentences.emplace_back("Door breakers plan through wooden doors but do not break them.");
    }
    return sentences;
}

bool Simulation::has_lived_in(const RequestedWorld& place) const {
    // A pointer to the file, even a null one, shares its owner with the world before any edits.
    const bool is_same_world = !place.file.owner_before(place_.file) && !place_.file.owner_before(place.file);
    const auto due = std::ranges::upper_bound(place.timed_edits, tick(), {}, &TimedEdit::tick);
    const auto are_same = [](const TimedEdit& a, const TimedEdit& b) {
        return a.tick == b.tick && a.fill.box == b.fill.box && a.fill.state == b.fill.state;
    };
    return is_same_world && std::ranges::equal(place_.timed_edits, std::span(place.timed_edits.begin(), due), are_same);
}

void Simulation::step(const RequestedWorld& place) {
    for (const TimedEdit& edit : std::span(place.timed_edits).subspan(place_.timed_edits.size())) {
        if (edit.tick > tick() + 1) {
            break;
        }
        crowd_->stage().schedule(edit.tick, edit.fill);
        place_.timed_edits.push_back(edit);
    }
    crowd_->step();
    const Neighbours& everybody = crowd_->neighbours();
    for (CastMember& member : cast_) {
        if (const Neighbour* present = everybody.find(member.id)) {
            member.position = present->position;
        }
    }
}

} // namespace mobwise
