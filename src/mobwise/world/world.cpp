#include "mobwise/world/world.hpp"

#include "mobwise/core/error.hpp"
#include "mobwise/core/packed_cell.hpp"
#include "mobwise/world/box_source.hpp"
#include "mobwise/world/light_shapes.hpp"
#include "mobwise/world/shifted_source.hpp"

#include <cstring>
#include <utility>

namespace mobwise {
namespace {

std::uint64_t fresh_revision() {
    static std::atomic<std::uint64_t> latest = 0;
    return latest.fetch_add(1, std::memory_order_relaxed) + 1;
}

CellBox buildable(const Dimension& dimension) {
    return {{limits::world.min.x, dimension.min_y, limits::world.min.z},
            {limits::world.max.x, dimension.max_y, limits::world.max.z}};
}

constexpr std::size_t plane_cells = section_cells / section_side;

bool is_uniform(const StateId* states, std::size_t count) {
    return std::memcmp(states, states + 1, (count - 1) * sizeof(StateId)) == 0;
}

using Plane = std::span<const StateId, plane_cells>;

/// Joins the bits of a plane's states. Terrain comes in runs, so four cells that repeat the last four are skipped.
template <typename BitsOf>
std::uint8_t join(Plane states, BitsOf bits_of) {
    if (is_uniform(states.data(), plane_cells)) {
        return bits_of(states[0]);
    }
    unsigned found = 0;
    std::uint64_t previous = ~std::uint64_t{0};
#pragma GCC unroll 4
    for (std::size_t first = 0; first < plane_cells; first += 4) {
        std::uint64_t four = 0;
        std::memcpy(&four, &states[first], sizeof four);
        if (std::exchange(previous, four) != four) {
            found |= static_cast<unsigned>(bits_of(states[first]) | bits_of(states[first + 1]) |
                                           bits_of(states[first + 2]) | bits_of(states[first + 3]));
        }
    }
    return static_cast<std::uint8_t>(found);
}

} // namespace

struct World::Shared {
    Shared(const BlockRegistry& registry, const std::shared_ptr<MemoryBudget>& budget)
        : air(std::make_shared<SectionBlocks>(budget)), contents(registry.states().size(), unknown) {
        air->states.fill(StateId::air);
        air->planes.fill(0);
    }

    /// Worked out on first use: a file holds a few hundred of the registry's states.
    std::uint8_t content(const BlockRegistry& registry, StateId id) const {
        if (known_content(id) == unknown) {
            std::atomic_ref(contents[static_cast<std::size_t>(id)])
                .store(content_of(registry, id), std::memory_order_relaxed);
        }
        return known_content(id);
    }

    std::uint8_t known_content(StateId id) const {
        return std::atomic_ref(contents[static_cast<std::size_t>(id)]).load(std::memory_order_relaxed);
    }

    void summarise(const BlockRegistry& registry, SectionBlocks& blocks) const {
        for (std::size_t plane = 0; plane < section_side; ++plane) {
            const Plane states(&blocks.states[plane * plane_cells], plane_cells);
            std::uint8_t found = join(states, [&](StateId id) { return known_content(id); });
            if ((found & unknown) != 0) {
                found = join(states, [&](StateId id) { return content(registry, id); });
            }
            blocks.planes[plane] = found;
        }
    }

    /// A bit that no `Content` has.
    static constexpr std::uint8_t unknown = 0x80;

