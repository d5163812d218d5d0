// A living village as a scene of `simulate` (docs/villages.md).
#include "mobwise/core/text.hpp"
#include "mobwise/requests/mob_keys.hpp"
#include "mobwise/requests/places.hpp"
#include "mobwise/requests/simulation/crowd_keys.hpp"
#include "mobwise/requests/simulation/living_village_keys.hpp"
#include "mobwise/requests/simulation/simulation.hpp"
#include "mobwise/requests/village_keys.hpp"

#include <fmt/format.h>

namespace mobwise {
namespace {

class VillageScene final : public Simulation {
public:
    VillageScene(Value request, const RequestedWorld& place, Context& context)
        : Simulation(place), village_(World::view(place.world), read_village_options(request, place)),
          charge_(context.session.budget(), sizeof(Workspace)) {
        add_villagers(request["villagers"], village_);
        for (const Value creature : request["creatures"].items_or_none()) {
            creature.allow_keys({"mob", "at", "state", "yaw", "player_built"});
            add_resident(creature["mob"], read_position(creature["at"]), creature, village_);
        }
        if (request["mob"] || request["from"]) {
            add_resident(request["mob"], read_position(request["from"]), request, village_);
        }
        for (const Entity& entity : read_file_mobs(request, place)) {
            add_file_mob(entity);
        }
        note_newcomers();
        if (cast_.empty()) {
            fail("There is nobody in this village; list villagers in a scene, or open a file that holds some.");
        }
        for (const Value player : request["players"].items_or_none()) {
            add_player(player);
        }
        for (const Value action : request["actions"].items_or_none()) {
            schedule(action);
        }
        constexpr std::size_t bytes_a_resident = 4096;
        charge_.add(cast_.size() * bytes_a_resident);
    }

    Stage& stage() override { return village_.stage(); }

    std::vector<std::string> assumptions() const override {
        return {"Villagers, golems and zombies decide as in Java Edition 1.12, and move as in 1.21.10.",
                village_.options().player_always_near
                    ? "A player counts as nearby, so that they wander; a siege needs a player of the scene's own."
                    : "They stop wandering when none of the scene's players is within 32 blocks.",
                "Only golems and siege zombies spawn, and redstone and liquids stay as they are."};
    }

    void write_state(const CastMember& member, JsonWriter& answer) override {
        const Resident& resident = *village_.resident(member.id);
        if (!resident.is_alive()) {
            answer.field("fate", "dead");
            return;
        }
        const std::vector<std::string_view> goals = resident.goals.running();
        answer.field("walking", resident.is_walking());
        answer.field("goals", goals);
        answer.field("activity", goals.empty() ? "idle" : goals.front());
        answer.field("health", resident.health);
        if (resident.mob->target != CreatureId::nobody) {
            answer.field("target", number_of(resident.mob->target));
        }
        if (resident.role == Role::villager) {
            write_life(resident.life, answer);
        }
    }

    void write_outcome(JsonWriter& answer) override {
        VillageManager& manager = village_.manager();
        std::vector<std::string> sentences;
        answer.key("villages").list(manager.data().villages, [&](const Village& village) {
            answer.object([&] { write_village_fields(village, answer); });
            sentences.push_back(fmt::format("The village at {}: radius {}, doors {}, villagers {} (cap {}), golems {}.",
                                            to_string(village.centre), village.radius, village.door_count(),
                                            village.villagers, village.population_cap(), village.golems));
        });
        if (sentences.empty()) {
            sentences.emplace_back("There is no village; `mobwise village` says why no door counts.");
        }
        answer.key("collected").object([&] { write_collected(sentences, answer); });
        const auto& newer = manager.site().flags().newer_blocks();
        if (!newer.empty()) {
            sentences.push_back(
                fmt::format("Blocks newer than 1.12 were judged by their traits: {}.", fmt::join(newer, ", ")));
        }
        answer.field("outcome", sentences);
        answer.field("dropped_reports", manager.queue().dropped());
        write_village_data(manager.data(), answer.key("saved"));
        write_newer_blocks(newer, answer);
    }

private:
    static void write_life(const VillagerLife& life, JsonWriter& answer) {
        answer.field("profession", profession_names[static_cast<std::size_t>(life.profession)]);
        answer.field("age", life.age);
        answer.field("willing", life.willing);
        answer.key("inventory").list(life.slots, [&](const ProduceStack& slot) {
            if (slot.count > 0) {
                answer.tuple(name_of(slot.item), slot.count);
            }
        });
    }

