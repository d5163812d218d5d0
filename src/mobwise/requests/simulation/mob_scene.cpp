// Minecraft's mobs with their own goals, as a scene of `simulate` (docs/movement.md).
#include "mobwise/mobs/goals/goals.hpp"
#include "mobwise/requests/mob_keys.hpp"
#include "mobwise/requests/simulation/crowd_keys.hpp"
#include "mobwise/requests/simulation/simulation.hpp"

namespace mobwise {
namespace {

/// Fewer than this cost more to hand to another thread than to tick.
constexpr std::size_t mobs_a_thread = 64;
constexpr std::size_t bytes_a_mob = 2048;

class MobScene final : public Simulation {
public:
    MobScene(Value request, const RequestedWorld& place, Context& context);

    Stage& stage() override { return crowd_->stage(); }
    std::vector<std::string> assumptions() const override;
    void write_state(const CastMember& member, JsonWriter& answer) override;

private:
    void advance() override;
    Mob* enlist(const MobKind& kind, Vec3 position, float yaw, std::string stays_put_because);
    void add_creature(Value name, Value position, Value details, Context& context);
    void add_file_mob(const Entity& entity);

    CrowdOptions options_;
    Difficulty difficulty_;
    std::optional<Crowd> crowd_;
    bool has_door_breaker_ = false;
    bool has_file_mob_ = false;
    MemoryCharge charge_;
};

MobScene::MobScene(Value request, const RequestedWorld& place, Context& context)
    : Simulation(place), options_(read_crowd_options(request)), difficulty_(read_difficulty(request["difficulty"])),
      charge_(context.session.budget(), 0) {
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
Mob* MobScene::enlist(const MobKind& kind, Vec3 position, float yaw, std::string stays_put_because) {
    if (stays_put_because.empty() && try_find_gait(kind) == nullptr) {
        stays_put_because = "its way of moving is not modelled";
    }
    Mob* mob = stays_put_because.empty() ? &crowd_->add(kind, position, yaw) : nullptr;
    const CreatureId id = mob != nullptr ? mob->id : crowd_->add_still(kind, position);
    cast_.push_back({id, kind.name, kind.form.baby, std::move(stays_put_because), position});
    return mob;
}

void MobScene::add_creature(Value name, Value position, Value details, Context& context) {
    const CreatureKeys keys(details);
    const RequestedMob asked = read_mob(name, position, details["state"], *place_.world, context);
    Mob* mob = enlist(*asked.kind, asked.situation.position, keys.yaw,
                      details["still"].flag_or(false) ? "the scene holds it still" : "");
    if (mob != nullptr) {
        keys.apply(asked.traveller, *mob);
        give_habits(*mob, difficulty_);
        has_door_breaker_ = has_door_breaker_ || (asked.traveller.opens_doors && !mob->body.gait->minds_doors);
    }
}

void MobScene::add_file_mob(const Entity& entity) {
    const MobKind& kind = kind_of(entity);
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
        has_file_mob_ = true;
    }
}

std::vector<std::string> MobScene::assumptions() const {
    std::vector<std::string> sentences{
        options_.player_always_near ? "A player counts as nearby, since mobs stop strolling without one."
                                    : "Mobs stop strolling when none of the scene's players is within 32 blocks.",
        "Nobody is hurt, spawns or despawns, and redstone and liquids stay as they are."};
    const auto add_if_any = [&](std::string_view sentence, auto&& applies) {
        if (std::ranges::any_of(cast_, [&](const CastMember& member) {
                const MobKind* kind = try_find_mob(member.name);
                return kind != nullptr && member.stays_put_because.empty() && applies(habits_of(*kind));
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
    if (has_file_mob_) {
        sentences.emplace_back("The file's mobs are free to go, even if saved sitting, on a lead or without AI.");
    }
    if (has_door_breaker_) {
        sentences.emplace_back("Door breakers plan through wooden doors but do not break them.");
    }
    return sentences;
}

void MobScene::write_state(const CastMember& member, JsonWriter& answer) {
    if (const Mob* mob = crowd_->mob(member.id)) {
        answer.field("walking", !mob->navigator.is_done());
        answer.field("goals", mob->goals.running());
        if (mob->target != CreatureId::nobody) {
            answer.field("target", number_of(mob->target));
        }
    }
}

void MobScene::advance() {
    crowd_->step();
    const Neighbours& everybody = crowd_->neighbours();
    for (CastMember& member : cast_) {
        const Neighbour* present = everybody.find(member.id);
        member.is_present = present != nullptr;
        member.position = member.is_present ? present->position : member.position;
    }
}

} // namespace

SceneKind mobs_scene_kind() {
    return {"mobs", {}, make_scene<MobScene>};
}

} // namespace mobwise
