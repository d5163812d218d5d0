#include "mobwise/navigation/search/targets.hpp"

#include "mobwise/core/error.hpp"
#include "mobwise/core/text.hpp"

#include <bit>

namespace mobwise::search {
namespace {

/// Puts items in the order in which a Java hash table of that many buckets would list them.
template <typename Item, typename Hash>
void arrange(std::vector<Item>& items, std::size_t buckets, Hash&& hash) {
    const auto bucket = [&](const Item& item) {
        const std::uint32_t bits = hash(item);
        return (bits ^ bits >> 16) % buckets;
    };
    // An insertion sort is stable and allocates nothing.
    for (auto next = items.begin(); next != items.end(); ++next) {
        std::rotate(std::ranges::upper_bound(items.begin(), next, bucket(*next), {}, bucket), next, next + 1);
    }
}

std::size_t count_nodes(Nodes nodes, NodeId end) {
    std::size_t count = 0;
    for (; end != 0; end = nodes[end].parent) {
        ++count;
    }
    return count;
}

} // namespace

void Targets::reset(std::span<const Cell> cells, int reach, NodePool& pool) {
    const auto make = [&](Cell cell) {
        return Target{cell, pool.is_windowed() ? cell : pool.at(PackedCell(cell)).cell.cell()};
    };
    reach_ = reach;
    loose_reach_ = static_cast<float>(reach) * 1.001f;
    first_ = make(cells.front());
    others_.clear();
    for (auto cell = cells.begin() + 1; cell != cells.end(); ++cell) {
        const auto twin =
            std::find_if(cells.begin(), cell, [&](Cell other) { return node_key(other) == node_key(*cell); });
        if (twin == cell) {
            others_.push_back(make(*cell));
        } else if (*twin != *cell) {
            fail("The game cannot tell the targets {} and {} apart, and fails on them; ask for one at a time.",
                 to_string(*twin), to_string(*cell));
        }
    }
    has_others_ = !others_.empty();
}

bool Targets::is_reached_from(Cell cell) const {
    const auto is_reached = [&](const Target& target) { return manhattan_distance(cell, target.position) <= reach_; };
    return is_reached(first_) || std::ranges::any_of(others_, is_reached);
}

Targets::Choice Targets::choose(Nodes nodes, const Cell* arrival) {
    if (!has_others_) {
        return {first_.requested, first_.nearest};
    }
    std::vector<Target>& all = others_;
    all.insert(all.begin(), first_);

    // Ties go to the first target in the order of the hash tables that the game passes them through.
    const auto key = [](const Target& target) { return node_key(target.position); };
    arrange(all, 16, [](const Target& target) {
        const Cell cell = target.requested;
        return static_cast<std::uint32_t>(cell.x) + 31 * static_cast<std::uint32_t>(cell.y) +
               961 * static_cast<std::uint32_t>(cell.z);
    });
    arrange(all, 16, key);
    if (arrival != nullptr) {
        const std::size_t buckets = std::bit_ceil((all.size() * 4 + 2) / 3);
        std::erase_if(all,
                      [&](const Target& target) { return manhattan_distance(*arrival, target.position) > reach_; });
        arrange(all, buckets, key);
    }
    const Target& best = *std::ranges::min_element(all, {}, [&](const Target& target) {
        const int left = manhattan_distance(nodes[target.nearest].cell.cell(), target.requested);
        return std::pair(arrival != nullptr ? 0 : left, count_nodes(nodes, target.nearest));
    });
    return {best.requested, best.nearest};
}

} // namespace mobwise::search
