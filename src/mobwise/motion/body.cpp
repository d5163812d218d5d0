#include "mobwise/motion/body.hpp"

namespace mobwise {

bool Body::is_climbing(Reader& reader) const {
    if (gait->climbing != Gait::Climbing::blocks) {
        return clinging;
    }
    const Cell cell = cell_of(position);
    const BlockState& state = reader.at(cell);
    if (!state.is(Trait::trapdoor)) {
        return state.is(Trait::climbable);
    }
    const auto facing = [&](Cell at) { return reader.registry().property(reader.id(at), "facing"); };
    return state.is(Trait::open) && reader.at(cell.below()).is(Trait::ladder) && facing(cell) == facing(cell.below());
}

} // namespace mobwise
