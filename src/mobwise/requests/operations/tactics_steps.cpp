// The steps of the tactics AI, one at a time.
#include "mobwise/requests/tactics/turn_fields.hpp"

namespace mobwise {
namespace tactics {
namespace {

void answer_reach(Value request, Context& context, JsonWriter& out) {
    const Battle battle = read_battle(request, context).battle;
    Scout scout;
    scout.survey(battle, read_unit_name(request["unit"], battle));
    write_costs(battle.field(), scout.forward(), out.key("cost_map"));
    write_spots(scout.stops(), out.key("stops"));
    write_id(battle, scout.nearest_foe(), out.key("nearest"));
}

void answer_reverse(Value request, Context& context, JsonWriter& out) {
    const Battle battle = read_battle(request, context).battle;
    Scout scout;
    scout.survey(battle, read_unit_name(request["unit"], battle));
    const std::span<const Spot> walk = scout.approach(read_cell_of(request["goal"], battle.field()));
    write_costs(battle.field(), scout.reverse(), out.key("cost_map"));
    out.field("blocked", walk.empty());
    walk.empty() ? out.field("walk", std::nullopt) : write_spots(walk, out.key("walk"));
    write_spot(walk.empty() ? std::nullopt : std::optional(walk.back()), out.key("waypoint"));
}

void answer_decide(Value request, Context& context, JsonWriter& out) {
    Battle battle = read_battle(request, context).battle;
    Planner planner;
    const Decision decision = planner.decide(battle, read_unit_name(request["unit"], battle), battle.dice);
    write_decision(battle, decision, planner, out);
    write_value_maps(battle.field(), planner, out);
}

void answer_phase(Value request, Context& context, JsonWriter& out) {
    Battle battle = read_battle(request, context).battle;
    const bool is_ally = request["side"] && request["side"].choice({"enemy", "ally"}) == 1;
    Planner planner;
    out.key("turns").list([&] {
        play_phase(battle, is_ally ? Side::ally : Side::enemy, planner,
                   [&](const Battle& before, const Decision& decision, const Battle& /*after*/) {
                       out.object([&] { write_decision(before, decision, planner, out); });
                   });
    });
    write_outcome(battle, out);
}

} // namespace
} // namespace tactics

Operation tactics_reach_operation() {
    return {"tactics_reach", keys_of({tactics::battle_keys}, {"unit"}), tactics::answer_reach};
}

Operation tactics_reverse_operation() {
    return {"tactics_reverse", keys_of({tactics::battle_keys}, {"unit", "goal"}), tactics::answer_reverse};
}

Operation tactics_decide_operation() {
    return {"tactics_decide", keys_of({tactics::battle_keys}, {"unit"}), tactics::answer_decide};
}

Operation tactics_phase_operation() {
    return {"tactics_phase", keys_of({tactics::battle_keys}, {"side"}), tactics::answer_phase};
}

} // namespace mobwise
