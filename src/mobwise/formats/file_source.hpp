#pragma once

#include "mobwise/core/limits.hpp"
#include "mobwise/formats/entity.hpp"
#include "mobwise/formats/file_notes.hpp"
#include "mobwise/world/section_source.hpp"

namespace mobwise {

/// The box stretched up and down as far as any world goes: entities may be above or below a dimension's blocks.
constexpr CellBox at_every_height(const CellBox& box) {
    return {{box.min.x, limits::world.min.y, box.min.z}, {box.max.x, limits::world.max.y, box.max.z}};
}

/// The blocks and entities of a file. Reading here fills no world's cache, which suits a scan. Safe from any thread.
class FileSource : public SectionSource {
public:
    /// Boxes that do not overlap and hold all there is: a world's regions, or a schematic's one box.
    virtual std::vector<CellBox> areas() const = 0;
    /// The stored 16 x 16 columns that meet the box, whole, each as tall as it may have blocks.
    virtual std::vector<CellBox> columns(const CellBox& within) const = 0;
    /// Those whose cell is in the box, each vehicle before its passengers. A world reads only the chunks there.
    virtual std::vector<Entity> entities(const CellBox& within) const = 0;

    FileNotes& notes() const { return notes_; }

private:
    mutable FileNotes notes_;
};

} // namespace mobwise
