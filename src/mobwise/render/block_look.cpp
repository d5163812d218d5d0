#include "mobwise/render/block_look.hpp"

#include "mobwise/world/fluid.hpp"

namespace mobwise {
namespace {

using Parts = std::vector<BlockLook::Part>;

constexpr Color iron = Color::of(0x8d9096);
constexpr Color timber = Color::of(0x7a5a36);
constexpr Color stalk = Color::of(0x66a044);
constexpr Color redstone = Color::of(0xb3261e);
constexpr Color flame = Color::of(0xffd75e);
constexpr Box cube{{0, 0, 0}, {1, 1, 1}};

/// A square post that stands on `x`, `z`.
constexpr Box post(double x, double z, double width, double bottom, double top) {
    return {{x - width / 2, bottom, z - width / 2}, {x + width / 2, top, z + width / 2}};
}

bool has(std::string_view name, std::string_view part) {
    return name.find(part) != std::string_view::npos;
}

bool is_tagged(const BlockRegistry& registry, StateId id, std::string_view name) {
    const BlockTag* tag = registry.find_tag(name);
    return tag != nullptr && registry.has_tag(id, *tag);
}

/// The map colour, a little muted so that trails stand out.
Color color_of(const BlockRegistry& registry, StateId id) {
    const BlockState& state = registry.state(id);
    const std::string_view name = registry.block(id).name;
    if (state.is(Trait::door | Trait::trapdoor | Trait::gate) && !has(name, "iron") && !has(name, "copper")) {
        return Color::of(0x6e4423); // in its map colour it would vanish into a wall of planks
    }
    if (name == "lantern") {
        return flame;
    }
    if (const auto mapped = registry.map_color(id)) {
        const Color color = Color::of(*mapped);
        const Color plant = state.shape == 0 ? stalk : foliage_color;
        return color == Color::of(0x007c00) ? plant : color.mixed(Color::of(0xe8e6de), 0.22);
    }
    if (has(name, "glass")) {
        return Color::of(0xbfe3f0);
    }
    if (has(name, "redstone") || has(name, "repeater") || has(name, "comparator")) {
        return redstone;
    }
    if (has(name, "portal")) {
        return Color::of(0x8a4fd0);
    }
    return has(name, "ladder") || has(name, "pot") ? timber : iron;
}

Parts rail_parts(std::string_view shape) {
    const bool runs_east = shape == "east_west" || shape == "ascending_east" || shape == "ascending_west";
    Parts parts;
    const auto add = [&](Box box, Color color) {
        if (runs_east) {
            std::swap(box.min.x, box.min.z);
            std::swap(box.max.x, box.max.z);
        }
        parts.push_back({box, color});
    };
    for (const double at : {0.18, 0.68}) {
        add({{0.05, 0, at}, {0.95, 0.04, at + 0.16}}, timber);
        add({{at, 0, 0}, {at + 0.14, 0.1, 1}}, Color::of(0xdfe2e6));
    }
    return parts;
}

/// Sheets on the sides that the state names, as vines and lichen have.
Parts sheet_parts(const BlockRegistry& registry, StateId id, Color color) {
    constexpr std::array<std::pair<std::string_view, Box>, 5> sides{{{"north", {{0.2, 0, 0}, {0.8, 1, 0.05}}},
                                                                     {"south", {{0.2, 0, 0.95}, {0.8, 1, 1}}},
                                                                     {"west", {{0, 0, 0.2}, {0.05, 1, 0.8}}},
                                                                     {"east", {{0.95, 0, 0.2}, {1, 1, 0.8}}},
                                                                     {"down", post(0.5, 0.5, 0.6, 0, 0.05)}}};
    Parts parts;
    for (const auto& [side, box] : sides) {
        if (registry.property(id, side) == "true") {
            parts.push_back({box, color});
        }
    }
    return parts;
}

Parts plant_parts(const BlockRegistry& registry, StateId id, Color color) {
    const std::string_view name = registry.block(id).name;
    if (has(name, "vines") || has(name, "kelp") || has(name, "cane") || has(name, "hanging")) {
        return {{post(0.5, 0.5, 0.14, 0, 1), color}};
    }
    if (registry.property(id, "half") == "upper") {
        return {};
    }
    if (is_tagged(registry, id, "flowers")) {
        return {{post(0.5, 0.5, 0.08, 0, 0.35), stalk}, {post(0.5, 0.5, 0.2, 0.35, 0.5), Color::of(0xf2d9e0)}};
    }
    if (registry.state(id).is(Trait::prickly | Trait::burning)) {
        return {{post(0.5, 0.5, 0.7, 0, 0.45), color}, {post(0.5, 0.5, 0.35, 0.45, 0.8), color}};
    }
    const double height = is_tagged(registry, id, "crops") ? 0.55 : 0.28;
    return {{post(0.25, 0.65, 0.09, 0, height), color},
            {post(0.4, 0.3, 0.09, 0, height * 1.2), color},
            {post(0.75, 0.4, 0.09, 0, height), color}};
}

/// Stands for a block that nothing collides with.
Parts token_parts(const BlockRegistry& registry, StateId id, Color color) {
    const BlockState& state = registry.state(id);
    const std::string_view name = registry.block(id).name;
    if (state.is(Trait::air | Trait::water_block) || name == "light" || name == "structure_void" ||
        name == "bubble_column") {
        return {};
    }
    if (state.is(Trait::lava)) {
        return {{{{0, 0, 0}, {1, state.is(Trait::fluid_falling) ? 1 : own_fluid_height(state), 1}}, lava_color}};
    }
    if (state.is(Trait::rail)) {
        return rail_parts(registry.property(id, "shape"));
    }
    if (name.ends_with("torch")) {
        const Color tip = has(name, "redstone") ? redstone : flame;
        return {{post(0.5, 0.5, 0.12, 0, 0.5), timber}, {post(0.5, 0.5, 0.18, 0.5, 0.7), tip}};
    }
    if (state.is(Trait::powder_snow) || has(name, "portal") || name == "cobweb") {
        return {{cube, color}};
    }
    if (has(name, "sign") || has(name, "banner")) {
        return {{{{0.15, 0.35, 0.45}, {0.85, 0.8, 0.55}}, color}};
    }
    if (has(name, "button") || name == "lever") {
        return {{post(0.5, 0.5, 0.25, 0, 0.15), color}};
    }
    if (has(name, "plate") || has(name, "wire") || name == "snow" || name == "leaf_litter") {
        return {{post(0.5, 0.5, name == "snow" ? 1 : 0.6, 0, 0.06), color}};
    }
    if (!registry.property(id, "north").empty()) {
        return sheet_parts(registry, id, color);
    }
    return plant_parts(registry, id, state.is(Trait::water) ? stalk : color);
}

} // namespace

BlockLook look_of(const BlockRegistry& registry, StateId id) {
    const BlockState& state = registry.state(id);
    const std::string_view name = registry.block(id).name;
    const Color color = color_of(registry, id);
    BlockLook look;
    for (const Box& box : registry.shape(state.shape)) {
        look.parts.push_back({box, color});
    }
    if (look.parts.empty()) {
        look.parts = token_parts(registry, id, color);
    } else if (name == "grass_block") {
        look.parts = {{cube, Color::of(0xa07f62)}, {{{0, 0.7, 0}, {1, 1, 1}}, color}};
    }
    look.is_glassy = has(name, "glass") || has(name, "portal") || name == "barrier" || name == "cobweb";
    look.is_undergrowth = state.shape == 0 && (color == stalk || state.is(Trait::water));
    look.glows = state.light_emission >= 10;
    look.is_opaque_cube = state.is(Trait::full_cube) && !look.is_glassy;
    return look;
}

} // namespace mobwise
