#pragma once

#include "mobwise/world/reader.hpp"

namespace mobwise::bench {

/// A world whose lowest corner is 0,0,0, repeated on x and z. It must outlive this.
class Tiles final : public SectionSource {
public:
    Tiles(const World& tile, int side) : tile_(tile), size_(tile.bounds().size()), side_(side) {}

    Result read(SectionPos section, SectionStates& out) const override {
        const CellBox inside = section.cells().intersection(bounds());
        if (inside.empty()) {
            return Result::air;
        }
        out.fill(StateId::air);
        Reader reader(tile_);
        inside.for_each([&](Cell cell) {
            out[index_in_section(cell)] = reader.id(Cell{cell.x % size_.x, cell.y, cell.z % size_.z});
        });
        return Result::blocks;
    }

    CellBox bounds() const override { return {{}, {size_.x * side_ - 1, size_.y - 1, size_.z * side_ - 1}}; }

private:
    const World& tile_;
    Cell size_;
    int side_;
};

} // namespace mobwise::bench
