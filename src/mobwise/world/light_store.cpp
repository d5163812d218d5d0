#include "mobwise/world/light_store.hpp"

#include "mobwise/world/light_shapes.hpp"
#include "mobwise/world/world.hpp"

#include <numeric>

namespace mobwise {
namespace {

constexpr SectionLight darkness;
constexpr int no_floor = 2 * limits::world.min.y;

/// Calls `visit(Cell)` with a cell of each column that the box reaches into.
template <typename Visit>
void for_each_column(const CellBox& box, Visit&& visit) {
    for_each_section({{box.min.x, 0, box.min.z}, {box.max.x, 0, box.max.z}},
                     [&](SectionPos position) { visit(position.corner()); });
}

} // namespace

LightColumn::LightColumn(const World& world, Cell cell)
    : corner_(SectionPos::of({cell.x, 0, cell.z}).corner()), lowest_(world.dimension().min_y - light_range - 1),
      highest_(world.dimension().max_y + light_range), sections_(slot(LightKind::block, highest_) + 1),
      charge_(world.budget(), sizeof(LightColumn) + sections_.size() * sizeof(void*)) {
    if (world.dimension().has_sky) {
        std::vector<std::uint8_t> places(sky_floors_.size());
        std::iota(places.begin(), places.end(), 0);
        survey(world, std::move(places), world.bounds().max.y);
    }
}

void LightColumn::survey(const World& world, std::vector<std::uint8_t> places, int top) {
    for (const std::uint8_t place : places) {
        sky_floors_[place] = no_floor;
    }
    const BlockRegistry& registry = world.registry();
    const auto section_at = [&](int y) { return world.section(SectionPos::of(corner_.above(y))); };
    const auto plane = [](const Section& section, int y) {
        return &section.blocks().states[index_in_section({0, y, 0})];
    };
    const auto is_empty = [](const Section& section, int y) {
        return !section.blocks().may_hold(Content::anything, y & 15, y & 15);
    };
    auto upper = section_at(top + 1);
    // The underside of the lowest block can seal off the air below it.
    for (int y = top; y >= world.bounds().min.y - 1 && !places.empty(); --y) {
        auto section = (y & 15) == 15 ? section_at(y) : upper;
        if (!is_empty(*section, y) || !is_empty(*upper, y + 1)) {
            std::erase_if(places, [&, here = plane(*section, y), above = plane(*upper, y + 1)](std::uint8_t place) {
                const BlockState& state = registry.state(here[place]);
                if (state.light_opacity == 0 && !is_sealed(registry, state, registry.state(above[place]), {0, 1, 0})) {
                    return false;
                }
                sky_floors_[place] = static_cast<std::int16_t>(y + 1);
                return true;
            });
        }
        upper = std::move(section);
    }
}

int LightColumn::resurvey(const World& world, const CellBox& changed) {
    const CellBox plane{corner_.above(changed.max.y), corner_ + Cell{15, changed.max.y, 15}};
    std::vector<std::uint8_t> places;
    changed.intersection(plane).for_each([&](Cell cell) {
        if (cell.y >= sky_floor(cell) - 1) {
            places.push_back(static_cast<std::uint8_t>(index_in_section(cell)));
        }
    });
    const auto before = sky_floors_;
    survey(world, places, changed.max.y);
    int lowest = changed.min.y;
    for (const std::uint8_t place : places) {
        if (sky_floors_[place] != before[place]) {
            lowest = std::min<int>({lowest, sky_floors_[place], before[place]});
        }
    }
    return lowest;
}

const SectionLight& LightColumn::store(LightKind kind, int y, std::unique_ptr<SectionLight> light) {
    const SectionLight* present = nullptr;
    if (!sections_[slot(kind, y)].compare_exchange_strong(present, light ? light.get() : &darkness,
                                                          std::memory_order_acq_rel)) {
        return *present;
    }
    if (!light) {
        return darkness;
    }
    charge_.add(sizeof(SectionLight));
    return *light.release();
}

void LightColumn::forget(LightKind kind, int low, int high) {
    for (std::size_t at = slot(kind, clamp(low)); at <= slot(kind, clamp(high)); at += 2) {
        const SectionLight* light = sections_[at].exchange(nullptr, std::memory_order_relaxed);
        if (light != nullptr && light != &darkness) {
            delete light;
            charge_.lower_to(charge_.bytes() - sizeof(SectionLight));
        }
    }
}

void LightColumn::forget() {
    forget(LightKind::sky, lowest_, highest_);
    forget(LightKind::block, lowest_, highest_);
}

std::shared_ptr<LightColumn> LightStore::find(Cell cell) {
    const std::scoped_lock lock(mutex_);
    const auto found = columns_.find(key(cell));
    return found != columns_.end() ? found->second : nullptr;
}

std::shared_ptr<LightColumn> LightStore::column(const World& world, Cell cell) {
    if (auto found = find(cell)) {
        return found;
    }
    world.budget()->enforce();
    auto made = std::make_shared<LightColumn>(world, cell);
    const std::scoped_lock lock(mutex_);
    return columns_.try_emplace(key(cell), std::move(made)).first->second;
}

bool LightStore::diverge(const CellBox& changed) {
    const std::size_t before = diverged_.size();
    for_each_column(changed.grown(light_range), [&](Cell cell) { diverged_.insert(key(cell)); });
    return diverged_.size() != before;
}

void LightStore::spoil(const World& world, const CellBox& changed) {
    int sky_low = changed.min.y;
    if (world.dimension().has_sky) {
        for_each_column(changed, [&](Cell cell) {
            // Without the old floors there is no telling how far down the edit's shadow fell.
            const auto column = find(cell);
            sky_low = std::min(sky_low, column ? column->resurvey(world, changed) : no_floor);
        });
    }
    const CellBox reached = changed.grown(light_range);
    for_each_column(reached, [&](Cell cell) {
        if (const auto column = find(cell)) {
            column->forget(LightKind::sky, sky_low - light_range, reached.max.y);
            column->forget(LightKind::block, reached.min.y, reached.max.y);
        }
    });
}

void LightStore::drop_around(const CellBox& changed) {
    const std::scoped_lock lock(mutex_);
    for_each_column(changed.grown(light_range), [&](Cell cell) { columns_.erase(key(cell)); });
}

void LightStore::forget() {
    const std::scoped_lock lock(mutex_);
    for (const auto& [place, column] : columns_) {
        column->forget();
    }
}

void LightStore::shed(const MemoryBudget& budget) {
    const std::scoped_lock lock(mutex_);
    std::erase_if(columns_,
                  [&](const auto& entry) { return entry.second.use_count() == 1 && budget.wants_more_back(); });
}

} // namespace mobwise
