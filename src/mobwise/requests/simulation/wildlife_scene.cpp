// Scenes of wildlife (docs/wildlife.md).
#include "mobwise/requests/mob_keys.hpp"
#include "mobwise/requests/simulation/simulation.hpp"
#include "mobwise/requests/wander_keys.hpp"
#include "mobwise/requests/wildlife/script.hpp"
#include "mobwise/requests/wildlife/species_keys.hpp"
#include "mobwise/wildlife/behaviours/chase.hpp"

namespace mobwise {
namespace {

using wildlife::Creature;

constexpr std::size_t bytes_a_creature = 4096;

/// One creature's bids, noted whenever they change.
class BidRecord {
public:
    void note(const Creature& creature, std::int64_t tick) {
        for (std::size_t index = 0; index < creature.behaviour_count(); ++index) {
            const wildlife::Behaviour& behaviour = creature.behaviour(index);
            if (std::ranges::count(rows_, behaviour.name(), &Row::name) == 0) {
                rows_.push_back({behaviour.name(), {}});
            }
        }
        for (Row& row : rows_) {
            // A saddle takes some behaviours away.
            const wildlife::Behaviour* behaviour = creature.find(row.name);
            const Bid bid{tick, behaviour != nullptr ? behaviour->importance() : 0,
                          behaviour != nullptr && behaviour->is_active()};
            if (size_ < limits::reported_events && (row.bids.empty() || bid.differs_from(row.bids.back()))) {
                row.bids.push_back(bid);
                ++size_;
            }
        }
    }

    void write(JsonWriter& answer) const {
        answer.field("complete", size_ < limits::reported_events);
        answer.key("bids").object([&] {
            for (const Row& row : rows_) {
                answer.key(row.name).list(row.bids,
                                          [&](const Bid& bid) { answer.tuple(bid.tick, bid.importance, bid.wins); });
            }
        });
    }

private:
    struct Bid {
        std::int64_t tick;
        float importance;
        bool wins;

        bool differs_from(const Bid& other) const { return importance != other.importance || wins != other.wins; }
    };
    struct Row {
        std::string_view name;
        std::vector<Bid> bids;
    };

    std::vector<Row> rows_;
    std::size_t size_ = 0;
};

wildlife::HabitatOptions read_options(Value request, const Context& context) {
    for (const std::string_view key : {"creatures", "mob", "state", "file_mobs", "within", "player_nearby",
                                       "difficulty", "log_goals", "sky_darken"}) {
        if (request[key]) {
            request[key].refuse("is for Minecraft's mobs, which cannot share a scene with wildlife; leave one out.");
        }
    }
    wildlife::HabitatOptions options{read_seed(request["seed"]), context.threads, request["hostile"].flag_or(true)};
    options.clock.day_time = read_day_time(request["time"]);
    options.clock.sun_moves = request["sun_moves"].flag_or(true);
    return options;
}

class WildScene final : public Simulation {
public:
    WildScene(Value request, const RequestedWorld& place, Context& context)
        : Simulation(place), bestiary_(read_bestiary(request, context)),
          habitat_(World::view(place.world), bestiary_, read_options(request, context)),
          roles_(request, *bestiary_, habitat_), script_(request["events"], roles_),
          explained_(request["explain"] ? roles_.find(request["explain"]) : CreatureId::nobody),
          charge_(context.session.budget(), roles_.size() * bytes_a_creature) {
        if (const Value sky = request["sky"]) {
            habitat_.set_sky(sky.number(0, 1));
        }
        for (std::uint32_t number = 1; number <= roles_.size(); ++number) {
            const Creature& creature = *habitat_.find(CreatureId{number});
            cast_.push_back({creature.id, creature.species->name, false, "", creature.body.position});
        }
        note_bids();
    }

    Stage& stage() override { return habitat_.stage(); }
    std::vector<std::string> assumptions() const override { return script_.skipped(); }

    void write_state(const CastMember& member, JsonWriter& answer) override {
        const Creature* creature = habitat_.find(member.id);
        if (!roles_.name_of(member.id).empty()) {
            answer.field("name", roles_.name_of(member.id));
        }
        answer.field("health", creature != nullptr ? creature->health : 0);
        if (creature == nullptr) {
            answer.field("fate", "dead");
            return;
        }
        const wildlife::Figures& figures = creature->species->figures;
        answer.field("width", figures.width);
        answer.field("height", figures.height);
        if (const auto* chase = creature->find<wildlife::Chase>();
            chase != nullptr && chase->has_target() && chase->is_active()) {
            answer.field("target", number_of(chase->order().target));
        }
        std::string activity = creature->is_alive() ? "idle" : "dead";
        if (const wildlife::Behaviour* active = creature->active()) {
            answer.field("behaviour", active->name());
            activity = bestiary_->behaviour(active->name()).doing;
        } else if (creature->mount != CreatureId::nobody) {
            activity = "riding";
        }
        if (creature->is_alive() && creature->health < 0.995) {
            activity += fmt::format(", at {:.0f}% health", 100 * creature->health);
        }
        answer.field("activity", activity);
    }

    void write_outcome(JsonWriter& answer) override {
        answer.field("campfires", habitat_.campfires());
        answer.key("phrases").object([&] {
            for (const wildlife::BehaviourKind& kind : bestiary_->behaviours()) {
                answer.key(kind.name).tuple(kind.does, kind.doing);
            }
        });
        if (explained_ != CreatureId::nobody) {
            answer.key("explain").object([&] {
                answer.field("id", number_of(explained_));
                bids_.write(answer);
            });
        }
    }

private:
    void edit(const FilledBox& fill) override {
        stage().apply(fill);
        habitat_.look_for_campfires(fill.box);
    }

    void advance() override {
        script_.play(habitat_);
        habitat_.step();
        for (CastMember& member : cast_) {
            member.is_present = false;
        }
        for (const wildlife::Sighting& seen : habitat_.everyone()) {
            CastMember& member = cast_[number_of(seen.id) - 1];
            member.is_present = true;
            member.position = seen.position;
        }
        note_bids();
    }

    void note_bids() {
        if (const Creature* creature = habitat_.find(explained_)) {
            bids_.note(*creature, habitat_.stage().tick());
        }
    }

    std::shared_ptr<wildlife::Bestiary> bestiary_;
    wildlife::Habitat habitat_;
    WildCast roles_;
    WildScript script_;
    CreatureId explained_;
    BidRecord bids_;
    MemoryCharge charge_;
};

} // namespace

SceneKind wildlife_scene_kind() {
    return {"wildlife",
            {"wildlife", "species", "species_files", "events", "sky", "hostile", "explain"},
            make_scene<WildScene>};
}

} // namespace mobwise
