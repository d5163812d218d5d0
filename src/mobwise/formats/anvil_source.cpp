#include "mobwise/formats/anvil_source.hpp"

#include "mobwise/formats/damage.hpp"
#include "mobwise/formats/entity_reader.hpp"
#include "mobwise/formats/nbt_values.hpp"
#include "mobwise/formats/neighbour_states.hpp"

namespace mobwise {
namespace {

constexpr int region_side = 512;

/// With its folder, since those of terrain and of entities use the same names.
std::string short_name(const std::filesystem::path& path) {
    return nbt::printable_id((path.parent_path().filename() / path.filename()).string());
}

} // namespace

AnvilSource::AnvilSource(Files files, int min_y, int max_y, StateUpgrader upgrader,
                         std::shared_ptr<MemoryBudget> budget)
    : files_(std::move(files)), min_y_(min_y), max_y_(max_y), upgrader_(std::move(upgrader)),
      budget_(std::move(budget)) {
    for (const auto& [region, path] : files_.terrain) {
        bounds_ = bounds_.joined(box_of(region, region_side));
    }
}

CellBox AnvilSource::box_of(ColumnPos place, int side) const {
    return {{place.x * side, min_y_, place.z * side}, {(place.x + 1) * side - 1, max_y_, (place.z + 1) * side - 1}};
}

std::vector<CellBox> AnvilSource::areas() const {
    std::vector<CellBox> boxes;
    boxes.reserve(files_.terrain.size());
    for (const auto& [region, path] : files_.terrain) {
        boxes.push_back(box_of(region, region_side));
    }
    return boxes;
}

std::vector<ColumnPos> AnvilSource::listed_chunks(ColumnPos region, const std::filesystem::path& path,
                                                  const CellBox& within) const {
    try {
        std::vector<ColumnPos> chunks = RegionFile(path).chunks(region);
        std::erase_if(chunks,
                      [&](ColumnPos place) { return box_of(place, section_side).intersection(within).empty(); });
        return chunks;
    } catch (const Damage& damage) {
        notes().add(fmt::format("The file {} is left out: {}.", short_name(path), damage.what()));
        return {};
    }
}

RegionPaths AnvilSource::regions_meeting(const CellBox& box) const {
    RegionPaths found;
    for (auto each = files_.terrain.lower_bound({box.min.x >> 9, INT32_MIN});
         each != files_.terrain.end() && each->first.x <= box.max.x >> 9; ++each) {
        if (!box_of(each->first, region_side).intersection(box).empty()) {
            found.insert(*each);
        }
    }
    return found;
}

std::vector<CellBox> AnvilSource::columns(const CellBox& within) const {
    std::vector<CellBox> boxes;
    for (const auto& [region, path] : regions_meeting(within)) {
        for (const ColumnPos place : listed_chunks(region, path, within)) {
            boxes.push_back(box_of(place, section_side));
        }
    }
    return boxes;
}

void AnvilSource::note_damage(ColumnPos place, const std::filesystem::path& path, std::string_view clause) const {
    notes().add(fmt::format("Chunk {},{} (from x {}, z {}) of {} is damaged: {}. The rest is read.", place.x, place.z,
                            place.x * section_side, place.z * section_side, short_name(path), clause));
}

std::shared_ptr<const Chunk> AnvilSource::load(ColumnPos place, const std::filesystem::path& path) const {
    try {
        auto bytes = RegionFile(path).read(place);
        if (!bytes) {
            return nullptr;
        }
        const ChunkOutline outline(bytes->span());
        if (!outline.is_finished) {
            return nullptr;
        }
        auto loaded = std::make_shared<const Chunk>(std::move(*bytes), outline, upgrader_, budget_);
        note_contents(place, *loaded);
        return loaded;
    } catch (const Damage& damage) {
        note_damage(place, path, damage.what());
        return nullptr;
    }
}

void AnvilSource::note_contents(ColumnPos place, const Chunk& loaded) const {
    if (loaded.reaches_outside(min_y_ >> 4, max_y_ >> 4)) {
        notes().add(fmt::format("Some chunks have blocks outside the dimension's heights, {} to {}, and those are left "
                                "out; check the dimension.",
                                min_y_, max_y_));
    }
    const std::vector<UnknownBlock> unknown = loaded.count_unknown();
    if (unknown.empty()) {
        return;
    }
    const std::scoped_lock lock(mutex_);
    if (auto& counted = counted_[place.region()]; !counted[place.slot()]) {
        counted.set(place.slot());
        for (const UnknownBlock& block : unknown) {
            notes().add(block);
        }
    }
}

std::shared_ptr<const Chunk> AnvilSource::chunk(ColumnPos place) const {
    const auto file = files_.terrain.find(place.region());
    if (file == files_.terrain.end()) {
        return nullptr;
    }
    {
        const std::scoped_lock lock(mutex_);
        if (const auto found = recent_.find(place); found != recent_.end()) {
            found->second.last_use = ++clock_;
            return found->second.chunk;
        }
    }
    // Loading holds no lock, so two threads may both load a chunk. The first to finish wins.
    auto loaded = load(place, file->second);
    const std::scoped_lock lock(mutex_);
    const auto [entry, added] = recent_.try_emplace(place, Recent{loaded, ++clock_});
    recent_bytes_ += added && loaded ? loaded->bytes() : 0;
    loaded = entry->second.chunk;
    forget_oldest();
    return loaded;
}

void AnvilSource::forget_oldest() const {
    // Enough for three rows of a region, so that a scan reads no neighbour twice, unless memory is short.
    constexpr std::size_t most_chunks = 128;
    while (recent_.size() > most_chunks || (recent_.size() > 1 && recent_bytes_ > budget_->cap() / 8)) {
        const auto oldest =
            std::ranges::min_element(recent_, {}, [](const auto& each) { return each.second.last_use; });
        recent_bytes_ -= oldest->second.chunk ? oldest->second.chunk->bytes() : 0;
        recent_.erase(oldest);
    }
}

SectionSource::Result AnvilSource::read_stored(const Chunk* from, SectionPos section, SectionStates& out) const {
    if (from == nullptr) {
        return Result::unloaded;
    }
    if (!from->read(section.y, out)) {
        return Result::air;
    }
    if (replace_missing_states(out)) {
        const ColumnPos place{section.x, section.z};
        note_damage(place, files_.terrain.at(place.region()), "stone stands in for blocks that its palette lacks");
    }
    return Result::blocks;
}

SectionSource::Result AnvilSource::read(SectionPos section, SectionStates& out) const {
    const auto own = chunk({section.x, section.z});
    const Result result = read_stored(own.get(), section, out);
    if (result == Result::blocks && own->needs_rebuilding()) {
        rebuild_from_neighbours(section, out, [this](SectionPos other, SectionStates& states) {
            return read_stored(chunk({other.x, other.z}).get(), other, states);
        });
    }
    return result;
}

void AnvilSource::add_entities(ColumnPos region, const std::filesystem::path& path, const CellBox& within,
                               std::vector<Entity>& out) const {
    const auto add_from = [&](const std::filesystem::path& file, const auto& read_into) {
        for (const ColumnPos place : listed_chunks(region, file, within)) {
            try {
                std::vector<Entity> found;
                read_into(place, found);
                std::ranges::copy_if(found, std::back_inserter(out),
                                     [&](const Entity& entity) { return within.contains(cell_of(entity.position)); });
            } catch (const Damage& damage) {
                note_damage(place, file, damage.what());
            }
        }
    };
    // Chunks that no one has visited since 1.17 keep their entities with their blocks.
    add_from(path, [&](ColumnPos place, std::vector<Entity>& found) {
        if (const auto terrain = chunk(place)) {
            read_entities(terrain->entities(), {}, found);
        }
    });
    const std::filesystem::path own_file = files_.entity_folder / fmt::format("r.{}.{}.mca", region.x, region.z);
    if (std::error_code ignored; !files_.entity_folder.empty() && std::filesystem::exists(own_file, ignored)) {
        add_from(own_file, [&](ColumnPos place, std::vector<Entity>& found) {
            if (const auto bytes = RegionFile(own_file).read(place)) {
                read_entities(ChunkOutline(bytes->span()).entities, {}, found);
            }
        });
    }
}

std::vector<Entity> AnvilSource::entities(const CellBox& within) const {
    std::vector<Entity> found;
    for (const auto& [region, path] : regions_meeting(within)) {
        add_entities(region, path, within, found);
    }
    return found;
}

} // namespace mobwise
