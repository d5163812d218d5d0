#include "mobwise/requests/village_keys.hpp"

#include "mobwise/core/text.hpp"
#include "mobwise/formats/damage.hpp"
#include "mobwise/requests/mob_keys.hpp"
#include "mobwise/requests/places.hpp"
#include "mobwise/village/saved_tags.hpp"
#include "mobwise/village/villages_file.hpp"

namespace mobwise {
namespace {

/// Notes the names that it is asked for, to refuse any other afterwards.
struct JsonTagReader {
    Value object;
    std::vector<std::string> names;

    Value tag(std::string_view name) { return object[names.emplace_back(plain_name(name))]; }
    void finish() const { object.allow_keys(std::vector<std::string_view>(names.begin(), names.end())); }

    void number(std::string_view name, int& value) { value = tag(name).integer_or(0, INT_MIN, INT_MAX); }

    void text(std::string_view name, std::string& value) {
        const Value given = tag(name);
        value = given ? given.text() : "";
    }

    template <typename Item, typename Visit>
    void list(std::string_view name, std::vector<Item>& items, Visit visit) {
        for (const Value item : tag(name).items_or_none()) {
            JsonTagReader reader{item};
            visit(reader, items.emplace_back());
            reader.finish();
        }
    }
};

VillagerLife read_life(Value entry) {
    VillagerLife life;
    life.age = entry["age"].integer_or(entry["baby"].flag_or(false) ? VillagerLife::newborn_age : 0, -INT_MAX, INT_MAX);
    life.willing = entry["willing"].flag_or(false);
    if (const Value profession = entry["profession"]) {
        life.profession = static_cast<Profession>(profession.choice(profession_names));
    }
    const Value::Range stacks = entry["inventory"].items_or_none();
    if (stacks.size() > life.slots.size()) {
        entry["inventory"].refuse(fmt::format("has {} stacks, but a villager has 8 slots.", stacks.size()));
    }
    for (std::size_t slot = 0; slot < stacks.size(); ++slot) {
        const Value stack = stacks[slot];
        if (!stack.is_list() || stack.items().size() != 2) {
            stack.expected(R"(an item and a count, such as ["bread", 12])");
        }
        life.slots[slot] = {static_cast<Produce>(stack.items()[0].choice(produce_names)),
                            stack.items()[1].integer(0, ProduceStack::most)};
    }
    return life;
}

ScriptedVillager read_villager(Value entry) {
    if (!entry.is_object()) {
        return {.at = read_position(entry)};
    }
    entry.allow_keys({"at", "count", "age", "baby", "profession", "willing", "inventory", "cured", "first_report",
                      "report_every", "arrives", "leaves", "breed_seed"});
    const auto tick_if_given = [](Value tick, int least) {
        return tick ? std::optional(tick.integer(least, INT_MAX)) : std::nullopt;
    };
    return {.at = read_position(entry["at"]),
            .life = read_life(entry),
            .first_report = tick_if_given(entry["first_report"], 0),
            .report_every = tick_if_given(entry["report_every"], 1),
            .arrives = entry["arrives"].integer_or(1, 0, INT_MAX),
            .leaves = entry["leaves"].integer_or(INT_MAX, 0, INT_MAX),
            .breed_seed = entry["breed_seed"] ? std::optional(read_seed(entry["breed_seed"])) : std::nullopt};
}

} // namespace

void read_villagers(Value list, const std::function<void(Value, const ScriptedVillager&)>& add) {
    if (list.is_text()) {
        add({}, read_villager(list));
        return;
    }
    std::size_t total = 0;
    for (const Value entry : list.items_or_none()) {
        const ScriptedVillager villager = read_villager(entry);
        const Value keys = entry.is_object() ? entry : Value();
        for (int left = keys["count"].integer_or(1, 0, INT_MAX); left > 0; --left) {
            if (++total > limits::villagers) {
                list.refuse(fmt::format("has more than {} villagers; list fewer.", limits::villagers));
            }
            add(keys, villager);
        }
    }
}

std::vector<ScriptedVillager> read_villagers(Value list) {
    std::vector<ScriptedVillager> villagers;
    read_villagers(list, [&](Value /*entry*/, const ScriptedVillager& villager) { villagers.push_back(villager); });
    return villagers;
}

VillagerLife life_of(const Entity& villager) {
    VillagerLife life{.age = villager.baby && villager.age >= 0 ? VillagerLife::newborn_age : villager.age,
                      .willing = villager.willing};
    if (villager.profession) {
        life.profession = static_cast<Profession>(*villager.profession);
    }
    for (const auto& [name, count] : villager.inventory) {
        if (const auto* const item = std::ranges::find(produce_names, name); item != produce_names.end()) {
            life.store({static_cast<Produce>(item - produce_names.begin()), count});
        }
    }
    return life;
}

std::optional<std::filesystem::path> villages_file_of(Value request, const RequestedWorld& place) {
    if (const Value load = request["load"]) {
        return load.is_text() ? std::optional(load.path()) : std::nullopt;
    }
    return place.file && !place.file->is_schematic ? find_villages_file(request["world"].path(), place.file->dimension)
                                                   : std::nullopt;
}

VillageData read_village_data(Value request, const RequestedWorld& place) {
    const Value load = request["load"];
    if (const auto file = villages_file_of(request, place)) {
        return read_villages_file(*file);
    }
    if (load.is_object()) {
        return read_saved_villages(load);
    }
    if (load && (load.node()->kind != Node::Kind::boolean || load.flag())) {
        load.expected("the name of a villages.dat, its data as an object, or false");
    }
    return {};
}

VillageData read_saved_villages(Value saved) {
    VillageData data;
    JsonTagReader reader{saved};
    visit_saved_tags(reader, data);
    reader.finish();
    try {
        check_saved(data);
    } catch (const Damage& damage) {
        saved.refuse(fmt::format("cannot be used: {}.", damage.what()));
    }
    return data;
}

void write_village_data(const VillageData& data, JsonWriter& out) {
    const auto write_list = [&](auto name, const auto& items, auto write) {
        out.key(name).list(items, [&](const auto& item) { out.object([&] { write(item); }); });
    };
    TagWriter<JsonWriter, decltype(write_list)> archive{out, write_list};
    out.object([&] { visit_saved_tags(archive, data); });
}

void write_village_fields(const Village& village, JsonWriter& out) {
    out.field("center", village.centre);
    out.field("radius", village.radius);
    out.field("doors", village.door_count());
    out.field("villagers", village.villagers);
    out.field("golems", village.golems);
}

void write_newer_blocks(std::span<const std::string_view> names, JsonWriter& out) {
    if (!names.empty()) {
        out.field("newer_blocks", names);
    }
}

} // namespace mobwise