    void write_collected(std::vector<std::string>& sentences, JsonWriter& answer) const {
        for (std::size_t item = 0; item < produce_names.size(); ++item) {
            if (const std::int64_t count = village_.collected(static_cast<Produce>(item)); count > 0) {
                answer.field(produce_names[item], count);
                sentences.push_back(fmt::format("Hoppers have collected: {} {}.", produce_names[item], count));
            }
        }
    }

    void add_file_mob(const Entity& entity) {
        const MobKind& kind = kind_of(entity);
        if (role_of(kind) == Role::villager) {
            village_.add_villager(entity.position, life_of(entity));
        } else if (role_of(kind) != Role::bystander || kind.category == "monster") {
            village_.add(kind, entity.position).is_player_built = entity.player_built;
        }
    }

    void schedule(Value action) {
        constexpr int most_offers = 64;
        action.allow_keys({"tick", "player", "trade", "offer", "uses", "ticks", "hit", "damage"});
        const std::span<const Player> players = stage().players();
        if (players.empty() || static_cast<bool>(action["trade"]) == static_cast<bool>(action["hit"])) {
            action.refuse("needs one of the scene's players, and either trade or hit with a creature's id.");
        }
        const std::int64_t tick = action["tick"].integer(1, INT_MAX);
        const CreatureId player =
            players.begin()[action["player"].integer_or(1, 1, static_cast<int>(players.size())) - 1].id;
        const auto creatures = static_cast<int>(cast_.size() - players.size());
        if (const Value hit = action["hit"]) {
            actions_.emplace(tick, [this, player, victim = static_cast<CreatureId>(hit.integer(1, creatures)),
                                    damage = action["damage"].number_or(1, 0, 1000)] {
                village_.hurt(victim, damage, "blow", player);
            });
            return;
        }
        Resident* villager = village_.resident(static_cast<CreatureId>(action["trade"].integer(1, creatures)));
        const auto offer = static_cast<std::size_t>(action["offer"].integer_or(1, 1, most_offers) - 1);
        actions_.emplace(tick, [this, villager, player, offer, uses = action["uses"].integer_or(1, 0, 1000)] {
            village_.trade(*villager, player, offer, uses);
        });
        actions_.emplace(tick + action["ticks"].integer_or(ticks_a_second, 1, INT_MAX),
                         [villager] { LivingVillage::end_trade(*villager); });
    }

    void edit(const FilledBox& fill) override { village_.edit(fill); }

    void advance() override {
        while (!actions_.empty() && actions_.begin()->first <= tick() + 1) {
            actions_.extract(actions_.begin()).mapped()();
        }
        village_.step();
        note_newcomers();
        for (CastMember& member : cast_) {
            if (const Resident* resident = member.is_present ? village_.resident(member.id) : nullptr) {
                member.position = resident->position();
                member.baby = resident->kind->form.baby;
                member.is_present = resident->is_alive();
            }
        }
        for (const Player& player : stage().players()) {
            cast_[number_of(player.id) - 1].position = player.position;
        }
    }

    void note_newcomers() {
        while (const Resident* resident = village_.resident(static_cast<CreatureId>(cast_.size() + 1))) {
            cast_.push_back({resident->id, resident->kind->name, resident->kind->form.baby,
                             resident->role == Role::bystander ? "the village rules give it no goals" : "",
                             resident->position()});
        }
    }

    LivingVillage village_;
    std::multimap<std::int64_t, std::function<void()>> actions_;
    MemoryCharge charge_;
};

} // namespace

SceneKind village_scene_kind() {
    return {"village",
            {"villagers", "actions", "load", "sieges", "rainless_biome", "mob_griefing", "weather"},
            make_scene<VillageScene>};
}

} // namespace mobwise
