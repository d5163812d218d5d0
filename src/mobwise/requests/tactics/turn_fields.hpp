// The fields that the answers about a battle share.
#pragma once

#include "mobwise/requests/tactics/saved_battle.hpp"
#include "mobwise/tactics/phase.hpp"

namespace mobwise::tactics {

/// Rows of `figure(cell)`.
template <typename Figure>
void write_grid(const Field& field, JsonWriter& out, Figure figure) {
    out.list([&] {
        for (int y = 0; y < field.height(); ++y) {
            out.list([&] {
                for (int x = 0; x < field.width(); ++x) {
                    out.value(figure(field.cell({x, y})));
                }
            });
        }
    });
}

void write_costs(const Field& field, const CostMap& map, JsonWriter& out);
/// The unit's id, or null.
void write_id(const Battle& battle, int slot, JsonWriter& out);
/// `to`, `action`, `target` and `stratagem`.
void write_move(const Battle& battle, Spot to, Action action, JsonWriter& out);
/// All but the maps. The planner must have made this decision last.
void write_decision(const Battle& battle, const Decision& decision, const Planner& planner, JsonWriter& out);
/// `coordinate_map` and `value_map`.
void write_value_maps(const Field& field, const Planner& planner, JsonWriter& out);
/// A list of the units whose troops, morale or confusion differ.
void write_effects(const Battle& before, const Battle& after, JsonWriter& out);
/// `units` and `dice`.
void write_outcome(const Battle& battle, JsonWriter& out);

} // namespace mobwise::tactics
