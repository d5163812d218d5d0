#pragma once

#include "mobwise/requests/tactics/battle_keys.hpp"

namespace mobwise::tactics {

/// Writes an object that reads back as the same battle.
void write_battle(const Battle& battle, Value tables, JsonWriter& out);
/// `rules`, `flood`, `weather`, `dice` and `map`.
void write_setting(const Battle& battle, JsonWriter& out);
/// `mode`, and any `quarry` or `goal`.
void write_mode(const Unit& unit, const Battle& battle, JsonWriter& out);
/// Any part of a battle, whose numbers are all whole.
void write_copy(Value value, JsonWriter& out);

/// Null if there is none.
void write_spot(std::optional<Spot> spot, JsonWriter& out);
void write_spots(std::span<const Spot> spots, JsonWriter& out);

} // namespace mobwise::tactics
