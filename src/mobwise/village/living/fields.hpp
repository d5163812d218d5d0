// Farmland and crops (docs/rules/villages.md, "Crops and items").
#pragma once

#include "mobwise/core/random.hpp"
#include "mobwise/village/block_finder.hpp"
#include "mobwise/village/villager_life.hpp"
#include "mobwise/world/box_source.hpp"

#include <set>

namespace mobwise {

struct Crop {
    StateId seedling; ///< each age is the state after the one before
    int ripe_age;
    Produce produce;
    Produce seed;
};

class Fields {
public:
    explicit Fields(const BlockRegistry& registry);

    /// Null for any other block.
    const Crop* crop_of(StateId state) const;
    bool is_ripe(StateId state) const;
    /// `seed` must be something that can be planted.
    StateId seedling_of(Produce seed) const { return std::ranges::find(crops_, seed, &Crop::seed)->seedling; }

    /// The farmland in the box, good until the next call.
    std::span<const Cell> plots_in(Reader& reader, const CellBox& box);
    /// From now on, crops grow in the sections within two of the cell's.
    void tend_around(Reader& reader, Cell cell);
    /// Required after an edit that may add or remove farmland.
    void blocks_changed(Reader& reader, const CellBox& box);

    /// One tick's growth, as edits for the caller to make. Good until the next call.
    std::span<const FilledBox> grow(Reader& reader, JavaRandom& random);

private:
    void add_plots(Reader& reader, SectionPos section);
    bool grows_now(Reader& reader, Cell cell, JavaRandom& random) const;
    float growth_rate(Reader& reader, Cell cell) const;

    const Block& farmland_;
    std::array<Crop, 4> crops_;
    BlockFinder finder_;
    std::set<SectionPos> centres_;
    std::set<SectionPos> tended_;
    std::vector<Cell> plots_;
    std::size_t until_random_tick_ = 0; ///< plots, counted on from tick to tick
    std::vector<Cell> found_;
    std::vector<FilledBox> growth_;
};

} // namespace mobwise
