#include "mobwise/village/living/fields.hpp"

#include "mobwise/world/light.hpp"

namespace mobwise {
namespace {

int states_after(StateId first, StateId state) {
    return static_cast<int>(state) - static_cast<int>(first);
}

/// In a host's own registry that lacks one of these blocks, nothing is farmland or a crop.
const Block& farm_block(const BlockRegistry& registry, std::string_view name) {
    static constexpr Block absent{.first_state = StateId{UINT16_MAX}, .state_count = 1};
    constexpr std::array<std::string_view, 5> needed{"farmland", "wheat", "potatoes", "carrots", "beetroots"};
    const auto is_there = [&](std::string_view each) { return registry.find_block(each) != nullptr; };
    return std::ranges::all_of(needed, is_there) ? *registry.find_block(name) : absent;
}

Crop crop_named(const BlockRegistry& registry, std::string_view name, Produce produce, Produce seed) {
    const Block& block = farm_block(registry, name);
    return {block.first_state, block.state_count - 1, produce, seed};
}

} // namespace

Fields::Fields(const BlockRegistry& registry)
    : farmland_(farm_block(registry, "farmland")),
      crops_{crop_named(registry, "wheat", Produce::wheat, Produce::wheat_seeds),
             crop_named(registry, "potatoes", Produce::potato, Produce::potato),
             crop_named(registry, "carrots", Produce::carrot, Produce::carrot),
             crop_named(registry, "beetroots", Produce::beetroot, Produce::beetroot_seeds)},
      finder_([blocks = registry.blocks(), farmland = &farmland_](const BlockState& state) {
          return &blocks[state.block] == farmland;
      }) {}

const Crop* Fields::crop_of(StateId state) const {
    const auto* const found = std::ranges::find_if(crops_, [&](const Crop& crop) {
        return state >= crop.seedling && states_after(crop.seedling, state) <= crop.ripe_age;
    });
    return found == crops_.end() ? nullptr : found;
}

bool Fields::is_ripe(StateId state) const {
    const Crop* crop = crop_of(state);
    return crop != nullptr && states_after(crop->seedling, state) == crop->ripe_age;
}

std::span<const Cell> Fields::plots_in(Reader& reader, const CellBox& box) {
    finder_.find(reader, box, found_);
    return found_;
}

void Fields::add_plots(Reader& reader, SectionPos section) {
    std::ranges::copy(plots_in(reader, section.cells()), std::back_inserter(plots_));
}

void Fields::tend_around(Reader& reader, Cell cell) {
    const SectionPos centre = SectionPos::of(cell);
    if (!centres_.insert(centre).second) {
        return;
    }
    for_each_section(centre.cells().grown(2 * section_side), [&](SectionPos section) {
        if (tended_.insert(section).second) {
            add_plots(reader, section);
        }
    });
}

void Fields::blocks_changed(Reader& reader, const CellBox& box) {
    finder_.forget(box);
    plots_.clear();
    for (const SectionPos section : tended_) {
        add_plots(reader, section);
    }
}

float Fields::growth_rate(Reader& reader, Cell cell) const {
    const Crop* crop = crop_of(reader.id(cell));
    const auto is_alike = [&](int x, int z) { return crop_of(reader.id(cell + Cell{x, 0, z})) == crop; };
    float rate = 1;
    CellBox{cell - Cell{1, 1, 1}, cell + Cell{1, -1, 1}}.for_each([&](Cell plot) {
        if (const StateId state = reader.id(plot); &reader.registry().block(state) == &farmland_) {
            const float score = state == farmland_.first_state ? 1 : 3;
            rate += plot == cell.below() ? score : score / 4;
        }
    });
    const bool is_crowded = ((is_alike(1, 0) || is_alike(-1, 0)) && (is_alike(0, 1) || is_alike(0, -1))) ||
                            is_alike(1, 1) || is_alike(1, -1) || is_alike(-1, 1) || is_alike(-1, -1);
    return is_crowded ? rate / 2 : rate;
}

bool Fields::grows_now(Reader& reader, Cell cell, JavaRandom& random) const {
    constexpr int least_light = 9;
    const Crop* crop = crop_of(reader.id(cell));
    if (crop == nullptr || is_ripe(reader.id(cell)) ||
        (crop->produce == Produce::beetroot && random.next_int(3) == 0)) {
        return false;
    }
    const auto odds = static_cast<int>(25 / growth_rate(reader, cell)) + 1;
    return random.next_int(odds) == 0 && brightness(reader, cell.above(), 0) >= least_light;
}

std::span<const FilledBox> Fields::grow(Reader& reader, JavaRandom& random) {
    constexpr double chance = 3.0 / section_cells;
    growth_.clear();
    // Drawing the gaps between the plots that get a random tick costs nothing for the others.
    for (; until_random_tick_ <= plots_.size() && !plots_.empty();
         until_random_tick_ += 1 + static_cast<std::size_t>(std::log1p(-random.next_double()) / std::log1p(-chance))) {
        if (until_random_tick_ == 0) {
            continue;
        }
        if (const Cell cell = plots_[until_random_tick_ - 1].above(); grows_now(reader, cell, random)) {
            growth_.push_back({{cell, cell}, static_cast<StateId>(static_cast<int>(reader.id(cell)) + 1)});
        }
    }
    until_random_tick_ -= plots_.size();
    return growth_;
}

} // namespace mobwise
