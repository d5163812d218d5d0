#include "mobwise/requests/mob_keys.hpp"
#include "mobwise/requests/operation.hpp"
#include "mobwise/requests/simulation/block_watch.hpp"
#include "mobwise/requests/simulation/crowd_keys.hpp"
#include "mobwise/requests/simulation/paused.hpp"
#include "mobwise/requests/wander_keys.hpp"

namespace mobwise {
namespace {

constexpr int usual_ticks = 1200;
/// Positions in an answer unless more are asked for.
constexpr std::int64_t usual_positions = 200'000;

/// Ticks between positions; 0 for none.
int read_every(Value given, const Simulation& simulation, int ticks) {
    const std::int64_t movers = std::ranges::count(simulation.cast(), "", &CastMember::stays_put_because);
    const auto least_for = [&](std::int64_t positions) {
        return static_cast<int>(std::max<std::int64_t>((movers * ticks + positions - 1) / positions, 1));
    };
    const int every = given.integer_or(least_for(usual_positions), 0, limits::simulated_ticks);
    if (const int least = least_for(limits::reported_positions); every != 0 && every < least) {
        given.refuse(fmt::format("would give more than {} positions; make it {} or more, or run fewer ticks.",
                                 limits::reported_positions, least));
    }
    return every;
}

/// What happens during the ticks that are reported.
class Record {
public:
    Record(Simulation& simulation, int every) : simulation_(simulation), since_(simulation.tick()), every_(every) {
        note_tick();
    }

    void note_tick() {
        const bool is_sampled = every_ != 0 && (simulation_.tick() - since_) % every_ == 0;
        for (const CastMember& member : simulation_.cast().subspan(tracks_.size())) {
            tracks_.push_back({member.position, member.position, simulation_.tick()});
        }
        for (std::size_t index = 0; index < tracks_.size(); ++index) {
            const CastMember& member = simulation_.cast()[index];
            Track& track = tracks_[index];
            track.travelled += (member.position - std::exchange(track.last, member.position)).length();
            if (is_sampled && member.is_present && member.stays_put_because.empty()) {
                track.positions.push_back(member.position);
            }
        }
        for (const Event& event : simulation_.stage().take_events()) {
            ++event_counts_[event.what];
            if (events_.size() < limits::reported_events) {
                events_.push_back(event);
            }
        }
    }

    void write(JsonWriter& answer) const {
        answer.field("since", since_);
        answer.field("ticks", simulation_.tick() - since_);
        answer.field("every", every_);
        answer.field("time", simulation_.stage().clock().day_time);
        answer.field("assumptions", simulation_.assumptions());
        answer.key("creatures").list([&] {
            for (std::size_t index = 0; index < tracks_.size(); ++index) {
                answer.object([&] { write_creature(simulation_.cast()[index], tracks_[index], answer); });
            }
        });
        answer.key("event_counts").object([&] {
            for (const auto& [what, count] : event_counts_) {
                answer.field(what, count);
            }
        });
        answer.key("events").list(events_,
                                  [&](const Event& event) { answer.object([&] { write_event(event, answer); }); });
    }

private:
    struct Track {
        Vec3 first;
        Vec3 last;
        std::int64_t joined = 0;
        double travelled = 0;
        std::vector<Vec3> positions;
    };

    void write_creature(const CastMember& member, const Track& track, JsonWriter& answer) const {
        answer.field("id", number_of(member.id));
        answer.field("mob", member.name);
        answer.field("baby", member.baby);
        answer.field("from", track.first);
        answer.field("end", track.last);
        if (!member.stays_put_because.empty()) {
            answer.field("stays_put", member.stays_put_because);
            return;
        }
        if (track.joined > since_) {
            answer.field("joined", track.joined);
        }
        answer.field("travelled", track.travelled);
        answer.field("left_world", !member.is_present);
        simulation_.write_state(member, answer);
        answer.field("positions", track.positions);
    }

    static void write_event(const Event& event, JsonWriter& answer) {
        answer.field("tick", event.tick);
        answer.field("id", number_of(event.who));
        answer.field("event", event.what);
        answer.field("at", event.at);
        if (!event.detail.empty()) {
            answer.field("detail", event.detail);
        }
        if (event.whom != CreatureId::nobody) {
            answer.field("other", number_of(event.whom));
        }
        if (event.amount != 0) {
            answer.field("amount", event.amount);
        }
    }

    Simulation& simulation_;
    std::int64_t since_;
    int every_;
    std::vector<Track> tracks_; ///< in the order of the cast
    std::vector<Event> events_;
    std::map<std::string_view, std::int64_t> event_counts_;
};

void run(Value request, Context& context, JsonWriter& answer) {
    const int since = request["since"].integer_or(0, 0, limits::simulated_ticks);
    const int ticks = request["ticks"].integer_or(usual_ticks, 0, limits::simulated_ticks);
    const RequestedWorld place = read_world(request, context, Timing::timed);
    // A paused simulation's view would keep a held world from being edited.
    const auto paused = request["since"] && context.held == nullptr ? PausedSimulations::of(context) : nullptr;
    std::string key = paused ? PausedSimulations::key_of(request) : "";
    std::unique_ptr<Simulation> simulation = paused ? paused->take(key, place, since) : nullptr;
    if (!simulation) {
        simulation = make_simulation(request, place, context);
    }
    const int every = read_every(request["every"], *simulation, ticks);

    const auto step = [&, first = simulation->tick()] {
        simulation->step(place);
        context.progress(static_cast<double>(simulation->tick() - first), static_cast<double>(since + ticks - first));
    };
    while (simulation->tick() < since) {
        step();
        simulation->stage().take_events();
    }
    Record record(*simulation, every);
    std::optional<BlockWatch> watch;
    if (const Value box = request["watch"]) {
        watch.emplace(box, *place.world, simulation->stage().world()).note(since);
    }
    while (simulation->tick() < since + ticks) {
        step();
        record.note_tick();
        if (watch) {
            watch->note(simulation->tick());
        }
    }
    record.write(answer);
    if (watch) {
        watch->write(answer.key("changed_blocks"));
    }
    simulation->write_outcome(answer);
    write_warnings(place, answer);
    if (paused) {
        paused->put(std::move(key), std::move(simulation));
    }
}

} // namespace

Operation simulate_operation() {
    return {"simulate",
            keys_of({world_keys, mob_keys, darkening_keys, cast_keys, scene_kind_keys()},
                    {"ticks", "since", "every", "watch"}),
            run};
}

} // namespace mobwise
