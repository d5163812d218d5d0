// The tags of villages.dat (docs/rules/villages.md, "villages.dat"), listed once for every reader and writer.
#pragma once

#include "mobwise/village/village.hpp"

namespace mobwise {

/// Hands each tag of the `data` compound to the archive, which has `number(name, int)`, `text(name, string)` and
/// `list(name, vector, visit)`. The last calls `visit(archive, item)` for each item. `Data` is const for a writer.
template <typename Archive, typename Data>
void visit_saved_tags(Archive& archive, Data& data) {
    archive.number("Tick", data.now);
    archive.list("Villages", data.villages, [](Archive& tags, auto& village) {
        tags.number("CX", village.centre.x);
        tags.number("CY", village.centre.y);
        tags.number("CZ", village.centre.z);
        tags.number("ACX", village.door_sum.x);
        tags.number("ACY", village.door_sum.y);
        tags.number("ACZ", village.door_sum.z);
        tags.number("Radius", village.radius);
        tags.number("PopSize", village.villagers);
        tags.number("Golems", village.golems);
        tags.number("Stable", village.door_added_at);
        tags.number("Tick", village.updated_at);
        tags.number("MTick", village.breeding_paused_at);
        tags.list("Doors", village.doors, [](Archive& door_tags, auto& door) {
            door_tags.number("X", door.cell.x);
            door_tags.number("Y", door.cell.y);
            door_tags.number("Z", door.cell.z);
            door_tags.number("IDX", door.to_inside.x);
            door_tags.number("IDZ", door.to_inside.z);
            door_tags.number("TS", door.last_seen);
        });
        tags.list("Players", village.reputations, [](Archive& player_tags, auto& reputation) {
            player_tags.text("UUID", reputation.uuid);
            player_tags.text("Name", reputation.name);
            player_tags.number("S", reputation.score);
        });
    });
}

/// An archive for a writer with `field(name, value)`. `WriteList` writes a list of compounds with it.
template <typename Writer, typename WriteList>
struct TagWriter {
    Writer& out;
    WriteList write_list;

    void number(std::string_view name, int value) { out.field(name, value); }

    void text(std::string_view name, std::string_view value) {
        if (!value.empty()) {
            out.field(name, value);
        }
    }

    template <typename Items, typename Visit>
    void list(std::string_view name, const Items& items, Visit visit) {
        write_list(name, items, [&](const auto& item) { visit(*this, item); });
    }
};

/// Throws `Damage` if figures that have been read are ones that no game could have saved.
void check_saved(const VillageData& data);

} // namespace mobwise
