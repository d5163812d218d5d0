#pragma once

#include "mobwise/world/reader.hpp"

namespace mobwise {

/// `Trait::water` or `Trait::lava`, of a state that holds one of them.
inline Trait fluid_of(const BlockState& state) {
    return state.is(Trait::water) ? Trait::water : Trait::lava;
}

/// How much of its cell the state's fluid fills by itself.
inline float own_fluid_height(const BlockState& state) {
    return static_cast<float>(state.fluid_level) / 9;
}

/// The y of the top of the fluid that `state`, the one in `cell`, holds.
inline float fluid_surface(Reader& reader, Cell cell, const BlockState& state) {
    return static_cast<float>(cell.y) + (reader.at(cell.above()).is(fluid_of(state)) ? 1 : own_fluid_height(state));
}

} // namespace mobwise
