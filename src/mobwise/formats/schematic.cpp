#include "mobwise/formats/schematic.hpp"

#include "mobwise/formats/damage.hpp"
#include "mobwise/formats/nbt_values.hpp"
#include "mobwise/formats/neighbour_states.hpp"

namespace mobwise {
namespace {

void check_cell_limit(double sections) {
    if (sections * section_cells > limits::schematic_cells) {
        damaged("it has more than {} cells, which is the limit", limits::schematic_cells);
    }
}

void check_extent(Cell size) {
    if (size.y > limits::world.max.y + 1 || size.x > limits::world.max.x || size.z > limits::world.max.z) {
        damaged("it is {} by {} by {} blocks, and the limit is {} high and {} across", size.x, size.y, size.z,
                limits::world.max.y + 1, limits::world.max.x);
    }
}

/// Writes the cells of `part`, which lies in one section, and no others.
void decode_part(const SchematicPiece& piece, const CellBox& part, SectionStates& out) {
    const auto width = static_cast<std::size_t>(piece.box.size().x);
    const auto length = static_cast<std::size_t>(piece.box.size().z);
    const auto run = static_cast<std::size_t>(part.size().x);
    const std::span<const StateId> table = piece.palette.table();
    for (int y = part.min.y; y <= part.max.y; ++y) {
        const Cell start{part.min.x, y, part.min.z};
        const Cell inner = start - piece.box.min;
        std::size_t first = (static_cast<std::size_t>(inner.y) * length + static_cast<std::size_t>(inner.z)) * width +
                            static_cast<std::size_t>(inner.x);
        StateId* row = &out[index_in_section(start)];
        for (int z = 0; z < part.size().z; ++z, first += width) {
            piece.cells->decode(first, table, {row + z * section_side, run});
        }
    }
}

void overlay_part(const SchematicPiece& piece, const CellBox& part, SectionStates& out) {
    SectionStates above;
    decode_part(piece, part, above);
    const BlockRegistry& registry = BlockRegistry::minecraft();
    part.for_each([&](Cell cell) {
        const StateId state = above[index_in_section(cell)];
        if (state == missing_state || !registry.state(state).is(Trait::air)) {
            out[index_in_section(cell)] = state;
        }
    });
}

} // namespace

std::size_t checked_cell_count(Cell size) {
    const CellBox box{{}, size - Cell{1, 1, 1}};
    if (box.empty()) {
        damaged("its size is {} by {} by {}, so it holds no cells", size.x, size.y, size.z);
    }
    check_extent(size);
    check_cell_limit(sections_of(box).volume());
    return static_cast<std::size_t>(box.volume());
}

CellBox box_of_shorts(const nbt::Tag& width, const nbt::Tag& height, const nbt::Tag& length) {
    const auto last = [](const nbt::Tag& side) {
        const int value = nbt::coordinate(side, "size");
        return (side.type() == nbt::Type::i16 ? value & 0xFFFF : value) - 1;
    };
    return {{}, {last(width), last(height), last(length)}};
}

SchematicSource::SchematicSource(Schematic schematic, Bytes bytes, std::shared_ptr<MemoryBudget> budget)
    : schematic_(std::move(schematic)), bytes_(std::move(bytes)),
      charge_(std::move(budget), bytes_.size() + schematic_.entities.size() * sizeof(Entity)) {
    double sections = 0;
    for (const SchematicPiece& piece : schematic_.pieces) {
        bounds_ = bounds_.joined(piece.box);
        sections += sections_of(piece.box).volume();
    }
    check_extent(bounds_.size());
    check_cell_limit(sections);
    for (const SchematicPiece& piece : schematic_.pieces) {
        charge_.add(piece.palette.table().size_bytes() + piece.cells->own_bytes());
        const auto cells = static_cast<std::size_t>(piece.box.volume());
        for (const UnknownBlock& block : piece.palette.count_unknown(*piece.cells, cells)) {
            notes().add(block);
        }
    }
    for (const std::string& note : schematic_.notes) {
        notes().add(note);
    }
}

SectionSource::Result SchematicSource::read(SectionPos section, SectionStates& out) const {
    const Result result = read_stored(section, out);
    if (result == Result::blocks && schematic_.needs_rebuilding) {
        rebuild_from_neighbours(section, out, std::bind_front(&SchematicSource::read_stored, this));
    }
    return result;
}

SectionSource::Result SchematicSource::read_stored(SectionPos section, SectionStates& out) const {
    bool written = false;
    for (const SchematicPiece& piece : schematic_.pieces) {
        const CellBox part = piece.box.intersection(section.cells());
        if (part.empty()) {
            continue;
        }
        if (written) {
            overlay_part(piece, part, out);
            continue;
        }
        if (part != section.cells()) {
            out.fill(StateId::air);
        }
        decode_part(piece, part, out);
        written = true;
    }
    if (written && replace_missing_states(out)) {
        notes().add("The file is damaged: some cells name a block that its palette lacks. Stone stands in for them.");
    }
    return written ? Result::blocks : Result::air;
}

std::vector<CellBox> SchematicSource::columns(const CellBox& within) const {
    std::map<std::pair<int, int>, CellBox> by_place;
    for (const SchematicPiece& piece : schematic_.pieces) {
        CellBox footprint = piece.box.intersection(within);
        if (footprint.empty()) {
            continue;
        }
        footprint.max.y = footprint.min.y;
        for_each_section(footprint, [&](SectionPos section) {
            CellBox column = section.cells();
            column.min.y = piece.box.min.y;
            column.max.y = piece.box.max.y;
            CellBox& joined = by_place[{section.z, section.x}];
            joined = joined.joined(column);
        });
    }
    std::vector<CellBox> found;
    found.reserve(by_place.size());
    for (const auto& [place, column] : by_place) {
        found.push_back(column);
    }
    return found;
}

std::vector<Entity> SchematicSource::entities(const CellBox& within) const {
    std::vector<Entity> found;
    std::ranges::copy_if(schematic_.entities, std::back_inserter(found),
                         [&](const Entity& entity) { return within.contains(cell_of(entity.position)); });
    return found;
}

} // namespace mobwise
