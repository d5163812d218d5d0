#include "mobwise/formats/legacy_blocks.hpp"

#include "mobwise/formats/damage.hpp"

#include <algorithm>

namespace mobwise {
namespace {

constexpr int version_1_13 = 1519;
constexpr unsigned standard_ids = 256;
constexpr unsigned data_values = 16;

using StatesByKey = std::array<StateId, standard_ids * data_values>;

/// `missing_state` for ids that the game never had.
const StatesByKey& standard_states() {
    static const StatesByKey table = [] {
        StatesByKey states;
        states.fill(missing_state);
        const StateUpgrader upgrader;
        for (const LegacyState& each : legacy_states()) {
            const StateId state = upgrader.upgrade(StoredState::of_text(each.state), version_1_13).state;
            // A data value that the game does not know gets the id's first state.
            if (StateId& first = states[each.key & ~(data_values - 1)]; first == missing_state) {
                std::fill_n(&first, data_values, state);
            }
            states[each.key] = state;
        }
        return states;
    }();
    return table;
}

std::optional<unsigned> id_of(std::string_view name) {
    const auto found = std::ranges::lower_bound(legacy_names(), name, {}, &LegacyName::name);
    return found != legacy_names().end() && found->name == name ? std::optional<unsigned>(found->id) : std::nullopt;
}

/// A property of 1.12 that 1.13 turned into a block name. Its values are listed in the order of their data.
struct Variants {
    std::string_view blocks; ///< empty for any block
    std::string_view property;
    std::string_view values;
    unsigned step = 1;
};

constexpr std::string_view woods = "oak spruce birch jungle acacia dark_oak";

constexpr std::array variants = std::to_array<Variants>({
    {"", "color",
     "white orange magenta light_blue yellow lime pink gray silver cyan purple blue brown green red black"},
    {"planks log leaves wooden_slab double_wooden_slab", "variant", woods},
    {"sapling", "type", woods},
    {"log2 leaves2", "variant", "acacia dark_oak"},
    {"log log2", "axis", "y x z none", 4},
    {"stone", "variant", "stone granite smooth_granite diorite smooth_diorite andesite smooth_andesite"},
    {"dirt", "variant", "dirt coarse_dirt podzol"},
    {"sand", "variant", "sand red_sand"},
    {"sponge", "wet", "false true"},
    {"sandstone", "type", "sandstone chiseled_sandstone smooth_sandstone"},
    {"red_sandstone", "type", "red_sandstone chiseled_red_sandstone smooth_red_sandstone"},
    {"tallgrass", "type", "dead_bush tall_grass fern"},
    {"red_flower", "type",
     "poppy blue_orchid allium houstonia red_tulip orange_tulip white_tulip pink_tulip oxeye_daisy"},
    {"double_plant", "variant", "sunflower syringa double_grass double_fern double_rose paeonia"},
    {"stone_slab double_stone_slab", "variant",
     "stone sandstone wood_old cobblestone brick stone_brick nether_brick quartz"},
    {"double_stone_slab double_stone_slab2", "seamless", "false true", 8},
    {"stone_slab stone_slab2 wooden_slab purpur_slab", "half", "bottom top", 8},
    {"monster_egg", "variant", "stone cobblestone stone_brick mossy_brick cracked_brick chiseled_brick"},
    {"stonebrick", "variant", "stonebrick mossy_stonebrick cracked_stonebrick chiseled_stonebrick"},
    {"brown_mushroom_block red_mushroom_block", "variant",
     "all_inside north_west north north_east west center east south_west south south_east stem - - - all_outside "
     "all_stem"},
    {"cobblestone_wall", "variant", "cobblestone mossy_cobblestone"},
    {"quartz_block", "variant", "default chiseled lines_y lines_x lines_z"},
    {"prismarine", "variant", "prismarine prismarine_bricks dark_prismarine"},
    {"anvil", "damage", "0 1 2", 4},
    {"cauldron", "level", "0 1 2 3"},
    {"torch redstone_torch unlit_redstone_torch", "facing", "- east west south north up"},
    {"stone_button wooden_button", "facing", "down east west south north up"},
    {"lever", "facing", "down_x east west south north up_z up_x down_z"},
    {"skull", "facing", "down up north south west east"},
});

/// Its place among words that are set apart by spaces.
std::optional<unsigned> place_of(std::string_view word, std::string_view words) {
    for (unsigned place = 0; !words.empty(); ++place) {
        const std::string_view first = words.substr(0, words.find(' '));
        if (first == word) {
            return place;
        }
        words.remove_prefix(std::min(first.size() + 1, words.size()));
    }
    return std::nullopt;
}

unsigned half_byte(ByteSpan bytes, std::size_t cell, bool start_high = false) {
    return bytes[cell / 2] >> ((cell % 2 == 0) == start_high ? 4U : 0U) & 15U;
}

} // namespace

UpgradedState upgrade_legacy_name(const StoredState& stored, const StateUpgrader& upgrader) {
    const auto id = id_of(stored.name);
    if (!id) {
        return upgrader.upgrade(stored, 0);
    }
    unsigned data = 0;
    for (const Variants& each : variants) {
        if (each.blocks.empty() || place_of(stored.name, each.blocks)) {
            data |= place_of(stored.property(each.property), each.values).value_or(0) * each.step;
        }
    }
    // The other properties have kept their names and values.
    return {with_stored_properties(standard_states()[*id * data_values + data], stored)};
}

LegacyCells::LegacyCells(const Arrays& arrays, std::size_t count) : arrays_(arrays) {
    const std::size_t halves = (count + 1) / 2;
    if (arrays.ids.size() != count || (arrays.data.size() != count && arrays.data.size() != halves) ||
        (!arrays.high_bits.empty() && arrays.high_bits.size() < halves)) {
        damaged("its arrays of blocks do not fit its size");
    }
}

unsigned LegacyCells::id_at(std::size_t cell) const {
    const unsigned high =
        arrays_.high_bits.empty() ? 0 : half_byte(arrays_.high_bits, cell, arrays_.high_bits_start_high);
    return high << 8 | arrays_.ids[cell];
}

Palette LegacyCells::palette(const StateUpgrader& upgrader, const Names& names) const {
    std::array<bool, standard_ids * 16> occurs{};
    if (arrays_.high_bits.empty()) {
#pragma GCC unroll 8
        for (const std::uint8_t id : arrays_.ids) {
            occurs[id] = true;
        }
    } else {
        for (std::size_t cell = 0; cell < arrays_.ids.size(); ++cell) {
            occurs[id_at(cell)] = true;
        }
    }
    Palette palette;
    for (unsigned id = 0; id < occurs.size(); ++id) {
        if (!occurs[id]) {
            continue;
        }
        const auto named = names.find(id);
        const std::string name = named == names.end() ? std::to_string(id) : std::string(named->second);
        const unsigned standard = named == names.end() ? id : id_of(name).value_or(standard_ids);
        const bool known = standard < standard_ids && standard_states()[standard * data_values] != missing_state;
        for (unsigned data = 0; data < data_values; ++data) {
            palette.set(id * data_values + data,
                        known ? UpgradedState{standard_states()[standard * data_values + data]}
                              : upgrader.upgrade(StoredState(name), 0),
                        name);
        }
    }
    return palette;
}

void LegacyCells::decode(std::size_t first, std::span<const StateId> table, std::span<StateId> out) const {
    const bool whole_bytes = arrays_.data.size() == arrays_.ids.size();
    if (whole_bytes && arrays_.high_bits.empty()) {
        const std::uint8_t* id = &arrays_.ids[first];
        const std::uint8_t* data = &arrays_.data[first];
#pragma GCC unroll 4
        for (StateId& state : out) {
            state = table[*id++ * data_values + (*data++ & 15U)];
        }
        return;
    }
    for (StateId& state : out) {
        state = table[id_at(first) * data_values +
                      (whole_bytes ? arrays_.data[first] & 15U : half_byte(arrays_.data, first))];
        ++first;
    }
}

} // namespace mobwise
