#include "mobwise/render/surface.hpp"

#include "mobwise/core/error.hpp"
#include "mobwise/world/fluid.hpp"

#include <tuple>

namespace mobwise {
namespace {

constexpr std::array<Cell, 6> outwards{{{-1, 0, 0}, {1, 0, 0}, {0, -1, 0}, {0, 1, 0}, {0, 0, -1}, {0, 0, 1}}};
constexpr int upwards = 3;

Cell step_on(std::size_t axis, bool is_positive) {
    return outwards[2 * axis + (is_positive ? 1 : 0)];
}

/// Whether the shading stays the same along one of the face's two axes.
bool is_even_along(const Face& face, std::size_t axis) {
    const auto& shade = face.shade;
    return axis == face.across() ? shade[0] == shade[1] && shade[2] == shade[3]
                                 : shade[0] == shade[2] && shade[1] == shade[3];
}

/// Joins the like faces that meet end to end along x or z.
void join_along(std::size_t axis, std::vector<Face>& faces) {
    const auto likeness = [other = 2 - axis](const Face& face) {
        return std::tie(face.side, face.min[other], face.max[other], face.min[1], face.max[1], face.color.red,
                        face.color.green, face.color.blue, face.kind, face.shade);
    };
    std::ranges::sort(faces, {}, [&](const Face& face) { return std::pair(likeness(face), face.min[axis]); });
    std::size_t kept = 0;
    for (const Face& face : faces) {
        Face* last = kept > 0 ? &faces[kept - 1] : nullptr;
        if (last != nullptr && face.axis() != axis && last->max[axis] == face.min[axis] &&
            likeness(*last) == likeness(face) && is_even_along(face, axis)) {
            last->max[axis] = face.max[axis];
        } else {
            faces[kept++] = face;
        }
    }
    faces.resize(kept);
}

/// Gathers the faces of a box, a layer at a time.
class Surface {
public:
    Surface(Reader& reader, const CellBox& box, double cells)
        : reader_(reader), corner_(box.min), blocks_(2 * reader.registry().states().size()) {
        if (cells > limits::surface_cells) {
            fail("The box has more than {} cells to look at; ask for it in parts.", limits::surface_cells);
        }
    }

    void add_visible(Cell cell) {
        if (reader_.id(cell) == StateId::air || is_buried(cell)) {
            return;
        }
        for (const Face& face : block_at(cell).faces) {
            if (!is_hidden(face, cell)) {
                add(shaded(face, cell), cell);
            }
        }
    }

    void add_hidden(Cell cell, int side) {
        for (const Face& face : block_at(cell).faces) {
            if (face.side == side && is_hidden(face, cell)) {
                add(face, cell);
            }
        }
    }

    void end_layer() {
        join_along(0, layer_);
        join_along(2, layer_);
        if (faces_.size() + layer_.size() > limits::surface_faces) {
            fail("The box has more than {} faces; ask for it in parts.", limits::surface_faces);
        }
        faces_.insert(faces_.end(), layer_.begin(), layer_.end());
        layer_.clear();
    }

    std::vector<Face> take() { return std::move(faces_); }

private:
    const BlockFaces& block_at(Cell cell) {
        const StateId id = reader_.id(cell);
        const BlockState& state = reader_.registry().state(id);
        const bool is_submerged = state.is(Trait::water | Trait::lava) && reader_.at(cell.above()).is(fluid_of(state));
        auto& block = blocks_[2 * static_cast<std::size_t>(id) + (is_submerged ? 1 : 0)];
        if (!block) {
            block = std::make_unique<BlockFaces>(faces_of(reader_.registry(), id, is_submerged));
        }
        return *block;
    }

    bool is_opaque(Cell cell) { return block_at(cell).is_opaque_cube; }

    bool is_buried(Cell cell) {
        return is_opaque(cell) && std::ranges::all_of(outwards, [&](Cell step) { return is_opaque(cell + step); });
    }

