#include "mobwise/requests/tactics/saved_battle.hpp"

namespace mobwise::tactics {
namespace {

void write_unit(const Unit& unit, const Battle& battle, JsonWriter& out) {
    out.field("id", unit.id);
    out.field("side", name_of(unit.side, side_names));
    out.field("class", unit.type->id);
    if (!unit.has_left()) {
        write_spot(unit.at, out.key("at"));
    }
    out.field("troops", unit.troops);
    out.field("mp", unit.mp);
    for (const Figure& figure : figures) {
        if (unit.*figure.member != Unit{}.*figure.member) {
            out.field(figure.key, unit.*figure.member);
        }
    }
    if (unit.is_confused) {
        out.field("confused", true);
    }
    write_mode(unit, battle, out);
}

} // namespace

void write_mode(const Unit& unit, const Battle& battle, JsonWriter& out) {
    if (unit.side != Side::player || unit.mode != Mode::attack) {
        out.field("mode", name_of(unit.mode, mode_names));
    }
    if (unit.quarry != nobody) {
        out.field("quarry", battle[unit.quarry].id);
    } else if (unit.goal) {
        write_spot(unit.goal, out.key("goal"));
    }
}

void write_setting(const Battle& battle, JsonWriter& out) {
    const Field& field = battle.field();
    out.field("rules", name_of(battle.rules, rules_names));
    out.field("flood", name_of(battle.flood, flood_names));
    out.field("weather", name_of(battle.weather, weather_names));
    battle.dice.kind == Dice::Kind::seeded ? out.field("dice", battle.dice.state)
                                           : out.field("dice", name_of(battle.dice.kind, dice_names));
    out.key("map").list([&] {
        std::string row(field.width(), ' ');
        for (int y = 0; y < field.height(); ++y) {
            for (int x = 0; x < field.width(); ++x) {
                row[x] = field.terrain({x, y}).letter;
            }
            out.value(row);
        }
    });
}

void write_battle(const Battle& battle, Value tables, JsonWriter& out) {
    out.object([&] {
        out.field("format", format_version);
        write_setting(battle, out);
        out.key("units").list(battle.units(),
                              [&](const Unit& unit) { out.object([&] { write_unit(unit, battle, out); }); });
        if (tables) {
            write_copy(tables, out.key("tables"));
        }
    });
}

void write_copy(Value value, JsonWriter& out) {
    if (value.is_object()) {
        out.object([&] {
            for (const Value member : value.members()) {
                if (member) {
                    write_copy(member, out.text_key(member.key()));
                }
            }
        });
    } else if (value.is_list()) {
        out.list(value.items(), [&](Value item) { write_copy(item, out); });
    } else if (value.is_text()) {
        out.value(value.text());
    } else if (value.is_number()) {
        out.value(value.integer64());
    } else {
        out.value(value.flag());
    }
}

void write_spot(std::optional<Spot> spot, JsonWriter& out) {
    spot ? out.tuple(spot->x, spot->y) : out.value(std::nullopt);
}

void write_spots(std::span<const Spot> spots, JsonWriter& out) {
    out.list(spots, [&](Spot spot) { write_spot(spot, out); });
}

} // namespace mobwise::tactics
