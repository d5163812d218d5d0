#include "mobwise/requests/tactics/board_fields.hpp"

#include "mobwise/requests/tactics/saved_battle.hpp"
#include "mobwise/requests/tactics/table_keys.hpp"

namespace mobwise::tactics {
namespace {

void write_terrain(const Terrain& terrain, JsonWriter& out) {
    out.field("id", terrain.id);
    out.field("zh", terrain.zh);
    out.field("letter", std::string_view(&terrain.letter, 1));
    out.field("color", fmt::format("#{:06x}", terrain.color));
    out.field("defence", terrain.defence);
    out.field("solid", terrain.is_solid());
    out.field("restores", terrain.restores());
    out.key("cost").object([&] {
        for (std::size_t gait = 0; gait < gait_count; ++gait) {
            out.field(gait_names[gait], terrain.cost[gait]);
        }
    });
}

void write_figures(const Unit& unit, const Battle& battle, JsonWriter& out) {
    out.field("id", unit.id);
    out.field("side", name_of(unit.side, side_names));
    out.field("class", unit.type->id);
    out.field("class_zh", unit.type->zh);
    write_spot(unit.has_left() ? std::nullopt : std::optional(unit.at), out.key("at"));
    out.field("level", unit.level);
    out.field("troops", unit.troops);
    out.field("max_troops", unit.max_troops());
    out.field("morale", unit.morale);
    out.field("mp", unit.mp);
    out.field("attack", unit.attack());
    out.field("defence", unit.defence());
    out.field("movement", unit.movement());
    out.field("confused", unit.is_confused);
    out.field("weak", unit.is_weak());
    write_mode(unit, battle, out);
    out.key("stratagems").list(battle.tables().stratagems, [&](const Stratagem& stratagem) {
        if (battle.can_cast(unit, stratagem)) {
            out.value(stratagem.id);
        }
    });
}

} // namespace

void write_board(const Battle& battle, JsonWriter& out) {
    out.object([&] {
        out.field("width", battle.field().width());
        out.field("height", battle.field().height());
        write_setting(battle, out);
        out.key("terrains").list(battle.tables().terrains, [&](const Terrain& terrain) {
            out.object([&] { write_terrain(terrain, out); });
        });
        out.key("units").list(battle.units(),
                              [&](const Unit& unit) { out.object([&] { write_figures(unit, battle, out); }); });
    });
}

} // namespace mobwise::tactics