    std::shared_ptr<SectionBlocks> air;
    mutable std::vector<std::uint8_t> contents;
};

std::size_t World::SectionHash::operator()(SectionPos position) const noexcept {
    return PackedCell::spread({position.x, position.y, position.z});
}

World::World(std::shared_ptr<const SectionSource> source, Dimension dimension, std::shared_ptr<MemoryBudget> budget,
             const BlockRegistry& registry)
    : registry_(registry), dimension_(dimension),
      budget_(budget ? std::move(budget) : std::make_shared<MemoryBudget>()),
      shared_(std::make_shared<Shared>(registry, budget_)),
      source_(source ? std::move(source) : std::make_shared<BoxSource>()),
      bounds_(source_->bounds().intersection(buildable(dimension))), revision_(fresh_revision()) {
    budget_->enrol(*this);
}

World::World(std::shared_ptr<const SectionSource> source, std::shared_ptr<const World> base, Dimension dimension)
    : registry_(base->registry_), dimension_(dimension), budget_(base->budget_), shared_(base->shared_),
      source_(std::move(source)), base_(std::move(base)),
      bounds_(source_ ? source_->bounds().intersection(buildable(dimension)) : base_->bounds_),
      revision_(fresh_revision()) {
    ++base_->views_;
    budget_->enrol(*this);
}

World::~World() {
    budget_->withdraw(*this);
    if (base_) {
        --base_->views_;
    }
}

std::shared_ptr<World> World::view(std::shared_ptr<const World> base) {
    const Dimension dimension = base->dimension_;
    return view(std::move(base), {}, dimension);
}

std::shared_ptr<World> World::view(std::shared_ptr<const World> base, Cell origin, Dimension dimension) {
    const bool borrows = origin == Cell{} && dimension == base->dimension_;
    auto source = borrows ? nullptr : std::make_shared<ShiftedSource>(*base, origin);
    return std::shared_ptr<World>(new World(std::move(source), std::move(base), dimension));
}

StateId World::block(Cell cell) const {
    return bounds_.contains(cell) ? fetch(SectionPos::of(cell))->blocks().states[index_in_section(cell)] : StateId::air;
}

std::shared_ptr<const Section> World::section(SectionPos position) const {
    return fetch(position);
}

std::shared_ptr<LightColumn> World::light_column(Cell cell) const {
    return source_ || light_.has_diverged(cell) ? light_.column(*this, cell) : base_->light_column(cell);
}

std::shared_ptr<Section> World::fetch(SectionPos position) const {
    if (!source_ && !diverged_.contains(position)) {
        return base_->fetch(position);
    }
    {
        const std::scoped_lock lock(mutex_);
        if (const auto found = sections_.find(position); found != sections_.end()) {
            found->second.last_use = ++clock_;
            return found->second.section;
        }
    }
    budget_->enforce();
    // Loading holds no lock, so two threads may both load a section. The first to finish wins.
    auto loaded = load(position);
    const std::scoped_lock lock(mutex_);
    return sections_.try_emplace(position, Entry{std::move(loaded), ++clock_}).first->second.section;
}

std::shared_ptr<Section> World::load(SectionPos position) const {
    if (!source_) {
        const auto borrowed = base_->fetch(position);
        return std::make_shared<Section>(borrowed->blocks_, borrowed->loaded_, budget_);
    }
    const CellBox inside = position.cells().intersection(buildable(dimension_));
    if (inside.empty()) {
        return std::make_shared<Section>(shared_->air, true, budget_);
    }
    auto blocks = std::make_shared<SectionBlocks>(budget_);
    const SectionSource::Result result = source_->read(position, blocks->states);
    if (result != SectionSource::Result::blocks) {
        return std::make_shared<Section>(shared_->air, result == SectionSource::Result::air, budget_);
    }
    if (inside != position.cells()) {
        position.cells().for_each([&](Cell cell) {
            if (!inside.contains(cell)) {
                blocks->states[index_in_section(cell)] = StateId::air;
            }
        });
    }
    if (blocks->states[0] == StateId::air && is_uniform(blocks->states.data(), section_cells)) {
        return std::make_shared<Section>(shared_->air, true, budget_);
    }
    shared_->summarise(registry_, *blocks);
    return std::make_shared<Section>(std::move(blocks), true, budget_);
}

void World::require_editable(StateId greatest) const {
    if (views_ > 0) {
        fail("This world cannot be edited while it has views; edit a view, or let the views go first.");
    }
    registry_.require(greatest);
}

void World::spoil_around(const CellBox& changed) {
    edition_ = fresh_revision();
    // Another world's thread may shed this one's sections at any time, hence the locks.
    for_each_section(changed.grown(LayerKey::farthest_read), [&](SectionPos position) {
        const std::scoped_lock lock(mutex_);
        if (!source_ && diverged_.insert(position).second) {
            revision_ = fresh_revision();
        } else if (const auto found = sections_.find(position); found != sections_.end()) {
            found->second.section->spoil(position, changed);
        }
    });
}

/// Calls `write(SectionPos, SectionBlocks&)` for each section that changes.
template <typename Write>
void World::edit(const CellBox& changed, bool relight, Write&& write) {
    check_room_for(changed);
    bounds_ = bounds_.joined(changed);
    spoil_around(changed);
    for_each_section(changed, [&](SectionPos position) {
        const auto section = fetch(position);
        SectionBlocks& blocks = own_blocks(*section);
        blocks.edition = edition_;
        write(position, blocks);
    });
    if (relight) {
        if (!source_ && light_.diverge(changed)) {
            revision_ = fresh_revision();
        }
        light_.spoil(*this, changed);
    }
}

void World::fill(const CellBox& box, StateId state) {
    require_editable(state);
    const CellBox changed = box.intersection(buildable(dimension_));
    if (changed.empty()) {
        return;
    }
    edit(changed, changes_light(changed, state), [&](SectionPos position, SectionBlocks& blocks) {
        fill_section(position, {changed, state}, blocks.states);
        const CellBox part = changed.intersection(position.cells());
        for (int y = part.min.y; y <= part.max.y; ++y) {
            blocks.planes[static_cast<std::size_t>(y & 15)] |= shared_->content(registry_, state);
        }
    });
}

void World::paste(const CellBox& box, std::span<const StateId> states) {
    if (box.volume() != static_cast<double>(states.size())) {
        fail("The box has {} cells, but there are {} blocks; give one for each cell.", box.volume(), states.size());
    }
    require_editable(states.empty() ? StateId::air : std::ranges::max(states));
    const CellBox changed = box.intersection(buildable(dimension_));
    if (changed.empty()) {
        return;
    }
    edit(changed, true, [&](SectionPos position, SectionBlocks& blocks) {
        const CellBox part = changed.intersection(position.cells());
        CellBox{part.min, {part.min.x, part.max.y, part.max.z}}.for_each([&](Cell row) {
            std::copy_n(&states[index_in_box(box, row)], part.size().x, &blocks.states[index_in_section(row)]);
        });
        shared_->summarise(registry_, blocks);
    });
}

void World::unload(SectionPos position) {
    require_editable();
    if (!sections_of(buildable(dimension_)).contains({position.x, position.y, position.z})) {
        return;
    }
    spoil_around(position.cells());
    last_unload_ = edition_;
    revision_ = fresh_revision();
    if (source_) {
        bounds_ = bounds_.joined(source_->bounds().intersection(buildable(dimension_)));
    } else {
        light_.diverge(position.cells());
    }
    light_.drop_around(position.cells());
    const std::scoped_lock lock(mutex_);
    if (const auto dropped = sections_.extract(position)) {
        edited_sections_ -= dropped.mapped().section->edited_ ? 1 : 0;
    }
}

std::vector<SectionPos> World::edited_sections() const {
    std::vector<SectionPos> positions;
    const std::scoped_lock lock(mutex_);
    for (const auto& [position, entry] : sections_) {
        if (entry.section->edited_) {
            positions.push_back(position);
        }
    }
    std::ranges::sort(positions);
    return positions;
}

bool World::changes_light(const CellBox& box, StateId state) const {
    // Comparing is worth it only for a door or the like: a larger edit costs about as much as its light.
    constexpr double most_compared = 8;
    bool changes = box.volume() > most_compared;
    if (!changes) {
        box.for_each([&](Cell cell) {
            changes = changes || !are_alike_to_light(registry_.state(block(cell)), registry_.state(state));
        });
    }
    return changes;
}

SectionBlocks& World::own_blocks(Section& section) {
    if (!section.edited_) {
        auto copy = std::make_shared<SectionBlocks>(budget_);
        copy->states = section.blocks_->states;
        copy->planes = section.blocks_->planes;
        const std::scoped_lock lock(mutex_);
        section.blocks_ = std::move(copy);
        section.edited_ = true;
        section.loaded_ = true;
        ++edited_sections_;
        revision_ = fresh_revision();
    }
    return *section.blocks_;
}

void World::check_room_for(const CellBox& box) const {
    const std::size_t room = budget_->cap() / sizeof(SectionBlocks);
    double wanted = sections_of(box).volume();
    if (wanted <= static_cast<double>(room) &&
        wanted + static_cast<double>(edited_sections_) > static_cast<double>(room)) {
        const std::scoped_lock lock(mutex_);
        for_each_section(box, [&](SectionPos position) {
            const auto found = sections_.find(position);
            wanted -= found != sections_.end() && found->second.section->edited_ ? 1 : 0;
        });
    }
    if (wanted + static_cast<double>(edited_sections_) > static_cast<double>(room)) {
        fail("These edits need more than the memory cap of {} MB; edit less, or raise the cap.", budget_->cap() >> 20);
    }
}

void World::forget_derived() {
    light_.forget();
    const std::scoped_lock lock(mutex_);
    for (auto& [position, entry] : sections_) {
        entry.section->forget_layers();
    }
}

void World::shed() const {
    const std::scoped_lock lock(mutex_);
    // New references are made only under the lock, so a section with no other holder stays so.
    std::vector<std::pair<std::uint64_t, SectionPos>> idle;
    for (const auto& [position, entry] : sections_) {
        if (entry.section.use_count() == 1) {
            idle.emplace_back(entry.last_use, position);
        }
    }
    std::ranges::sort(idle);
    for (const auto& [last_use, position] : idle) {
        if (!budget_->wants_more_back()) {
            break;
        }
        std::shared_ptr<Section>& section = sections_.at(position).section;
        if (section->edited_) {
            section = std::make_shared<Section>(section->blocks_, true, budget_);
            section->edited_ = true;
        } else {
            sections_.erase(position);
        }
    }
    light_.shed(*budget_);
}

} // namespace mobwise
