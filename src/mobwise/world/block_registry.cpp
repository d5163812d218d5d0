#include "mobwise/world/block_registry.hpp"

#include "mobwise/core/error.hpp"
#include "mobwise/core/text.hpp"

#include <fmt/format.h>

#include <ranges>
#include <vector>

namespace mobwise {
namespace {

/// Where one property sits in a state's number.
struct Digit {
    const BlockProperty* property;
    std::size_t stride;
    std::size_t value;
};

std::optional<Digit> find_digit(const Block& block, StateId id, std::string_view name) {
    const std::size_t number = static_cast<std::size_t>(id) - static_cast<std::size_t>(block.first_state);
    std::size_t stride = 1;
    for (const BlockProperty& property : std::views::reverse(block.properties)) {
        if (property.name == name) {
            return Digit{&property, stride, number / stride % property.values.size()};
        }
        stride *= property.values.size();
    }
    return std::nullopt;
}

template <typename Named>
std::vector<std::string_view> names_of(std::span<const Named> things) {
    std::vector<std::string_view> names;
    for (const Named& thing : things) {
        names.push_back(thing.name);
    }
    return names;
}

StateId apply_setting(const BlockRegistry& registry, StateId id, std::string_view setting) {
    const Block& block = registry.block(id);
    const std::size_t equals = setting.find_first_of("=:");
    if (equals == std::string_view::npos) {
        fail("The property {} of {} has no value; write it as name=value.", in_quotes(setting), block.name);
    }
    const std::string name = plain_name(setting.substr(0, equals));
    const std::string value = plain_name(setting.substr(equals + 1));
    if (const auto changed = registry.with_property(id, name, value)) {
        return *changed;
    }
    if (const auto digit = find_digit(block, id, name)) {
        fail("The {} of {} cannot be {}; it is one of {}.", name, block.name, in_quotes(value),
             fmt::join(digit->property->values, ", "));
    }
    const auto known = names_of(block.properties);
    fail("The block {} has no property {}{}", block.name, in_quotes(name),
         suggestion(name, known,
                    known.empty() ? "; it has none." : fmt::format("; it has {}.", fmt::join(known, ", "))));
}

} // namespace

std::optional<std::uint32_t> BlockRegistry::map_color(StateId id) const {
    const std::uint8_t index = state(id).map_color;
    return index == 0 ? std::nullopt : std::optional(tables_.map_colors[index]);
}

void BlockRegistry::require(StateId id) const {
    if (static_cast<std::size_t>(id) >= tables_.states.size()) {
        fail("There is no block with the number {}; this world's run from 0 to {}.", static_cast<std::size_t>(id),
             tables_.states.size() - 1);
    }
}

const Block* BlockRegistry::find_block(std::string_view name) const {
    const auto name_of = [&](std::uint16_t index) { return tables_.blocks[index].name; };
    const auto found = std::ranges::lower_bound(tables_.blocks_by_name, name, {}, name_of);
    return found != tables_.blocks_by_name.end() && name_of(*found) == name ? &tables_.blocks[*found] : nullptr;
}

const BlockTag* BlockRegistry::find_tag(std::string_view name) const {
    const auto found = std::ranges::find(tables_.tags, name, &BlockTag::name);
    return found == tables_.tags.end() ? nullptr : &*found;
}

bool BlockRegistry::has_tag(StateId id, const BlockTag& tag) const {
    return std::ranges::binary_search(tag.blocks, state(id).block);
}

std::string_view BlockRegistry::property(StateId id, std::string_view name) const {
    const auto digit = find_digit(block(id), id, name);
    return digit ? digit->property->values[digit->value] : std::string_view{};
}

std::optional<StateId> BlockRegistry::with_property(StateId id, std::string_view name, std::string_view value) const {
    const auto digit = find_digit(block(id), id, name);
    if (!digit) {
        return std::nullopt;
    }
    const auto values = digit->property->values;
    const auto wanted = static_cast<std::size_t>(std::ranges::find(values, value) - values.begin());
    if (wanted == values.size()) {
        return std::nullopt;
    }
    return static_cast<StateId>(static_cast<std::size_t>(id) + (wanted - digit->value) * digit->stride);
}

StateId BlockRegistry::parse(std::string_view text) const {
    const std::size_t bracket = text.find('[');
    const std::string name = plain_name(text.substr(0, bracket));
    const Block* found = find_block(name);
    if (found == nullptr) {
        fail("There is no block {}{}", in_quotes(name), suggestion(name, names_of(tables_.blocks)));
    }
    StateId id = found->default_state;
    if (bracket == std::string_view::npos) {
        return id;
    }
    std::string_view settings = trimmed(text.substr(bracket + 1));
    if (!settings.ends_with(']')) {
        fail("The block {} must end with \"]\".", in_quotes(text));
    }
    settings.remove_suffix(1);
    while (!settings.empty()) {
        const std::string_view setting = settings.substr(0, settings.find(','));
        settings.remove_prefix(std::min(setting.size() + 1, settings.size()));
        if (!trimmed(setting).empty()) {
            id = apply_setting(*this, id, trimmed(setting));
        }
    }
    return id;
}

std::string BlockRegistry::describe(StateId id) const {
    const Block& owner = block(id);
    std::string text(owner.name);
    char separator = '[';
    for (const BlockProperty& each : owner.properties) {
        text += fmt::format("{}{}={}", separator, each.name, property(id, each.name));
        separator = ',';
    }
    return owner.properties.empty() ? text : text + ']';
}

} // namespace mobwise
