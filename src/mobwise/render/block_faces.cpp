#include "mobwise/render/block_faces.hpp"

#include "mobwise/world/fluid.hpp"

namespace mobwise {
namespace {

struct Solid {
    std::array<int, 3> min;
    std::array<int, 3> max;
    Color color;
    Face::Kind kind;
};

std::array<int, 3> in_units(Vec3 point) {
    const auto rounded = [](double blocks) { return static_cast<int>(std::lround(blocks * face_units)); };
    return {rounded(point.x), rounded(point.y), rounded(point.z)};
}

/// Water comes first, so that a waterlogged block wins where their faces coincide.
std::vector<Solid> solids_of(const BlockState& state, const BlockLook& look, bool is_submerged) {
    std::vector<Solid> solids;
    if (state.is(Trait::water)) {
        const Vec3 top{1, is_submerged ? 1 : own_fluid_height(state), 1};
        solids.push_back({{}, in_units(top), water_color, Face::Kind::water});
    }
    const Face::Kind opaque = look.is_undergrowth ? Face::Kind::plant : Face::Kind::solid;
    for (const auto& [box, color] : look.parts) {
        solids.push_back({in_units(box.min), in_units(box.max), color, look.is_glassy ? Face::Kind::glass : opaque});
    }
    if (state.is(Trait::lava) && is_submerged && !solids.empty()) {
        solids.back().max[1] = face_units;
    }
    return solids;
}

/// Whether the solid reaches the face's plane so as to hide what of the face it overlaps.
bool can_hide(const Solid& solid, const Face& face, bool wins_ties) {
    const int plane = face.min[face.axis()];
    const int low = solid.min[face.axis()];
    const int high = solid.max[face.axis()];
    if (plane == (face.looks_positive() ? high : low)) {
        return wins_ties;
    }
    const bool is_clear = solid.kind == Face::Kind::water || solid.kind == Face::Kind::glass;
    return plane >= low && plane <= high && (!is_clear || solid.kind == face.kind);
}

/// Adds the pieces of the face that lie beside the solid.
void add_remains(Face face, const Solid& solid, std::vector<Face>& remains) {
    const std::array axes{face.across(), face.along()};
    const auto misses = [&](std::size_t axis) {
        return solid.min[axis] >= face.max[axis] || solid.max[axis] <= face.min[axis];
    };
    if (std::ranges::any_of(axes, misses)) {
        remains.push_back(face);
        return;
    }
    for (const std::size_t axis : axes) {
        if (face.min[axis] < solid.min[axis]) {
            remains.emplace_back(face).max[axis] = solid.min[axis];
            face.min[axis] = solid.min[axis];
        }
        if (face.max[axis] > solid.max[axis]) {
            remains.emplace_back(face).min[axis] = solid.max[axis];
            face.max[axis] = solid.max[axis];
        }
    }
}

std::vector<Face> bare_pieces(std::span<const Solid> solids, std::size_t index, int side) {
    const Solid& own = solids[index];
    Face whole{own.min, own.max, side, own.kind, own.color};
    const int plane = (whole.looks_positive() ? own.max : own.min)[whole.axis()];
    whole.min[whole.axis()] = plane;
    whole.max[whole.axis()] = plane;
    std::vector<Face> pieces{whole};
    for (std::size_t other = 0; other < solids.size(); ++other) {
        if (other != index && can_hide(solids[other], whole, other > index)) {
            std::vector<Face> remains;
            for (const Face& piece : pieces) {
                add_remains(piece, solids[other], remains);
            }
            pieces = std::move(remains);
        }
    }
    return pieces;
}

} // namespace

BlockFaces faces_of(const BlockRegistry& registry, StateId id, bool is_submerged) {
    const BlockLook look = look_of(registry, id);
    const std::vector<Solid> solids = solids_of(registry.state(id), look, is_submerged);
    BlockFaces block{.is_opaque_cube = look.is_opaque_cube};
    for (std::size_t index = 0; index < solids.size(); ++index) {
        for (int side = 0; side < 6; ++side) {
            std::ranges::copy(bare_pieces(solids, index, side), std::back_inserter(block.faces));
        }
    }
    return block;
}

} // namespace mobwise
