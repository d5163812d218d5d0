#include "mobwise/formats/state_upgrade.hpp"

#include "mobwise/core/text.hpp"
#include "mobwise/formats/damage.hpp"
#include "mobwise/formats/nbt_values.hpp"
#include "mobwise/formats/renames.hpp"

namespace mobwise {
namespace {

constexpr int plain_stone_slab_version = 1802;

/// None of the old names is in use again, so no version is needed.
constexpr std::array renamed_blocks = std::to_array<Rename>({
    {"sign", "oak_sign"},
    {"wall_sign", "oak_wall_sign"},
    {"grass_path", "dirt_path"},
    {"grass", "short_grass"},
    {"chain", "iron_chain"},
});

/// The ending of a name, and a block of the same shape. The first that fits is taken.
constexpr std::array stand_ins = std::to_array<Rename>({
    {"_slab", "stone_slab"},
    {"_stairs", "stone_stairs"},
    {"_wall", "cobblestone_wall"},
    {"_fence", "oak_fence"},
    {"_gate", "oak_fence_gate"},
    {"_iron_door", "iron_door"},
    {"_door", "oak_door"},
    {"_trapdoor", "oak_trapdoor"},
    {"_pane", "glass_pane"},
    {"_bars", "iron_bars"},
    {"_glass", "glass"},
    {"_carpet", "white_carpet"},
    {"_bed", "red_bed"},
    {"_leaves", "oak_leaves"},
    {"_log", "oak_log"},
    {"_planks", "oak_planks"},
    {"_shelf", "oak_shelf"},
    {"_chest", "chest"},
    {"_ladder", "ladder"},
    {"_rail", "rail"},
    {"_button", "stone_button"},
    {"_pressure_plate", "stone_pressure_plate"},
    {"_wall_hanging_sign", "oak_wall_hanging_sign"},
    {"_hanging_sign", "oak_hanging_sign"},
    {"_wall_sign", "oak_wall_sign"},
    {"_sign", "oak_sign"},
    {"_banner", "white_banner"},
    {"_torch", "torch"},
    {"_chain", "iron_chain"},
    {"_spike", "pointed_dripstone"},
    {"_sapling", "oak_sapling"},
    {"_flower", "poppy"},
    {"_dandelion", "dandelion"},
    {"_mushroom", "brown_mushroom"},
    {"_shrub", "bush"},
    {"_bush", "bush"},
    {"_vine", "vine"},
    {"_vines", "vine"},
});

std::string_view stand_in_for(std::string_view name) {
    const std::string own = "_" + std::string(name.substr(name.find(':') + 1));
    if (own.starts_with("_potted_")) {
        return "flower_pot";
    }
    const auto* found = std::ranges::find_if(stand_ins, [&](const Rename& each) { return own.ends_with(each.from); });
    return found == stand_ins.end() ? "stone" : found->to;
}

std::string_view current_name(const StoredState& stored, int data_version) {
    // A version from before names like these is false, and tells nothing.
    if (stored.name == "stone_slab" && data_version >= flattening_version && data_version < plain_stone_slab_version) {
        return "smooth_stone_slab";
    }
    if (stored.name == "cauldron" && !stored.property("level").empty() && stored.property("level") != "0") {
        return "water_cauldron";
    }
    return stored.name;
}

/// A property that the block no longer takes as it stands, in today's words.
StoredProperty current_property(const StoredProperty& old) {
    constexpr std::array wall_sides = std::to_array<Rename>({{"true", "low"}, {"false", "none"}});
    constexpr std::array jigsaw_facings = std::to_array<Rename>({{"down", "down_south"},
                                                                 {"up", "up_north"},
                                                                 {"north", "north_up"},
                                                                 {"south", "south_up"},
                                                                 {"west", "west_up"},
                                                                 {"east", "east_up"}});
    if (old.name == "active") {
        return {"creaking_heart_state", old.value == "true" ? "awake" : "uprooted"};
    }
    if (old.name == "facing") {
        return {"orientation", renamed(old.value, jigsaw_facings)};
    }
    return {old.name, renamed(old.value, wall_sides)};
}

} // namespace

StateId with_stored_properties(StateId state, const StoredState& stored) {
    const BlockRegistry& registry = BlockRegistry::minecraft();
    for (const StoredProperty& property : stored.properties()) {
        if (const auto changed = registry.with_property(state, property.name, property.value)) {
            state = *changed;
        } else {
            const StoredProperty current = current_property(property);
            state = registry.with_property(state, current.name, current.value).value_or(state);
        }
    }
    return state;
}

StoredState::StoredState(std::string_view stored_name) : name(nbt::without_namespace(stored_name)) {}

StoredState StoredState::of_text(std::string_view text) {
    const std::size_t bracket = std::min(text.find('['), text.size());
    StoredState state(text.substr(0, bracket));
    for (std::string_view rest = text.substr(bracket); rest.size() > 1;) {
        const std::string_view setting = rest.substr(1, std::min(rest.find(',', 1), rest.find(']', 1)) - 1);
        if (const std::size_t equals = setting.find('='); equals != std::string_view::npos) {
            state.add(trimmed(setting.substr(0, equals)), trimmed(setting.substr(equals + 1)));
        }
        rest.remove_prefix(setting.size() + 1);
    }
    return state;
}

StoredState StoredState::of_tag(const nbt::Tag& tag) {
    const auto [name, properties, id, lower_properties, wrapped] =
        tag.fields("Name", "Properties", "id", "properties", "");
    const std::string_view text = name.or_else(id).or_else(wrapped).or_else(tag).text();
    if (text.empty()) {
        damaged("its palette has an entry without a name");
    }
    StoredState state = of_text(text);
    properties.or_else(lower_properties).for_each_field([&](std::string_view key, const nbt::Tag& value) {
        state.add(key, value.text());
    });
    return state;
}

std::string_view StoredState::property(std::string_view property_name) const {
    const auto found = std::ranges::find(properties(), property_name, &StoredProperty::name);
    return found == properties().end() ? std::string_view{} : found->value;
}

void StoredState::add(std::string_view property_name, std::string_view value) {
    if (count_ < properties_.size()) {
        properties_[count_++] = {property_name, value};
    }
}

StateUpgrader::StateUpgrader(const BlockMap& block_map) {
    const BlockRegistry& registry = BlockRegistry::minecraft();
    for (const auto& [name, block] : block_map) {
        if (registry.find_block(plain_name(name)) != nullptr) {
            fail("The block {} is known, so it cannot be mapped; map only names that are reported as unknown.",
                 in_quotes(name));
        }
        mapped_[plain_name(name)] = {registry.parse(block), block.find('[') == std::string::npos};
    }
}

UpgradedState StateUpgrader::upgrade(const StoredState& stored, int data_version) const {
    const BlockRegistry& registry = BlockRegistry::minecraft();
    const Block* block = registry.find_block(current_name(stored, data_version));
    if (block == nullptr) {
        block = registry.find_block(renamed(stored.name, renamed_blocks));
    }
    if (block != nullptr) {
        return {with_stored_properties(block->default_state, stored)};
    }
    if (const auto found = mapped_.find(plain_name(stored.name)); found != mapped_.end()) {
        const Mapped& mapped = found->second;
        return {mapped.keeps_properties ? with_stored_properties(mapped.state, stored) : mapped.state};
    }
    return {with_stored_properties(registry.find_block(stand_in_for(stored.name))->default_state, stored), true};
}

} // namespace mobwise
