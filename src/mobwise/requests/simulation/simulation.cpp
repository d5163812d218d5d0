#include "mobwise/requests/simulation/simulation.hpp"

#include "mobwise/requests/places.hpp"

#include <climits>

namespace mobwise {
namespace {

const std::vector<SceneKind>& scene_kinds() {
    static const std::vector<SceneKind> kinds{
#define MOBWISE_SCENE_KIND(name) name##_scene_kind(),
#include "mobwise/requests/simulation/list.inc"
#undef MOBWISE_SCENE_KIND
    };
    return kinds;
}

} // namespace

const SceneKind& scene_kind_of(Value request) {
    const std::vector<SceneKind>& kinds = scene_kinds();
    if (const Value rules = request["rules"]) {
        std::vector<std::string_view> names(kinds.size());
        std::ranges::transform(kinds, names.begin(), &SceneKind::name);
        return kinds[rules.choice(names)];
    }
    const auto implied = std::ranges::find_if(
        kinds, [&](const SceneKind& kind) { return !kind.keys.empty() && request[kind.keys.front()]; });
    return implied != kinds.end() ? *implied : kinds.front();
}

std::vector<std::string_view> scene_kind_keys() {
    std::vector<std::string_view> keys{"rules"};
    for (const SceneKind& kind : scene_kinds()) {
        keys.insert(keys.end(), kind.keys.begin(), kind.keys.end());
    }
    return keys;
}

std::unique_ptr<Simulation> make_simulation(Value request, const RequestedWorld& place, Context& context) {
    const SceneKind& chosen = scene_kind_of(request);
    for (const SceneKind& kind : scene_kinds()) {
        for (const std::string_view key : kind.keys) {
            if (request[key] && std::ranges::find(chosen.keys, key) == chosen.keys.end()) {
                request[key].refuse(fmt::format(R"(needs rules = "{}"; set that, or leave it out.)", kind.name));
            }
        }
    }
    return chosen.make(request, place, context);
}

void Simulation::add_player(Value player) {
    player.allow_keys({"at", "sneaking", "present", "moves"});
    Player state{.position = read_position(player["at"]),
                 .sneaking = player["sneaking"].flag_or(false),
                 .present = player["present"].flag_or(true)};
    state.id = stage().add_player(state.position, state.sneaking, state.present);
    cast_.push_back({state.id, "player", false, "players move only as the scene says", state.position});
    int tick = 0;
    for (const Value move : player["moves"].items_or_none()) {
        move.allow_keys({"tick", "at", "sneaking", "present"});
        tick = move["tick"].integer(tick, INT_MAX);
        state = {state.id, move["at"] ? read_position(move["at"]) : state.position,
                 move["sneaking"].flag_or(state.sneaking), move["present"].flag_or(state.present)};
        stage().schedule(tick, state);
    }
}

bool Simulation::has_lived_in(const RequestedWorld& place) {
    // A pointer to the file, even a null one, shares its owner with the world before any edits.
    const bool is_same_world = !place.file.owner_before(place_.file) && !place_.file.owner_before(place.file);
    const auto due = std::ranges::upper_bound(place.timed_edits, tick(), {}, &TimedEdit::tick);
    const auto are_same = [](const TimedEdit& a, const TimedEdit& b) {
        return a.tick == b.tick && a.fill.box == b.fill.box && a.fill.state == b.fill.state;
    };
    return is_same_world && std::ranges::equal(place_.timed_edits, std::span(place.timed_edits.begin(), due), are_same);
}

void Simulation::step(const RequestedWorld& place) {
    for (const TimedEdit& due : std::span(place.timed_edits).subspan(place_.timed_edits.size())) {
        if (due.tick > tick() + 1) {
            break;
        }
        edit(due.fill);
        place_.timed_edits.push_back(due);
    }
    advance();
}

} // namespace mobwise
