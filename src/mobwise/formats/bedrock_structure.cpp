// Bedrock's .mcstructure (docs/rules/formats.md, "Structures").
#include "mobwise/formats/bedrock_blocks.hpp"
#include "mobwise/formats/damage.hpp"
#include "mobwise/formats/entity_reader.hpp"
#include "mobwise/formats/nbt_values.hpp"
#include "mobwise/formats/schematic.hpp"

namespace mobwise {
namespace {

UpgradedState translate(std::string_view name, const nbt::Tag& states, const StateUpgrader& upgrader) {
    const auto block = std::ranges::lower_bound(bedrock_blocks(), name, {}, &BedrockBlock::name);
    if (block == bedrock_blocks().end() || block->name != name) {
        return upgrader.upgrade(StoredState(name), 0);
    }
    StoredState java = StoredState::of_text(block->java);
    states.for_each_field([&](std::string_view key, const nbt::Tag& value) {
        const std::string setting = fmt::format("{}={}", nbt::without_namespace(key),
                                                value.integer() ? std::to_string(*value.integer()) : value.text());
        const auto rule = std::ranges::find(block->rules, setting, &BedrockRule::setting);
        if (rule == block->rules.end()) {
            return;
        }
        const StoredState part = StoredState::of_text(rule->java);
        java.name = part.name.empty() ? java.name : part.name;
        for (const StoredProperty& property : part.properties()) {
            java.add(property.name, property.value);
        }
    });
    return upgrader.upgrade(java, 0);
}

/// Two layers of indexes with z changing fastest, then y, then x. The second holds the water of waterlogged blocks.
/// Entry `i` of the file's palette is `2 i + 2` here, and waterlogged `2 i + 3`; "no block", -1, lands on 0 and 1.
class LayeredCells final : public CellIndexes {
public:
    LayeredCells(std::array<ByteSpan, 2> layers, Cell size, std::vector<bool> is_water)
        : layers_(layers), width_(static_cast<std::size_t>(size.x)), height_(static_cast<std::size_t>(size.y)),
          length_(static_cast<std::size_t>(size.z)), is_water_(std::move(is_water)) {}

    void decode(std::size_t first, std::span<const StateId> table, std::span<StateId> out) const override {
        std::size_t x = first % width_;
        std::size_t row = first / width_;
        for (StateId& state : out) {
            const std::size_t at = (x * height_ * length_ + row) * 4;
            const std::uint32_t block = load<std::uint32_t>(&layers_[0][at], std::endian::little) + 1;
            const std::uint32_t liquid =
                at < layers_[1].size() ? load<std::uint32_t>(&layers_[1][at], std::endian::little) : UINT32_MAX;
            const bool wet = liquid < is_water_.size() && is_water_[liquid];
            state = table[std::min(std::size_t{block} * 2 + (wet ? 1 : 0), table.size() - 1)];
            if (++x == width_) {
                x = 0;
                ++row;
            }
        }
    }

private:
    std::array<ByteSpan, 2> layers_;
    std::size_t width_;
    std::size_t height_;
    std::size_t length_;
    std::vector<bool> is_water_;
};

} // namespace

std::optional<Schematic> read_bedrock_structure(const nbt::Tag& root, const StateUpgrader& upgrader) {
    const auto [size_tag, structure, origin] = root.fields("size", "structure", "structure_world_origin");
    const auto [indices, palettes, entities] = structure.fields("block_indices", "palette", "entities");
    if (!indices) {
        return std::nullopt;
    }
    Schematic schematic{.format = "Bedrock structure", .needs_rebuilding = true};
    schematic.notes.emplace_back("This is a Bedrock Edition build. The answers are Java Edition's, and Bedrock's mobs "
                                 "follow other rules.");

    std::array<ByteSpan, 2> layers;
    std::size_t layer = 0;
    indices.for_each([&](const nbt::Tag& list) {
        if (layer < layers.size()) {
            layers[layer++] = list.elements(nbt::Type::i32);
        }
    });
    const Cell size = nbt::cell(size_tag, "size");
    if (layers[0].size() / 4 < checked_cell_count(size)) {
        damaged("it holds fewer blocks than its size calls for");
    }

    const BlockRegistry& registry = BlockRegistry::minecraft();
    Palette palette;
    std::int64_t next = 0;
    const auto add = [&](UpgradedState dry, std::string_view name) {
        palette.set(next++, dry, name);
        dry.state = registry.with_property(dry.state, "waterlogged", "true").value_or(dry.state);
        palette.set(next++, dry, name);
    };
    add({StateId::air}, "air");
    std::vector<bool> is_water;
    palettes["default"]["block_palette"].for_each([&](const nbt::Tag& entry) {
        const auto [stored_name, states] = entry.fields("name", "states");
        const std::string_view name = nbt::without_namespace(stored_name.text());
        const UpgradedState java = translate(name, states, upgrader);
        add(java, name);
        is_water.push_back(registry.state(java.state).is(Trait::water_block));
    });
    schematic.pieces.push_back({{{}, size - Cell{1, 1, 1}},
                                std::move(palette),
                                std::make_unique<LayeredCells>(layers, size, std::move(is_water))});

    read_entities(entities, origin ? Cell{} - nbt::cell(origin, "origin") : Cell{}, schematic.entities);
    return schematic;
}

} // namespace mobwise
