#include "mobwise/requests/tactics/battle_keys.hpp"

#include "mobwise/core/text.hpp"
#include "mobwise/requests/scene.hpp"
#include "mobwise/requests/tactics/table_keys.hpp"

#include <fmt/format.h>

#include <sstream>

namespace mobwise::tactics {
namespace {

constexpr std::array<std::string_view, 3> chinese_sides{"我军", "友军", "敌军"};
constexpr std::array<std::string_view, 5> chinese_modes{"移动", "攻击最近敌", "不动", "休息", "无攻击移动"};
constexpr std::array<std::string_view, 3> chinese_weathers{"晴", "阴", "雨"};

std::size_t choice_in_either(Value name, std::span<const std::string_view> english,
                             std::span<const std::string_view> chinese) {
    if (!name) {
        name.expected(fmt::format("one of {}", fmt::join(english, ", ")));
    }
    return name.choice(std::ranges::count(chinese, trimmed(name.text())) > 0 ? chinese : english);
}

struct MapRow {
    std::string letters;
    Value place;
};

/// The map is a list of rows, or one text with a row on each line. Blanks and empty rows count for nothing.
std::vector<MapRow> rows_of(Value map) {
    std::vector<MapRow> rows;
    for (const Value text : map.is_text() ? Value::Range({map.node(), 1}) : map.items()) {
        std::istringstream lines{std::string(text.text())};
        for (std::string line; std::getline(lines, line);) {
            std::erase_if(line, [](char letter) { return letter == ' ' || letter == '\t' || letter == '\r'; });
            if (!line.empty()) {
                rows.push_back({line, text});
            }
            if (std::max(line.size(), rows.size()) > longest_side) {
                map.refuse(fmt::format("is too large; a side may have {} cells.", longest_side));
            }
        }
    }
    if (rows.empty()) {
        map.refuse(R"(is empty; give rows of terrain letters, such as "..f.~=~".)");
    }
    return rows;
}

std::uint8_t terrain_at(const MapRow& row, Spot spot, const Tables& tables) {
    const auto found = std::ranges::find(tables.terrains, row.letters[spot.x], &Terrain::letter);
    if (found == tables.terrains.end()) {
        std::string known(tables.terrains.size(), ' ');
        std::ranges::transform(tables.terrains, known.begin(), &Terrain::letter);
        row.place.refuse(
            fmt::format("has an unknown letter at {}; the terrains are {}.", to_string(spot), in_quotes(known)));
    }
    return static_cast<std::uint8_t>(found - tables.terrains.begin());
}

std::shared_ptr<const Field> read_field(Value map, std::shared_ptr<const Tables> tables) {
    const std::vector<MapRow> rows = rows_of(map);
    const std::size_t width = rows[0].letters.size();
    std::vector<std::uint8_t> terrains;
    terrains.reserve(width * rows.size());
    for (Spot spot; const MapRow& row : rows) {
        for (spot.x = 0; spot.x < std::ssize(row.letters); ++spot.x) {
            terrains.push_back(terrain_at(row, spot, *tables));
        }
        if (row.letters.size() != width) {
            row.place.refuse(
                fmt::format("has {} letters in row {}, but {} in row 0.", row.letters.size(), spot.y, width));
        }
        ++spot.y;
    }
    return std::make_shared<Field>(std::move(tables), static_cast<int>(width), terrains);
}

int slot_named(std::string_view id, const Battle& battle) {
    const auto found = std::ranges::find(battle.units(), id, &Unit::id);
    return found == battle.units().end() ? nobody : static_cast<int>(found - battle.units().begin());
}

Mode read_mode(Value mode, Side side) {
    if (!mode) {
        return side == Side::enemy ? Mode::wait : Mode::attack;
    }
    if (mode.is_number()) {
        return static_cast<Mode>(mode.integer(0, 4));
    }
    return static_cast<Mode>(choice_in_either(mode, mode_names, chinese_modes));
}

Unit read_unit(Value keys, const Battle& battle) {
    keys.allow_keys({"id", "side", "class", "at", "level", "war", "int", "lead", "troops", "morale", "mp", "confused",
                     "attack_bonus", "defence_bonus", "move_bonus", "mode", "quarry", "goal"});
    Unit unit{.id = std::string(trimmed(keys["id"].text())),
              .side = static_cast<Side>(choice_in_either(keys["side"], side_names, chinese_sides))};
    if (unit.id.empty() || slot_named(unit.id, battle) != nobody) {
        keys["id"].expected("a name that no other unit has");
    }
    const Value type = keys["class"];
    unit.type = &battle.tables().classes[type.blamed_for([&] { return find_class(battle.tables(), type.text()); })];
    for (const Figure& figure : figures) {
        unit.*figure.member = keys[figure.key].integer_or(unit.*figure.member, figure.least, figure.most);
    }
    unit.troops = keys["troops"].integer_or(unit.max_troops(), 0, unit.max_troops());
    unit.mp = keys["mp"].integer_or(unit.max_mp(), 0, unit.max_mp());
    unit.is_confused = keys["confused"].flag_or(false);
    if (!unit.has_left() || keys["at"]) {
        unit.at = read_cell_of(keys["at"], battle.field());
    }
    unit.mode = read_mode(keys["mode"], unit.side);
    const int aims = (keys["quarry"] ? 1 : 0) + (keys["goal"] ? 1 : 0);
    if (aims != (unit.mode == Mode::advance || unit.mode == Mode::march ? 1 : 0)) {
        keys.refuse(R"(needs one "quarry" or "goal" if its "mode" is advance or march, and otherwise neither.)");
    }
    if (keys["goal"]) {
        unit.goal = read_cell_of(keys["goal"], battle.field());
    }
    return unit;
}

void read_units(Value list, Battle& battle) {
    const Value::Range units = list.items();
    if (units.size() > most_units) {
        list.refuse(fmt::format("is too long; a battle holds at most {} units.", most_units));
    }
    for (const Value keys : units) {
        Unit unit = read_unit(keys, battle);
        keys["at"].blamed_for([&] { battle.add(std::move(unit)); });
    }
    for (int slot = 0; slot < battle.unit_count(); ++slot) {
        if (const Value quarry = units[slot]["quarry"]) {
            battle[slot].quarry = quarry.blamed_for([&] { return find_unit(quarry.text(), battle); });
            if (battle[slot].quarry == slot) {
                quarry.expected("another unit");
            }
        }
    }
}

Dice read_dice(Value dice) {
    // From a command line, a number comes as text.
    const std::string text = dice.is_number() ? std::to_string(dice.integer64()) : std::string(trimmed(dice.text()));
    if (!text.empty() && std::isalpha(static_cast<unsigned char>(text[0])) != 0) {
        return {static_cast<Dice::Kind>(dice.choice(dice_names))};
    }
    Dice seeded{Dice::Kind::seeded};
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), seeded.state);
    if (fault != std::errc{} || end != text.data() + text.size()) {
        dice.expected("low, mid, high or a number from 0 to 4294967295");
    }
    return seeded;
}

