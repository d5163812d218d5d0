// The answers to `threats`, `what_if` and `odds`.
#pragma once

#include "mobwise/requests/tactics/battle_keys.hpp"
#include "mobwise/tactics/forecast.hpp"

namespace mobwise::tactics {

void write_threats(const Battle& battle, int slot, JsonWriter& out);
void write_what_if(const Battle& battle, std::span<const WhatIf> outcomes, JsonWriter& out);
void write_odds(const Battle& battle, std::span<const UnitOdds> tallies, int runs, JsonWriter& out);

} // namespace mobwise::tactics
