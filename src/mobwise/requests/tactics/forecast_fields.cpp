#include "mobwise/requests/tactics/forecast_fields.hpp"

#include "mobwise/requests/tactics/turn_fields.hpp"
#include "mobwise/tactics/threats.hpp"

namespace mobwise::tactics {
namespace {

void write_hits(const Battle& battle, std::span<const Threat> threats, JsonWriter& out) {
    int sum = 0;
    out.key("hits").list(threats, [&](const Threat& threat) {
        sum += threat.damage;
        out.object([&] {
            write_id(battle, threat.foe, out.key("unit"));
            out.field("damage", threat.damage);
            if (threat.stratagem != nullptr) {
                out.field("stratagem", threat.stratagem->id);
            }
        });
    });
    out.field("damage", sum);
}

void write_reply(const Battle& battle, const WhatIf& outcome, JsonWriter& out) {
    write_spot(outcome.to, out.key("to"));
    out.field("own_loss", outcome.own_loss);
    out.field("side_loss", outcome.side_loss);
    out.field("enemy_loss", outcome.enemy_loss);
    out.key("routed").list(outcome.routed, [&](int slot) { write_id(battle, slot, out); });
    out.key("moves").list(outcome.moves, [&](const Decision& move) {
        out.object([&] {
            write_id(battle, move.unit, out.key("unit"));
            write_move(battle, move.to, move.action, out);
        });
    });
}

} // namespace

void write_threats(const Battle& battle, int slot, JsonWriter& out) {
    const auto threats = threats_to(battle, slot);
    Scout scout;
    scout.survey(battle, slot);
    out.list([&] {
        for (int cell = 0; cell < std::ssize(threats); ++cell) {
            if (!threats[cell].empty() || scout.is_stop(cell)) {
                out.object([&] {
                    write_spot(battle.field().spot(cell), out.key("at"));
                    out.field("in_reach", scout.is_stop(cell));
                    write_hits(battle, threats[cell], out);
                });
            }
        }
    });
}

void write_what_if(const Battle& battle, std::span<const WhatIf> outcomes, JsonWriter& out) {
    out.list(outcomes, [&](const WhatIf& outcome) { out.object([&] { write_reply(battle, outcome, out); }); });
}

void write_odds(const Battle& battle, std::span<const UnitOdds> tallies, int runs, JsonWriter& out) {
    const auto share = [&](std::int64_t count) { return static_cast<double>(count) / runs; };
    const auto write_choice = [&](const UnitOdds::Choice& choice) {
        out.object([&] {
            write_move(battle, choice.to, choice.action, out);
            out.field("chance", share(choice.runs));
        });
    };
    out.object([&] {
        for (int slot = 0; slot < battle.unit_count(); ++slot) {
            if (const UnitOdds& tally = tallies[slot]; !battle[slot].has_left()) {
                out.text_key(battle[slot].id).object([&] {
                    out.field("mean_loss", share(tally.total_loss));
                    out.field("worst_loss", tally.worst_loss);
                    out.field("routed", share(tally.runs_routed));
                    out.field("confused", share(tally.runs_confused));
                    out.key("moves").list(tally.choices, write_choice);
                });
            }
        }
    });
}

} // namespace mobwise::tactics