void read_settings(Value keys, Battle& battle) {
    if (keys["rules"]) {
        battle.rules = static_cast<Rules>(keys["rules"].choice(rules_names));
    }
    if (keys["flood"]) {
        battle.flood = static_cast<Flood>(keys["flood"].choice(flood_names));
    }
    if (keys["weather"]) {
        battle.weather = static_cast<Weather>(choice_in_either(keys["weather"], weather_names, chinese_weathers));
    }
    if (keys["dice"]) {
        battle.dice = read_dice(keys["dice"]);
    }
}

} // namespace

RequestedBattle read_battle(Value request, Context& context) {
    const auto opened = [&](Value given) {
        return given.is_text() || given["scene"] ? open_beside_scene(given, context) : given;
    };
    if (!request["battle"]) {
        request["battle"].expected("a battle, or the name of its file");
    }
    const Value keys = opened(request["battle"]);
    if (keys["format"].integer_or(format_version, 1, std::numeric_limits<int>::max()) > format_version) {
        keys["format"].refuse("is that of a newer mobwise; upgrade to read this battle.");
    }
    keys.allow_keys({"format", "map", "units", "rules", "flood", "weather", "dice", "tables"});
    const Value tables = opened(request["tables"] ? request["tables"] : keys["tables"]);
    Battle battle(read_field(keys["map"], read_tables(tables)));
    read_units(keys["units"], battle);
    read_settings(keys, battle);
    read_settings(request, battle);
    return {std::move(battle), tables};
}

int find_unit(std::string_view id, const Battle& battle) {
    if (const int slot = slot_named(id, battle); slot != nobody) {
        return slot;
    }
    std::vector<std::string_view> ids(battle.units().size());
    std::ranges::transform(battle.units(), ids.begin(), &Unit::id);
    const auto is_alike = [plain = plain_name(id)](std::string_view other) { return plain_name(other) == plain; };
    if (std::ranges::count_if(ids, is_alike) != 1) {
        fail("There is no unit {}{}", in_quotes(id), suggestion(id, ids));
    }
    return static_cast<int>(std::ranges::find_if(ids, is_alike) - ids.begin());
}

int read_unit_name(Value id, const Battle& battle) {
    const int slot = id.blamed_for([&] { return find_unit(id.text(), battle); });
    if (battle[slot].has_left()) {
        id.refuse(fmt::format("cannot be {}, which has left the field.", in_quotes(id.text())));
    }
    return slot;
}

Spot read_cell_of(Value pair, const Field& field) {
    return read_spot(pair, {}, {field.width() - 1, field.height() - 1});
}

} // namespace mobwise::tactics
