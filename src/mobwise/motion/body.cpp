#include "mobwise/motion/body.hpp"

namespace mobwise {

Cell Body::underfoot(Reader& reader, float depth) const {
    const Cell under = cell_of({position.x, position.y - depth, position.z});
    if (!support) {
        return under;
    }
    if (support->y != under.y) {
        const BlockState& state = reader.at(*support);
        if (state.is(Trait::wall | Trait::gate) || (depth <= 0.5f && state.is(Trait::fence))) {
            return *support;
        }
    }
    return {support->x, under.y, support->z};
}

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
