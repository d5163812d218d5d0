#include "mobwise/world/custom_blocks.hpp"

#include "mobwise/core/error.hpp"
#include "mobwise/core/text.hpp"
#include "mobwise/world/light_shapes.hpp"

#include <fmt/format.h>

#include <numeric>

namespace mobwise {
namespace {

constexpr std::array<Box, 1> cube{{{{0, 0, 0}, {1, 1, 1}}}};
constexpr Box tallest{{0, 0, 0}, {1, 1.5, 1}};
constexpr std::size_t most_boxes = 64;
constexpr std::size_t most_states = 65'535;
/// A shape no higher than this, in `floor_units`, is walked over like a carpet.
constexpr int carpet_top = floor_units / 16;
constexpr Trait passable = Trait::pass_land | Trait::pass_air;

struct Tag {
    std::string_view name;
    Trait traits;
};

constexpr std::array known_tags{
    Tag{"water", Trait::water | Trait::fluid_source | Trait::pass_water},
    Tag{"lava", Trait::lava | Trait::fluid_source},
    Tag{"climbable", Trait::climbable | passable},
    Tag{"web", Trait::cobweb | passable},
    Tag{"fence", Trait::fence},
    Tag{"door", Trait::door},
    Tag{"locked", {}},
    Tag{"burning", Trait::burning},
    Tag{"prickly", Trait::prickly},
    Tag{"sticky", Trait::honey},
    Tag{"bouncy", Trait::slime},
    Tag{"leaves", Trait::leaves},
    Tag{"grass", Trait::grass},
    Tag{"passable", passable},
    Tag{"transparent", {}},
};

bool has_tag(const BlockDefinition& block, std::string_view tag) {
    return std::ranges::any_of(block.tags, [&](const std::string& typed) { return plain_name(typed) == tag; });
}

void add_if(bool holds, Trait traits, BlockState& state) {
    state.traits |= holds ? static_cast<std::uint64_t>(traits) : 0;
}

BlockState tagged_state(const BlockDefinition& block) {
    BlockState state{};
    for (const std::string& typed : block.tags) {
        const auto* const tag = std::ranges::find(known_tags, plain_name(typed), &Tag::name);
        if (tag == known_tags.end()) {
            std::vector<std::string_view> names(known_tags.size());
            std::ranges::transform(known_tags, names.begin(), &Tag::name);
            fail("The block {} cannot have the tag {}{}", in_quotes(block.name), in_quotes(typed),
                 suggestion(plain_name(typed), names, fmt::format("; the tags are {}.", fmt::join(names, ", "))));
        }
        add_if(true, tag->traits, state);
    }
    add_if(state.is(Trait::door) && !has_tag(block, "locked"), Trait::opens_by_hand, state);
    state.fluid_level = state.is(Trait::fluid_source) ? 8 : 0;
    state.light_emission = static_cast<std::uint8_t>(block.light);
    return state;
}

std::vector<Box> usual_boxes(const BlockState& tagged) {
    if (tagged.is(Trait::fluid_source | passable)) {
        return {};
    }
    return {tagged.is(Trait::fence) ? tallest : cube[0]};
}

/// Adds all that follows from the boxes, whose index is `shape`.
BlockState shaped(BlockState state, Shape boxes, std::uint16_t shape, bool is_transparent) {
    state.shape = shape;
    for (const Box& box : boxes) {
        state.top = std::max(state.top, static_cast<std::uint16_t>(std::ceil(box.max.y * floor_units)));
    }
    add_if(state.top <= carpet_top && !state.is(Trait::lava), passable, state);
    add_if(boxes.empty() && state.is(Trait::water), Trait::water_block, state);
    add_if(state.top > floor_units, Trait::oversize, state);
    add_if(shape == 1, Trait::full_cube, state);
    const bool is_solid = !boxes.empty() && !state.is(passable);
    const bool is_opaque = is_solid && !is_transparent && !state.is(Trait::leaves | Trait::door | Trait::oversize);
    add_if(is_solid, Trait::solid | Trait::blocks_motion, state);
    add_if(is_opaque && shape == 1, Trait::stable | Trait::suffocating, state);
    state.light_shape = is_opaque && shape != 1 ? shape : 0;
    const std::uint8_t dimming = state.is(Trait::fluid_source | Trait::leaves) ? 1 : 0;
    state.light_opacity = state.is(Trait::stable) ? 15 : dimming;
    constexpr std::array<Cell, 6> faces{{{0, -1, 0}, {0, 1, 0}, {0, 0, -1}, {0, 0, 1}, {-1, 0, 0}, {1, 0, 0}}};
    for (std::size_t face = 0; face < faces.size(); ++face) {
        state.sturdy_faces |= static_cast<std::uint8_t>(seal_face(boxes, {}, faces[face]) ? 1U << face : 0U);
    }
    return state;
}

bool is_word(std::string_view text) {
    constexpr std::size_t longest = 100;
    return !text.empty() && text.size() <= longest && text.find_first_of("[]=,") == std::string_view::npos &&
           std::ranges::none_of(text, [](unsigned char byte) { return byte <= ' ' || byte == 0x7F; });
}

void check_range(const BlockDefinition& block, std::string_view what, float value, float least, float most) {
    if (std::isnan(value) || value < least || value > most) {
        fail("The {} of the block {} must be from {} to {}, not {}.", what, in_quotes(block.name), least, most, value);
    }
}

void check_boxes(const BlockDefinition& block, Shape boxes) {
    const auto fits = [](const Box& box) {
        const auto on = [&](double Vec3::* axis) {
            return box.min.*axis >= 0 && box.min.*axis < box.max.*axis && box.max.*axis <= tallest.max.*axis;
        };
        return on(&Vec3::x) && on(&Vec3::y) && on(&Vec3::z);
    };
    if (boxes.size() > most_boxes || !std::ranges::all_of(boxes, fits)) {
        fail("The block {} may have up to {} boxes, each from its lower corner to its upper one, within 0,0,0 and "
             "1,1.5,1.",
             in_quotes(block.name), most_boxes);
    }
}

} // namespace

void CustomBlocks::check(const BlockDefinition& definition) {
    const std::string name = plain_name(definition.name);
    if (name == "air") {
        fail("Air is always there, with the number 0; leave it out.");
    }
    if (!is_word(name)) {
        fail("A block cannot be called {}; use up to 100 letters, digits and underscores.", in_quotes(definition.name));
    }
    if (tagged_state(definition).is_all(Trait::water | Trait::lava)) {
        fail("The block {} cannot be both water and lava; keep one tag.", in_quotes(name));
    }
    check_range(definition, "friction", definition.friction, 0.1f, 1);
    check_range(definition, "speed factor", definition.speed_factor, 0, 2);
    check_range(definition, "jump factor", definition.jump_factor, 0, 2);
    check_range(definition, "light", static_cast<float>(definition.light), 0, 15);
    check_boxes(definition, definition.boxes ? Shape(*definition.boxes) : Shape());
    for (const auto& [key, value] : definition.properties) {
        if (!is_word(key) || !is_word(value) || key == "open") {
            fail("The block {} cannot have the property {}; use plain words, and leave opening to the tag for doors.",
                 in_quotes(name), in_quotes(key));
        }
    }
}

CustomBlocks::CustomBlocks(std::vector<BlockDefinition> definitions)
    : definitions_(std::move(definitions)), blocks_{{"air", {}, StateId::air, StateId::air, 1, 0.6f, 1, 1, 0}},
      states_{{static_cast<std::uint64_t>(Trait::air | passable)}}, shapes_{{}, cube}, colors_{0} {
    for (BlockDefinition& definition : definitions_) {
        add(definition);
    }
    const auto name_of = [&](std::uint16_t index) { return blocks_[index].name; };
    blocks_by_name_.resize(blocks_.size());
    std::iota(blocks_by_name_.begin(), blocks_by_name_.end(), 0);
    std::ranges::sort(blocks_by_name_, {}, name_of);
    if (const auto twin = std::ranges::adjacent_find(blocks_by_name_, {}, name_of); twin != blocks_by_name_.end()) {
        fail("The block {} is defined twice; keep one.", in_quotes(name_of(*twin)));
    }
    registry_ = BlockRegistry({blocks_, blocks_by_name_, states_, shapes_, {}, colors_});
}

void CustomBlocks::add(BlockDefinition& definition) {
    check(definition);
    definition.name = plain_name(definition.name);
    BlockState state = tagged_state(definition);
    const bool opens = state.is(Trait::door);
    const auto count = static_cast<std::uint16_t>(opens ? 2 : 1);
    if (states_.size() + count > most_states) {
        fail("There may be at most {} blocks; merge those that mobs cannot tell apart.", most_states - 1);
    }
    if (!definition.boxes) {
        definition.boxes = usual_boxes(state);
    }
    state.block = static_cast<std::uint16_t>(blocks_.size());
    state.map_color = add_color(definition.color);
    const auto first = static_cast<StateId>(states_.size());
    blocks_.push_back({definition.name, add_properties(definition, opens), first, first, count, definition.friction,
                       definition.speed_factor, definition.jump_factor, 0});
    const Shape boxes = *definition.boxes;
    states_.push_back(shaped(state, boxes, add_shape(boxes), has_tag(definition, "transparent")));
    if (opens) {
        add_if(true, Trait::open, state);
        states_.push_back(shaped(state, {}, 0, true));
    }
}

std::span<const BlockProperty> CustomBlocks::add_properties(const BlockDefinition& definition, bool opens) {
    static constexpr std::array<std::string_view, 2> closed_then_open{"false", "true"};
    std::vector<BlockProperty>& properties = properties_.emplace_back();
    for (const auto& [key, value] : definition.properties) {
        properties.push_back({key, {&property_values_.emplace_back(value), 1}});
    }
    if (opens) {
        properties.push_back({"open", closed_then_open});
    }
    return properties;
}

/// Equal shapes share an index, so that mobs do not plan again when one replaces the other.
std::uint16_t CustomBlocks::add_shape(Shape boxes) {
    const auto known = std::ranges::find_if(shapes_, [&](Shape shape) { return std::ranges::equal(shape, boxes); });
    const auto index = static_cast<std::uint16_t>(known - shapes_.begin());
    if (known == shapes_.end()) {
        shapes_.push_back(boxes);
    }
    return index;
}

std::uint8_t CustomBlocks::add_color(std::uint32_t color) {
    const auto index = static_cast<std::size_t>(std::find(colors_.begin() + 1, colors_.end(), color) - colors_.begin());
    if (index == colors_.size() && index <= UINT8_MAX) {
        colors_.push_back(color);
    }
    return static_cast<std::uint8_t>(std::min<std::size_t>(index, UINT8_MAX));
}

} // namespace mobwise
