#include "mobwise/requests/wildlife/species_keys.hpp"

#include "mobwise/core/text.hpp"
#include "mobwise/requests/scene.hpp"

#include <map>

namespace mobwise {
namespace {

using wildlife::Bestiary;
using wildlife::Figure;
using wildlife::Figures;
using wildlife::Parameter;
using wildlife::Species;

constexpr std::size_t most_species = 1000;
constexpr auto edible_foods = std::span(food_names).first<food_names.size() - 1>();

/// Width and height are given together, as the body's `box`.
bool is_part_of_box(const Figure& figure) {
    return figure.member == &Figures::width || figure.member == &Figures::height;
}

Vec3 read_triple(Value list, double least, double most, std::string_view meaning) {
    if (!list.is_list() || list.items().size() != 3) {
        list.expected(fmt::format("a list of three numbers: {}", meaning));
    }
    const Value::Range items = list.items();
    return {items[0].number(least, most), items[1].number(least, most), items[2].number(least, most)};
}

/// Reads the numbers of one group, and returns the group so that its `other_keys` can be read.
Value read_group(Value entry, std::string_view name, std::vector<std::string_view> other_keys, Figures& figures) {
    const Value group = entry[name];
    for (const Figure& figure : wildlife::all_figures()) {
        if (figure.group == name && !is_part_of_box(figure)) {
            other_keys.push_back(figure.name);
            figures.*figure.member = group[figure.name].number_or(figures.*figure.member, figure.least, figure.most);
        }
    }
    group.allow_keys(other_keys);
    return group;
}

void read_figures(Value entry, Species& species) {
    Figures& figures = species.figures;
    if (const Value category = entry["category"]) {
        figures.category = static_cast<wildlife::Category>(category.choice(wildlife::category_names));
    }
    const Value body = read_group(entry, "body", {"box", "freezes_in_ice"}, figures);
    if (const Value box = body["box"]) {
        const Figure& side = wildlife::all_figures().front();
        const Vec3 size = read_triple(box, side.least, side.most, "width, height and length");
        if (size.x != size.z) {
            box.refuse("must be as long as it is wide, since a box does not turn with its creature.");
        }
        figures.width = size.x;
        figures.height = size.y;
    }
    figures.freezes_in_ice = body["freezes_in_ice"].flag_or(figures.freezes_in_ice);
    read_group(entry, "move", {}, figures);
    const Value health = read_group(entry, "health", {"breathes", "strands"}, figures);
    if (const Value breathes = health["breathes"]) {
        figures.breathes_water = breathes.choice({"air", "water"}) == 1;
    }
    figures.strands = health["strands"].flag_or(figures.strands);
    read_group(entry, "attack", {}, figures);
    if (const Value mount = read_group(entry, "mount", {"seat", "saddled", "saddled_form"}, figures)) {
        if (mount["seat"] || !figures.seat) {
            figures.seat = read_triple(mount["seat"], -16, 16, "right, up and back");
        }
        figures.saddled = mount["saddled"].flag_or(figures.saddled);
        species.saddled_form = mount["saddled_form"] ? plain_name(mount["saddled_form"].text()) : species.saddled_form;
    }
}

/// From a list of names, or from a table of names and factors, in which those above 0 count.
unsigned read_set(Value given, std::span<const std::string_view> names) {
    unsigned set = 0;
    if (given.is_object()) {
        given.allow_keys(names);
        for (std::size_t index = 0; index < names.size(); ++index) {
            set |= given[names[index]].number_or(0, 0, 1000) > 0 ? wildlife::bit_of(index) : 0;
        }
        return set;
    }
    for (const Value name : given.items()) {
        set |= wildlife::bit_of(name.choice(names));
    }
    return set;
}

wildlife::Setting read_setting(Value given, const Parameter& parameter) {
    wildlife::Setting setting{std::string(parameter.name), 0, {}};
    const BlockRegistry& registry = BlockRegistry::minecraft();
    switch (parameter.type) {
    case Parameter::Type::number:
        setting.number = given.number(parameter.least, parameter.most);
        break;
    case Parameter::Type::flag:
        setting.number = given.flag() ? 1 : 0;
        break;
    case Parameter::Type::text:
        setting.text = plain_name(given.text());
        break;
    case Parameter::Type::block:
        setting.text = registry.block(given.blamed_for([&] { return registry.parse(given.text()); })).name;
        break;
    case Parameter::Type::categories:
        setting.number = read_set(given, wildlife::category_names);
        break;
    case Parameter::Type::foods:
        setting.number = read_set(given, edible_foods);
        break;
    }
    return setting;
}

void read_behaviour(Value given, const Bestiary& bestiary, Species& species) {
    const auto& kind = *given.blamed_for([&] { return &bestiary.behaviour(given.key()); });
    if (!given.is_object()) {
        if (given.flag()) {
            species.behaviour(kind.name);
        } else {
            species.remove_behaviour(kind.name);
        }
        return;
    }
    std::vector<std::string_view> names(kind.parameters.size());
    std::ranges::transform(kind.parameters, names.begin(), &Parameter::name);
    given.allow_keys(names);
    wildlife::Settings& settings = species.behaviour(kind.name);
    for (const Parameter& parameter : kind.parameters) {
        if (const Value value = given[parameter.name]) {
            settings.put(read_setting(value, parameter));
        }
    }
}

void read_species(Value entry, Bestiary& bestiary) {
    entry.allow_keys({"like", "category", "body", "move", "health", "attack", "mount", "behaviours"});
    Species species;
    if (const Value like = entry["like"]) {
        species = like.blamed_for([&] { return *bestiary.species(like.text()); });
    } else if (!entry["category"] || !entry["body"]["box"]) {
        entry.refuse(R"(needs "like", the species to start from, or else a "category" and a "body.box".)");
    }
    species.name = entry.key();
    read_figures(entry, species);
    for (const Value behaviour : entry["behaviours"] ? entry["behaviours"].members() : Value::Range()) {
        read_behaviour(behaviour, bestiary, species);
    }
    entry.blamed_for([&] { bestiary.add(std::move(species)); });
}

/// A table has no order, so each species is read after the one that it is like.
void read_table(Value table, Bestiary& bestiary) {
    const Value::Range entries = table ? table.members() : Value::Range();
    if (entries.size() > most_species) {
        table.refuse(fmt::format("has more than {} species; leave out those that are not used.", most_species));
    }
    std::map<std::string, Value> unread;
    for (const Value entry : entries) {
        if (!unread.emplace(plain_name(entry.key()), entry).second) {
            entry.refuse("is given twice; keep one.");
        }
    }
    while (!unread.empty()) {
        std::vector<Value> line;
        for (auto next = unread.begin(); next != unread.end();) {
            const Value like = line.emplace_back(unread.extract(next).mapped())["like"];
            next = like ? unread.find(plain_name(like.text())) : unread.end();
        }
        for (; !line.empty(); line.pop_back()) {
            read_species(line.back(), bestiary);
        }
    }
    for (const Value entry : entries) {
        if (const Value form = entry["mount"]["saddled_form"]) {
            form.blamed_for([&] { bestiary.species(form.text()); });
        }
    }
}

void write_setting(const wildlife::Setting& setting, Parameter::Type type, JsonWriter& out) {
    using enum Parameter::Type;
    if (type == number) {
        out.field(setting.name, setting.number);
    } else if (type == flag) {
        out.field(setting.name, setting.number != 0);
    } else if (type == text || type == block) {
        out.field(setting.name, setting.text);
    } else {
        const std::span<const std::string_view> names =
            type == categories ? std::span(wildlife::category_names) : edible_foods;
        out.key(setting.name).list([&] {
            for (std::size_t index = 0; index < names.size(); ++index) {
                if ((static_cast<unsigned>(setting.number) & wildlife::bit_of(index)) != 0) {
                    out.value(names[index]);
                }
            }
        });
    }
}

template <typename Write>
void write_group(const Figures& figures, std::string_view name, JsonWriter& out, Write write_others) {
    out.key(name).object([&] {
        write_others();
        for (const Figure& figure : wildlife::all_figures()) {
            if (figure.group == name && !is_part_of_box(figure)) {
                out.field(figure.name, figures.*figure.member);
            }
        }
    });
}

} // namespace

void add_species(Value request, Context& context, Bestiary& bestiary) {
    const Value files = request["species_files"];
    for (const Value name : files.is_text() ? Value::Range({files.node(), 1}) : files.items_or_none()) {
        const Value file = open_beside_scene(name, context);
        file.allow_keys({"species"});
        read_table(file["species"], bestiary);
    }
    read_table(request["species"], bestiary);
}

std::shared_ptr<Bestiary> read_bestiary(Value request, Context& context) {
    static const Bestiary stock;
    auto bestiary = std::make_shared<Bestiary>(stock);
    add_species(request, context, *bestiary);
    return bestiary;
}

void write_species(const Species& species, const Bestiary& bestiary, JsonWriter& out) {
    const Figures& figures = species.figures;
    out.field("category", wildlife::category_names[static_cast<std::size_t>(figures.category)]);
    write_group(figures, "body", out, [&] {
        out.key("box").tuple(figures.width, figures.height, figures.width);
        out.field("freezes_in_ice", figures.freezes_in_ice);
    });
    write_group(figures, "move", out, [] {});
    write_group(figures, "health", out, [&] {
        out.field("breathes", figures.breathes_water ? "water" : "air");
        out.field("strands", figures.strands);
    });
    write_group(figures, "attack", out, [] {});
    if (figures.seat) {
        write_group(figures, "mount", out, [&] {
            out.field("seat", *figures.seat);
            out.field("saddled", figures.saddled);
            if (!species.saddled_form.empty()) {
                out.field("saddled_form", species.saddled_form);
            }
        });
    }
    out.key("behaviours").object([&] {
        for (const wildlife::Settings& settings : species.behaviours) {
            out.key(settings.behaviour).object([&] {
                for (const Parameter& parameter : bestiary.behaviour(settings.behaviour).parameters) {
                    write_setting(settings.get(parameter.name), parameter.type, out);
                }
            });
        }
    });
}

} // namespace mobwise
