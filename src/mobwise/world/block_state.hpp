// What the rules know about a block. They read traits, never names, so a block of the user's own works too.
#pragma once

#include <cstdint>

namespace mobwise {

/// A state's number in its registry. Zero is always air; Minecraft's are the game's global ids.
enum class StateId : std::uint16_t { air = 0 };

/// A yes-or-no fact about a state. Join several with `|`. `data/traits.json` says which blocks have which.
enum class Trait : std::uint64_t {
    air = 1ULL << 0,
    solid = 1ULL << 1,  ///< the game's legacy flag, which target adjustment and wandering read
    stable = 1ULL << 2, ///< an opaque full cube
    blocks_motion = 1ULL << 3,
    suffocating = 1ULL << 4,
    full_cube = 1ULL << 5,
    oversize = 1ULL << 6, ///< its shape reaches outside the cell, or varies
    pass_land = 1ULL << 7,
    pass_water = 1ULL << 8,
    pass_air = 1ULL << 9,
    water = 1ULL << 10, ///< holds water at any level, so waterlogged blocks too
    lava = 1ULL << 11,
    fluid_source = 1ULL << 12,
    fluid_falling = 1ULL << 13,
    water_block = 1ULL << 14, ///< water itself, and nothing else
    open = 1ULL << 15,        ///< of a door, gate or trapdoor
    door = 1ULL << 16,
    opens_by_hand = 1ULL << 17,
    trapdoor = 1ULL << 18,
    pad = 1ULL << 19, ///< a lily pad or big dripleaf
    fence = 1ULL << 20,
    wall = 1ULL << 21,
    gate = 1ULL << 22,
    rail = 1ULL << 23,
    leaves = 1ULL << 24,
    cauldron = 1ULL << 25,
    powder_snow = 1ULL << 26,
    honey = 1ULL << 27,
    cocoa = 1ULL << 28,
    prickly = 1ULL << 29, ///< a cactus or berry bush
    baneful = 1ULL << 30, ///< a wither rose or pointed dripstone
    burning = 1ULL << 31,
    grate = 1ULL << 32,
    scaffolding = 1ULL << 33,
    base_plate = 1ULL << 34, ///< scaffolding with a floor of its own
    shifted = 1ULL << 35,    ///< its shape stands off centre by an amount that depends on the column
    climbable = 1ULL << 36,
    bed = 1ULL << 37,
    slime = 1ULL << 38,
    cobweb = 1ULL << 39,
    berry_bush = 1ULL << 40,
    bubble_column = 1ULL << 41,
    drags = 1ULL << 42, ///< a bubble column that pulls down
    ladder = 1ULL << 43,
    melts = 1ULL << 44, ///< ice, down which falling water does not cling
    grass = 1ULL << 57, ///< the block that animals like to stand on
    mycelium = 1ULL << 58,
    sand = 1ULL << 59,
    crimson_nylium = 1ULL << 60,
    silverfish_host = 1ULL << 61,
    log = 1ULL << 62,
    turtle_egg = 1ULL << 63,
};

constexpr Trait operator|(Trait a, Trait b) {
    return static_cast<Trait>(static_cast<std::uint64_t>(a) | static_cast<std::uint64_t>(b));
}

/// Heights of floors are whole numbers of these parts of a block, so they compare exactly.
inline constexpr int floor_units = 256;

struct BlockState {
    std::uint64_t traits;
    std::uint16_t block;       ///< index into the registry's blocks
    std::uint16_t shape;       ///< collision shape with no mob involved; 0 is empty and 1 the full cube
    std::uint16_t light_shape; ///< the shape whose faces stop light
    std::uint16_t top;         ///< of the collision shape, in `floor_units`, rounded up; 0 for none
    std::uint8_t fluid_level;  ///< ninths of a block: 8 for a source or a fall, 0 for none
    std::uint8_t light_emission;
    std::uint8_t light_opacity;
    std::uint8_t sturdy_faces; ///< down 1, up 2, north 4, south 8, west 16, east 32
    std::uint8_t map_color;    ///< index into the registry's colours; 0 is transparent

    /// Whether it has any of the traits.
    constexpr bool is(Trait any) const { return (traits & static_cast<std::uint64_t>(any)) != 0; }
    constexpr bool is_all(Trait all) const { return (~traits & static_cast<std::uint64_t>(all)) == 0; }
};

} // namespace mobwise
