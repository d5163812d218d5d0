// Reading and writing what the village operations share.
#pragma once

#include "mobwise/requests/world_keys.hpp"
#include "mobwise/village/scripted.hpp"

namespace mobwise {

/// Calls `add(entry, villager)` for each of the list, which may be absent, and `count` times if the entry says so.
/// Also allows, for the caller to read, the keys that only a living villager has.
void read_villagers(Value list, const std::function<void(Value entry, const ScriptedVillager& villager)>& add);
std::vector<ScriptedVillager> read_villagers(Value list);

VillagerLife life_of(const Entity& villager);

/// The villages.dat that `load` names or, if `load` is absent, that the world's folder holds.
std::optional<std::filesystem::path> villages_file_of(Value request, const RequestedWorld& place);
/// From `load`: the `data` compound, a file's name, or false for none. If it is absent, the world folder's.
VillageData read_village_data(Value request, const RequestedWorld& place);

/// The `data` compound of villages.dat.
void write_village_data(const VillageData& data, JsonWriter& out);
/// What `write_village_data` wrote.
VillageData read_saved_villages(Value saved);
/// The fields that sum a village up.
void write_village_fields(const Village& village, JsonWriter& out);
/// `newer_blocks`, if there are any.
void write_newer_blocks(std::span<const std::string_view> names, JsonWriter& out);

} // namespace mobwise
