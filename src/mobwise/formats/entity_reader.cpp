// docs/rules/formats.md, "Entities".
#include "mobwise/formats/entity_reader.hpp"

#include "mobwise/core/limits.hpp"
#include "mobwise/formats/damage.hpp"
#include "mobwise/formats/nbt_values.hpp"
#include "mobwise/formats/renames.hpp"

namespace mobwise {
namespace {

/// Ids from before 1.11 are listed as `snake_case` leaves them. The last few are Bedrock's.
constexpr std::array renamed_entities = std::to_array<Rename>({
    {"pig_zombie", "zombified_piglin"},
    {"zombie_pigman", "zombified_piglin"},
    {"villager_golem", "iron_golem"},
    {"snow_man", "snow_golem"},
    {"snowman", "snow_golem"},
    {"evocation_illager", "evoker"},
    {"vindication_illager", "vindicator"},
    {"illusion_illager", "illusioner"},
    {"lava_slime", "magma_cube"},
    {"mushroom_cow", "mooshroom"},
    {"ozelot", "ocelot"},
    {"entity_horse", "horse"},
    {"wither_boss", "wither"},
    {"minecart_rideable", "minecart"},
    {"minecart_chest", "chest_minecart"},
    {"minecart_hopper", "hopper_minecart"},
    {"villager_v2", "villager"},
    {"zombie_villager_v2", "zombie_villager"},
    {"tropicalfish", "tropical_fish"},
});

std::string snake_case(std::string_view id) {
    std::string lower;
    for (const char letter : id) {
        const bool capital = letter >= 'A' && letter <= 'Z';
        if (capital && !lower.empty()) {
            lower += '_';
        }
        lower += capital ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return lower;
}

std::string modern_id(std::string_view stored) {
    return std::string(renamed(snake_case(nbt::printable_id(nbt::without_namespace(stored))), renamed_entities));
}

/// The base, plus the sums, times one plus the shares of that, times each share of the total.
double attribute_value(double base, const nbt::Tag& modifiers) {
    double added = 0;
    double share = 1;
    double factor = 1;
    modifiers.for_each([&](const nbt::Tag& modifier) {
        const auto [amount, old_amount, operation, old_operation] =
            modifier.fields("amount", "Amount", "operation", "Operation");
        const double by = amount.or_else(old_amount).number().value_or(0);
        if (operation.text() == "add_multiplied_base" || old_operation.integer() == 1) {
            share += by;
        } else if (operation.text() == "add_multiplied_total" || old_operation.integer() == 2) {
            factor *= 1 + by;
        } else {
            added += by;
        }
    });
    return (base + added) * share * factor;
}

std::optional<float> follow_range_in(const nbt::Tag& attributes) {
    std::optional<float> range;
    attributes.for_each([&](const nbt::Tag& attribute) {
        const auto [id, name, base, old_base, modifiers, old_modifiers] =
            attribute.fields("id", "Name", "base", "Base", "modifiers", "Modifiers");
        const std::string_view which = nbt::without_namespace(id.or_else(name).text());
        if (which != "follow_range" && which != "generic.follow_range" && which != "generic.followRange") {
            return;
        }
        const double value =
            attribute_value(base.or_else(old_base).number().value_or(NAN), modifiers.or_else(old_modifiers));
        if (std::isfinite(value)) {
            range = static_cast<float>(std::clamp<double>(value, 0, limits::path_length));
        }
    });
    return range;
}

std::optional<int> size_of(std::string_view id, const nbt::Tag& size, const nbt::Tag& puff_state) {
    const auto small = [](const nbt::Tag& tag) {
        return static_cast<int>(std::clamp<std::int64_t>(*tag.integer(), 0, 126));
    };
    if ((id == "slime" || id == "magma_cube") && size.integer()) {
        return small(size) + 1;
    }
    return puff_state.integer() ? std::optional(small(puff_state)) : std::nullopt;
}

void read_villager(const nbt::Tag& data, Entity& villager) {
    constexpr std::size_t slots = 8;
    const auto clamped = [](const nbt::Tag& tag, int least, int most) {
        return static_cast<int>(std::clamp<std::int64_t>(tag.integer().value_or(0), least, most));
    };
    const auto [age, willing, old_profession, trade, inventory, experience, food] =
        data.fields("Age", "Willing", "Profession", "VillagerData", "Inventory", "Xp", "FoodLevel");
    villager.age = clamped(age, -INT32_MAX, INT32_MAX);
    villager.willing = willing.is_set();
    const std::string_view profession = nbt::without_namespace(trade["profession"].text());
    villager.trade = nbt::printable_id(profession);
    villager.has_traded = clamped(experience, 0, 1) > 0 || clamped(trade["level"], 0, 2) > 1;
    villager.food_eaten = clamped(food, 0, 127);
    if (old_profession) {
        villager.profession = clamped(old_profession, 0, 5);
    } else if (profession == "farmer" || profession == "nitwit") {
        villager.profession = profession == "farmer" ? 0 : 5;
    }
    inventory.for_each([&](const nbt::Tag& stack) {
        const auto [id, count, old_count] = stack.fields("id", "count", "Count");
        if (villager.inventory.size() < slots) {
            villager.inventory.emplace_back(nbt::printable_id(nbt::without_namespace(id.text())),
                                            clamped(count.or_else(old_count), 1, 64));
        }
    });
}

void read_rider(const nbt::Tag& data, Entity entity, std::vector<Entity>& out) {
    if (out.size() >= limits::stored_entities) {
        damaged("it holds more than {} entities", limits::stored_entities);
    }
    const auto [id, bedrock_id, age, is_baby, breaks_doors, size, puff_state, attributes, old_attributes, passengers] =
        data.fields("id", "identifier", "Age", "IsBaby", "CanBreakDoors", "Size", "PuffState", "attributes",
                    "Attributes", "Passengers");
    const std::string_view stored_id = bedrock_id.or_else(id).text();
    entity.id = modern_id(stored_id.empty() ? entity.id : stored_id);
    // An item's `Age` is a short, and negative if it never despawns.
    entity.baby = is_baby.is_set() || (age.type() == nbt::Type::i32 && age.integer() < 0);
    entity.breaks_doors = breaks_doors.is_set();
    entity.size = size_of(entity.id, size, puff_state);
    entity.follow_range = follow_range_in(attributes.or_else(old_attributes));
    entity.player_built = entity.id == "iron_golem" && data["PlayerCreated"].is_set();
    if (entity.id == "villager") {
        read_villager(data, entity);
    }
    if (entity.id.empty()) {
        return;
    }
    out.push_back(entity);

    // A schematic may give a passenger its old place in the world, so only an offset from the vehicle is believed.
    constexpr double farthest_seat = 8;
    const auto stored_place = passengers ? nbt::position(data["Pos"]) : std::nullopt;
    passengers.for_each([&](const nbt::Tag& passenger) {
        const auto seat = nbt::position(passenger["Pos"]);
        const bool believed = seat && stored_place && (*seat - *stored_place).length() < farthest_seat;
        const Vec3 position = believed ? entity.position + (*seat - *stored_place) : entity.position;
        read_rider(passenger, {.position = position, .vehicle = entity.id}, out);
    });
}

} // namespace

void read_entity(const nbt::Tag& data, Vec3 position, std::vector<Entity>& out, std::string_view id) {
    read_rider(data, {.id = std::string(id), .position = position}, out);
}

void read_entities(const nbt::Tag& list, Cell shift, std::vector<Entity>& out) {
    list.for_each([&](const nbt::Tag& entity) {
        // `Id` and `Data` are Sponge's.
        const auto [place, id, data] = entity.fields("Pos", "Id", "Data");
        if (const auto position = nbt::position(place)) {
            const bool wrapped = id && data.type() == nbt::Type::compound;
            read_entity(wrapped ? data : entity, *position + corner_of(shift), out, id.text());
        }
    });
}

} // namespace mobwise
