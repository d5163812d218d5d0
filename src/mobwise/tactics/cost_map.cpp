#include "mobwise/tactics/cost_map.hpp"

#include <bit>
#include <cstring>
#include <utility>

namespace mobwise::tactics {

void CostMap::start(const Field& field, const FloodRequest& request) {
    if (labels_.size() == field.cell_count() && count_ < labels_.size() / 16) {
        for (const int cell : cells()) {
            labels_[cell] = -1;
        }
    } else {
        labels_.resize(field.cell_count());
        std::memset(labels_.data(), 0xFF, labels_.size() * sizeof(int));
    }
    if (order_.size() < labels_.size()) {
        order_.resize(labels_.size());
        // NOLINTNEXTLINE(modernize-avoid-c-arrays)
        bucket_store_ = std::make_unique_for_overwrite<int[]>(ring * order_.size());
        for (std::size_t bucket = 0; bucket < ring; ++bucket) {
            buckets_[bucket] = &bucket_store_[bucket * order_.size()];
        }
    }
    stride_ = field.stride();
    costs_ = field.costs(request.gait).data();
    is_open_ = field.openings(request.gait);
    for (const int cell : request.blocked_cells) {
        is_open_[cell] = 0;
    }
    is_open_[request.seed] = 0;
    labels_[request.seed] = 0;
    order_[0] = buckets_[0][0] = request.seed;
    count_ = 1;
    waiting_ = {1};
}

/// Returns a bit for each cost that was paid.
unsigned CostMap::pass(const FloodRequest& request, int level, std::span<const int> frontier) {
    // Copies, since a store of a byte would make the compiler read each member again.
    const std::ptrdiff_t stride = stride_;
    const int seed = request.seed;
    const std::uint8_t halts_on = request.halts_on;
    const std::uint8_t* const marks = request.marks.data();
    std::uint8_t* const is_open = is_open_.data();
    int* const first = order_.data() + count_;
    int* last = first;
    // No branch depends on the terrain, which a processor could not predict.
    const auto meet = [&](std::ptrdiff_t cell) {
        *last = static_cast<int>(cell);
        last += std::exchange(is_open[cell], 0);
    };
    for (const std::ptrdiff_t cell : frontier) {
        if (halts_on == 0 || (marks[cell] & halts_on) == 0 || cell == seed) {
            meet(cell - stride);
            meet(cell + 1);
            meet(cell + stride);
            meet(cell - 1);
        }
    }
    // A cell that is too dear now stays so, since the level only rises.
    if (const int room = request.limit - level; room < dearest_step) {
        last = std::remove_if(first, last, [&](int cell) { return costs_[cell] > room; });
    }
    unsigned paid = 0;
    for (const int cell : std::span(first, last)) {
        const int cost = costs_[cell];
        labels_[cell] = level + cost;
        const unsigned bucket = static_cast<unsigned>(level + cost) % ring;
        buckets_[bucket][waiting_[bucket]++] = cell;
        paid |= 1U << cost;
    }
    count_ += last - first;
    return paid;
}

std::size_t CostMap::first_ending(const FloodRequest& request, std::size_t from) const {
    while (from < count_ && (request.marks[order_[from]] & request.ends_on) == 0) {
        ++from;
    }
    return from;
}

void CostMap::take_back(std::size_t from) {
    for (const int cell : cells().subspan(from)) {
        --waiting_[labels_[cell] % ring];
        labels_[cell] = -1;
        is_open_[cell] = 1;
    }
    count_ = from;
}

bool CostMap::fill(const Field& field, const FloodRequest& request) {
    start(field, request);
    const bool can_enter_seed = costs_[request.seed] > 0;
    unsigned pending = 0;
    for (int level = 0; can_enter_seed && level < request.limit;) {
        // The order within a pass changes no label, so it is kept only where it shows.
        const auto frontier = std::span(buckets_[level % ring], waiting_[level % ring]);
        if (request.limit != unlimited) {
            std::ranges::sort(frontier);
        }
        const std::size_t before = count_;
        const unsigned paid = pass(request, level, frontier);
        if (request.ends_on != 0 && first_ending(request, before) < count_) {
            take_back(before);
            std::ranges::sort(frontier);
            pass(request, level, frontier);
            take_back(first_ending(request, before) + 1);
            return true;
        }
        pending |= paid;
        // The game looks only at the labels of this pass, and so forgets cells from earlier ones.
        const unsigned choices = request.flood == Flood::game ? paid : pending;
        if (choices == 0) {
            break;
        }
        const int rise = std::countr_zero(choices);
        pending = pending >> rise & ~1U;
        for (const int next = level + rise; level < next; ++level) {
            waiting_[level % ring] = 0;
        }
    }
    return false;
}

} // namespace mobwise::tactics
