#include "mobwise/formats/nbt_values.hpp"

#include "mobwise/core/limits.hpp"
#include "mobwise/formats/damage.hpp"

namespace mobwise::nbt {
namespace {

std::array<Tag, 3> three_of(const Tag& tag) {
    if (tag.size() != 3) {
        return tag.fields("x", "y", "z");
    }
    std::array<Tag, 3> parts;
    std::size_t next = 0;
    tag.for_each([&](const Tag& part) { parts[next++] = part; });
    return parts;
}

} // namespace

int coordinate(const Tag& tag, std::string_view what) {
    const auto value = tag.integer();
    if (!value || *value < limits::world.min.x || *value > limits::world.max.x) {
        damaged("its {} is missing or out of range", what);
    }
    return static_cast<int>(*value);
}

Cell cell(const Tag& tag, std::string_view what) {
    const auto [x, y, z] = three_of(tag);
    return {coordinate(x, what), coordinate(y, what), coordinate(z, what)};
}

std::optional<Vec3> position(const Tag& tag) {
    const auto parts = three_of(tag);
    const auto in_world = [](const Tag& part) { return std::abs(part.number().value_or(NAN)) <= limits::world.max.x; };
    if (!std::ranges::all_of(parts, in_world)) {
        return std::nullopt;
    }
    return Vec3{*parts[0].number(), *parts[1].number(), *parts[2].number()};
}

int version(const Tag& tag) {
    return static_cast<int>(std::clamp<std::int64_t>(tag.integer().value_or(0), 0, INT32_MAX));
}

std::string_view without_namespace(std::string_view id) {
    constexpr std::string_view prefix = "minecraft:";
    return id.starts_with(prefix) ? id.substr(prefix.size()) : id;
}

std::string printable_id(std::string_view id) {
    std::string shown(id.substr(0, 100));
    std::ranges::replace_if(shown, [](char letter) { return letter < ' ' || letter > '~'; }, '?');
    return shown;
}

} // namespace mobwise::nbt
