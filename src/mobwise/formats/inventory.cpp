#include "mobwise/formats/inventory.hpp"

#include "mobwise/core/error.hpp"
#include "mobwise/core/thread_pool.hpp"

#include <cstring>

namespace mobwise {
namespace {

using Counts = std::map<std::string, std::uint64_t>;

/// One thread's share of the counting.
struct Census {
    explicit Census(const BlockRegistry& blocks) : registry(&blocks), cells_by_state(blocks.states().size()) {}

    void add(SectionPos section, const SectionStates& states) {
        const bool may_widen = occupied.intersection(section.cells()) != section.cells();
        for (std::size_t row = 0; row < section_cells; row += section_side) {
            const StateId* first = &states[row];
            const bool is_uniform = std::memcmp(first, first + 1, (section_side - 1) * sizeof(StateId)) == 0;
            if (is_uniform) {
                cells_by_state[static_cast<std::size_t>(*first)] += section_side;
            } else {
                for (const StateId state : std::span(first, section_side)) {
                    ++cells_by_state[static_cast<std::size_t>(state)];
                }
            }
            if (may_widen && !(is_uniform && is_air(*first))) {
                widen(section.corner() + offset_in_section(row), first);
            }
        }
    }

    bool is_air(StateId state) const { return registry->state(state).is(Trait::air); }

    void widen(Cell start, const StateId* row) {
        int low = 0;
        int high = section_side - 1;
        while (low <= high && is_air(row[low])) {
            ++low;
        }
        while (low <= high && is_air(row[high])) {
            --high;
        }
        occupied = occupied.joined({start + Cell{low, 0, 0}, start + Cell{high, 0, 0}});
    }

    const BlockRegistry* registry;
    std::vector<std::uint64_t> cells_by_state;
    CellBox occupied;
    std::size_t chunks = 0;
};

std::vector<Tally> commonest_first(const Counts& counts) {
    std::vector<Tally> tallies;
    tallies.reserve(counts.size());
    for (const auto& [name, count] : counts) {
        tallies.push_back({name, count});
    }
    std::ranges::sort(
        tallies, [](const Tally& a, const Tally& b) { return std::tie(b.count, a.name) < std::tie(a.count, b.name); });
    return tallies;
}

Inventory sum_of(std::span<const Census> shares) {
    Inventory total;
    Counts by_block;
    for (const Census& share : shares) {
        total.occupied = total.occupied.joined(share.occupied);
        total.chunks += share.chunks;
        for (std::size_t index = 0; index < share.cells_by_state.size(); ++index) {
            const auto state = static_cast<StateId>(index);
            if (const std::uint64_t count = share.cells_by_state[index]; count > 0 && !share.is_air(state)) {
                by_block[std::string(share.registry->block(state).name)] += count;
                total.non_air += count;
            }
        }
    }
    total.blocks = commonest_first(by_block);
    return total;
}

void count_column(const FileSource& source, const CellBox& column, Census& census) {
    bool is_loaded = true;
    SectionStates states;
    for_each_section(column, [&](SectionPos section) {
        const auto result = is_loaded ? source.read(section, states) : SectionSource::Result::unloaded;
        is_loaded = result != SectionSource::Result::unloaded;
        if (result == SectionSource::Result::blocks) {
            census.add(section, states);
        }
    });
    census.chunks += is_loaded ? 1 : 0;
}

} // namespace

Inventory take_inventory(const WorldFile& file, const InventoryOptions& options) {
    const FileSource& source = *file.source;
    ThreadPool pool(options.threads);
    std::vector<Census> shares(pool.size(), Census(file.world->registry()));
    Counts entities;
    std::vector<Entity> listed;
    const auto take = [&](std::vector<Entity> found) {
        for (Entity& entity : found) {
            ++entities[entity.id];
            if (listed.size() < limits::listed_entities && options.lists(entity)) {
                listed.push_back(std::move(entity));
            }
        }
    };

    const std::vector<CellBox> areas = source.areas();
    for (std::size_t area = 0; area < areas.size(); ++area) {
        const std::vector<CellBox> columns = source.columns(areas[area]);
        std::vector<std::vector<Entity>> by_column(columns.size());
        std::atomic<std::size_t> done = 0;
        const auto visit = [&](std::size_t worker, std::size_t index) {
            count_column(source, columns[index], shares[worker]);
            if (!file.is_schematic) {
                by_column[index] = source.entities(at_every_height(columns[index]));
            }
            const double share = static_cast<double>(++done) / static_cast<double>(columns.size());
            if (worker == 0) {
                options.progress(static_cast<double>(area) + share, static_cast<double>(areas.size()));
            }
        };
        pool.run(columns.size(), 1, [&](std::size_t worker, std::size_t first, std::size_t end) {
            for (std::size_t index = first; index < end; ++index) {
                visit(worker, index);
            }
        });
        std::ranges::for_each(by_column, take);
    }
    if (file.is_schematic) {
        take(file.entities());
    }
    Inventory total = sum_of(shares);
    total.entities = commonest_first(entities);
    total.listed = std::move(listed);
    return total;
}

Inventory take_inventory(const World& world, const InventoryOptions& options) {
    const double sections = sections_of(world.bounds()).volume();
    if (sections * section_cells > limits::schematic_cells) {
        fail("This world spans more than {} cells, too many to count; make its boxes smaller.",
             limits::schematic_cells);
    }
    Census census(world.registry());
    double done = 0;
    for_each_section(world.bounds(), [&](SectionPos position) {
        if (const auto section = world.section(position); section->blocks().may_hold(Content::anything)) {
            census.add(position, section->blocks().states);
        }
        options.progress(++done, sections);
    });
    return sum_of({&census, 1});
}

} // namespace mobwise
