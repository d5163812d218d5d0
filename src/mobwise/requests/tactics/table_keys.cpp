#include "mobwise/requests/tactics/table_keys.hpp"

#include "mobwise/core/text.hpp"

#include <algorithm>
#include <charconv>

namespace mobwise::tactics {
namespace {

template <typename Row>
std::size_t position_of(const std::vector<Row>& rows, std::string_view name) {
    const std::string plain = plain_name(name);
    const auto found = std::ranges::find_if(rows, [&](const Row& row) {
        if constexpr (requires { row.zh; }) {
            if (!row.zh.empty() && row.zh == trimmed(name)) {
                return true;
            }
        }
        return row.id == plain;
    });
    return static_cast<std::size_t>(found - rows.begin());
}

template <typename Row>
std::size_t find_row(const std::vector<Row>& rows, std::string_view name, std::string_view what,
                     std::string_view hint) {
    const std::size_t index = position_of(rows, name);
    if (index == rows.size()) {
        std::vector<std::string_view> ids(rows.size());
        std::ranges::transform(rows, ids.begin(), &Row::id);
        fail("There is no {} {}{}", what, in_quotes(name), suggestion(name, ids, hint));
    }
    return index;
}

/// The row of this name, which is added if there is none.
template <typename Row>
Row& row_for(std::vector<Row>& rows, std::string_view name, Value place) {
    const std::size_t index = position_of(rows, name);
    if (trimmed(name).empty()) {
        place.refuse("needs a name that is not empty.");
    }
    if (index == most_table_rows) {
        place.refuse(fmt::format("is one too many; a table holds {} rows.", most_table_rows));
    }
    return index < rows.size() ? rows[index] : rows.emplace_back(Row{.id = plain_name(name)});
}

template <typename Row>
Row& named_row(std::vector<Row>& rows, Value keys) {
    Row& row = row_for(rows, keys["id"].text(), keys);
    if (keys["zh"]) {
        row.zh = keys["zh"].text();
    }
    return row;
}

void change(int& figure, Value given, int least, int most) {
    figure = given.integer_or(figure, least, most);
}

void change(bool& flag, Value given) {
    flag = given.flag_or(flag);
}

template <typename Enum>
void change(Enum& choice, Value given, std::span<const std::string_view> names) {
    choice = given ? static_cast<Enum>(given.choice(names)) : choice;
}

void change_range(std::size_t& range, Value given, const Tables& tables) {
    if (given) {
        range = given.blamed_for(
            [&] { return find_row(tables.ranges, given.text(), "range", R"(; add it under "ranges".)"); });
    }
}

void read_range(Value offsets, Tables& tables) {
    Range& range = row_for(tables.ranges, offsets.key(), offsets);
    range.offsets.clear();
    for (const Value pair : offsets.items()) {
        const Spot offset = read_spot(pair, {-farthest_offset, -farthest_offset}, {farthest_offset, farthest_offset});
        if (offset == Spot{} || std::ranges::count(range.offsets, offset) > 0) {
            pair.refuse("cannot be [0, 0], nor repeat another offset.");
        }
        range.offsets.push_back(offset);
    }
}

std::uint32_t read_color(Value color) {
    const std::string_view text = trimmed(color.text());
    std::uint32_t rgb = 0;
    if (text.size() != 7 || text[0] != '#' || std::from_chars(&text[1], text.end(), rgb, 16).ptr != text.end()) {
        color.expected(R"(a colour like "#7fae76")");
    }
    return rgb;
}

void read_terrain(Value keys, Tables& tables) {
    keys.allow_keys({"id", "zh", "letter", "color", "defence", "cost", "restores", "elements", "boosts_fire"});
    Terrain& terrain = named_row(tables.terrains, keys);
    if (terrain.letter == 0) {
        terrain.cost.fill(1);
    }
    if (const Value letter = keys["letter"]; letter || terrain.letter == 0) {
        const std::string_view text = letter.text();
        terrain.letter = 0;
        if (text.size() != 1 || text[0] <= ' ' || text[0] > '~' ||
            std::ranges::count(tables.terrains, text[0], &Terrain::letter) > 0) {
            letter.expected("one ASCII character that no other terrain has");
        }
        terrain.letter = text[0];
    }
    if (keys["color"]) {
        terrain.color = read_color(keys["color"]);
    }
    change(terrain.defence, keys["defence"], 0, 100);
    keys["cost"].allow_keys(gait_names);
    for (std::size_t gait = 0; gait < gait_count; ++gait) {
        change(terrain.cost[gait], keys["cost"][gait_names[gait]], 0, dearest_step);
    }
    if (keys["restores"]) {
        terrain.restores_troops = terrain.restores_morale = false;
        for (const Value what : keys["restores"].items()) {
            (what.choice({"troops", "morale"}) == 0 ? terrain.restores_troops : terrain.restores_morale) = true;
        }
    }
    if (keys["elements"]) {
        terrain.elements = {};
        for (const Value element : keys["elements"].items()) {
            terrain.elements[element.choice({"fire", "water", "rock"})] = true;
        }
    }
    change(terrain.boosts_fire, keys["boosts_fire"]);
}

void read_class(Value keys, Tables& tables) {
    static constexpr std::array<std::string_view, 4> families{"infantry", "missile", "cavalry", "none"};
    keys.allow_keys({"id", "zh", "family", "move", "gait", "range", "attack", "defence", "troops", "troops_per_level",
                     "counters", "provokes_counter", "resists_stratagems", "restores_mp"});
    UnitClass& type = named_row(tables.classes, keys);
    change(type.family, keys["family"], families);
    change(type.move, keys["move"], 0, 99);
    change(type.gait, keys["gait"], gait_names);
    change_range(type.range, keys["range"], tables);
    change(type.attack, keys["attack"], 0, 1000);
    change(type.defence, keys["defence"], 0, 1000);
    change(type.troops, keys["troops"], 1, 30'000);
    change(type.troops_per_level, keys["troops_per_level"], 0, 1000);
    change(type.counters, keys["counters"]);
    change(type.provokes_counter, keys["provokes_counter"]);
    change(type.resists_stratagems, keys["resists_stratagems"]);
    change(type.restores_mp, keys["restores_mp"]);
}

void read_stratagem(Value keys, Tables& tables) {
    static constexpr std::array<std::string_view, 8> effects{"fire",       "water",       "rock",        "confuse",
                                                             "demoralise", "heal_morale", "heal_troops", "heal_both"};
    static constexpr std::array<std::string_view, 3> areas{"single", "splash", "group"};
    keys.allow_keys({"id", "zh", "kind", "tier", "mp", "range", "area", "learn"});
    Stratagem& stratagem = named_row(tables.stratagems, keys);
    change(stratagem.effect, keys["kind"], effects);
    change(stratagem.tier, keys["tier"], 0, 2);
    change(stratagem.mp, keys["mp"], 0, 255);
    change_range(stratagem.range, keys["range"], tables);
    change(stratagem.area, keys["area"], areas);
    if (stratagem.area == (stratagem.heals() ? Area::splash : Area::group)) {
        keys["area"].refuse(R"(does not suit the kind: only heals have a "group", and only others a "splash".)");
    }
    stratagem.learnt_at.resize(tables.classes.size());
    for (const Value level : keys["learn"] ? keys["learn"].members() : Value::Range()) {
        stratagem.learnt_at[level.blamed_for([&] { return find_class(tables, level.key()); })] = level.integer(0, 99);
    }
}

void drop_table(Value name, Tables& tables) {
    switch (name.choice({"terrains", "classes", "stratagems"})) {
    case 0:
        tables.terrains.clear();
        break;
    case 1:
        tables.classes.clear();
        for (Stratagem& stratagem : tables.stratagems) {
            stratagem.learnt_at.clear();
        }
        break;
    default:
        tables.stratagems.clear();
    }
}

} // namespace

std::shared_ptr<const Tables> read_tables(Value changes) {
    if (!changes) {
        return standard_tables();
    }
    changes.allow_keys({"ranges", "terrains", "classes", "stratagems", "replace"});
    auto tables = std::make_shared<Tables>(*standard_tables());
    for (const Value name : changes["replace"].items_or_none()) {
        drop_table(name, *tables);
    }
    for (const Value offsets : changes["ranges"] ? changes["ranges"].members() : Value::Range()) {
        read_range(offsets, *tables);
    }
    for (const Value row : changes["terrains"].items_or_none()) {
        read_terrain(row, *tables);
    }
    for (const Value row : changes["classes"].items_or_none()) {
        read_class(row, *tables);
    }
    for (Stratagem& stratagem : tables->stratagems) {
        stratagem.learnt_at.resize(tables->classes.size());
    }
    for (const Value row : changes["stratagems"].items_or_none()) {
        read_stratagem(row, *tables);
    }
    return tables;
}

std::size_t find_class(const Tables& tables, std::string_view name) {
    return find_row(tables.classes, name, "class", "; docs/rules/tactics.md lists them.");
}

std::size_t find_stratagem(const Tables& tables, std::string_view name) {
    return find_row(tables.stratagems, name, "stratagem", R"(; for a blow, write one like "3,4 attack lu_bu".)");
}

Spot read_spot(Value pair, Spot least, Spot most) {
    if (!pair.is_list() || pair.items().size() != 2) {
        pair.expected("[x, y]");
    }
    return {pair.items()[0].integer(least.x, most.x), pair.items()[1].integer(least.y, most.y)};
}

} // namespace mobwise::tactics