    bool is_hidden(const Face& face, Cell cell) {
        if (!face.is_flush()) {
            return false;
        }
        const BlockFaces& neighbour = block_at(cell + step_on(face.axis(), face.looks_positive()));
        const auto hides = [&](const Face& other) {
            return other.side == (face.side ^ 1) && other.is_flush() && other.spans(face) &&
                   (other.kind == Face::Kind::solid || (other.kind == face.kind && other.color == face.color));
        };
        // Water that meets water has no wall, even where a waterlogged block takes up a part of it.
        const auto is_more_water = [&](const Face& other) {
            return other.kind == Face::Kind::water && (face.axis() == 1 || other.max[1] >= face.max[1]);
        };
        return neighbour.is_opaque_cube || std::ranges::any_of(neighbour.faces, hides) ||
               (face.kind == Face::Kind::water && std::ranges::any_of(neighbour.faces, is_more_water));
    }

    /// Darkens the corners that have blocks beside them, which is what makes depth readable without textures.
    Face shaded(Face face, Cell cell) {
        constexpr int per_block = 5;
        if (face.kind != Face::Kind::solid) {
            return face;
        }
        const int inset = std::abs(face.min[face.axis()] - (face.looks_positive() ? face_units : 0));
        const Cell front = inset <= face_units / 8 ? cell + step_on(face.axis(), face.looks_positive()) : cell;
        std::array<int, 4> of_cell{};
        for (std::size_t corner = 0; corner < 4; ++corner) {
            const Cell across = step_on(face.across(), (corner & 1) != 0);
            const Cell along = step_on(face.along(), (corner & 2) != 0);
            for (const Cell step : {across, along, across + along}) {
                of_cell[corner] += is_opaque(front + step) ? per_block : 0;
            }
        }
        for (std::size_t corner = 0; corner < 4; ++corner) {
            const auto share = [&](std::size_t axis, std::size_t bit) {
                return std::clamp(((corner & bit) != 0 ? face.max : face.min)[axis], 0, face_units) /
                       double{face_units};
            };
            const double across = share(face.across(), 1);
            face.shade[corner] = static_cast<std::uint8_t>(
                std::lround(std::lerp(std::lerp(of_cell[0], of_cell[1], across),
                                      std::lerp(of_cell[2], of_cell[3], across), share(face.along(), 2))));
        }
        return face;
    }

    void add(Face face, Cell cell) {
        const Cell offset = cell - corner_;
        for (auto* end : {&face.min, &face.max}) {
            *end = {(*end)[0] + offset.x * face_units, (*end)[1] + offset.y * face_units,
                    (*end)[2] + offset.z * face_units};
        }
        face.layer = cell.y;
        layer_.push_back(face);
    }

    Reader& reader_;
    Cell corner_;
    /// By twice the state, plus one if it is submerged.
    std::vector<std::unique_ptr<BlockFaces>> blocks_;
    std::vector<Face> layer_;
    std::vector<Face> faces_;
};

CellBox layer_of(const CellBox& box, int y) {
    return {{box.min.x, y, box.min.z}, {box.max.x, y, box.max.z}};
}

} // namespace

std::vector<Face> visible_faces(Reader& reader, const CellBox& box) {
    Surface surface(reader, box, box.volume());
    const CellBox filled = box.intersection(reader.world().bounds());
    for (int y = filled.min.y; y <= filled.max.y && !filled.empty(); ++y) {
        if (reader.may_hold(layer_of(filled, y), Content::anything)) {
            layer_of(filled, y).for_each([&](Cell cell) { surface.add_visible(cell); });
            surface.end_layer();
        }
    }
    return surface.take();
}

std::vector<Face> cut_faces(Reader& reader, const CellBox& box) {
    const Vec3 size = corner_of(box.size());
    Surface surface(reader, box, size.x * size.z + 2 * (size.x + size.z) * size.y);
    for (int y = box.min.y; y <= box.max.y; ++y) {
        for (int x = box.min.x; x <= box.max.x; ++x) {
            surface.add_hidden({x, y, box.min.z}, 4);
            surface.add_hidden({x, y, box.max.z}, 5);
        }
        for (int z = box.min.z; z <= box.max.z; ++z) {
            surface.add_hidden({box.min.x, y, z}, 0);
            surface.add_hidden({box.max.x, y, z}, 1);
        }
        if (y == box.max.y) {
            layer_of(box, y).for_each([&](Cell cell) { surface.add_hidden(cell, upwards); });
        }
        surface.end_layer();
    }
    return surface.take();
}

} // namespace mobwise
