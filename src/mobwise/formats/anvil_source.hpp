#pragma once

#include "mobwise/formats/chunk.hpp"
#include "mobwise/formats/file_source.hpp"

#include <bitset>

namespace mobwise {

/// Region files by their place.
using RegionPaths = std::map<ColumnPos, std::filesystem::path>;

/// One dimension of a world. A chunk is read on first use; one that is damaged is noted and counts as absent.
class AnvilSource final : public FileSource {
public:
    struct Files {
        RegionPaths terrain;
        /// Where the regions of entities are, under the same names; empty if there is no such folder.
        std::filesystem::path entity_folder;
    };

    AnvilSource(Files files, int min_y, int max_y, StateUpgrader upgrader, std::shared_ptr<MemoryBudget> budget);

    Result read(SectionPos section, SectionStates& out) const override;
    CellBox bounds() const override { return bounds_; }
    std::vector<CellBox> areas() const override;
    std::vector<CellBox> columns(const CellBox& within) const override;
    std::vector<Entity> entities(const CellBox& within) const override;

private:
    struct Recent {
        std::shared_ptr<const Chunk> chunk;
        std::uint64_t last_use = 0;
    };

    CellBox box_of(ColumnPos place, int side) const;
    RegionPaths regions_meeting(const CellBox& box) const;
    /// The chunks of the region's file that meet the box.
    std::vector<ColumnPos> listed_chunks(ColumnPos region, const std::filesystem::path& path,
                                         const CellBox& within) const;
    void note_damage(ColumnPos place, const std::filesystem::path& path, std::string_view clause) const;

    /// Null if it is absent, unfinished or damaged.
    std::shared_ptr<const Chunk> chunk(ColumnPos place) const;
    std::shared_ptr<const Chunk> load(ColumnPos place, const std::filesystem::path& path) const;
    void note_contents(ColumnPos place, const Chunk& loaded) const;
    void forget_oldest() const;
    Result read_stored(const Chunk* from, SectionPos section, SectionStates& out) const;
    void add_entities(ColumnPos region, const std::filesystem::path& path, const CellBox& within,
                      std::vector<Entity>& out) const;

    Files files_;
    int min_y_;
    int max_y_;
    CellBox bounds_;
    StateUpgrader upgrader_;
    std::shared_ptr<MemoryBudget> budget_;

    mutable std::mutex mutex_;
    mutable std::map<ColumnPos, Recent> recent_;
    mutable std::size_t recent_bytes_ = 0;
    mutable std::uint64_t clock_ = 0;
    /// By region, the chunks whose unknown blocks are in the notes.
    mutable std::map<ColumnPos, std::bitset<region_chunks>> counted_;
};

} // namespace mobwise
