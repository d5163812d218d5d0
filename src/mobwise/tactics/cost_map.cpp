#include "mobwise/tactics/cost_map.hpp"

#include <bit>

namespace mobwise::tactics {

/// Returns a bit for each cost that was paid.
unsigned CostMap::pass(const FloodRequest& request, int level, std::span<const int> frontier) {
    const auto room = static_cast<unsigned>(std::min(request.limit - level, dearest_step));
    const int stride = stride_;
    const int seed = request.seed;
    const std::uint8_t halts_on = request.halts_on;
    int* const labels = labels_.data();
    int* const first = order_.data() + count_;
    int* last = first;
    // The pass has no branch that depends on the terrain, which a processor could not predict.
    const auto visit = [&](int cell) {
        const int toll = labels[cell];
        const auto opens = static_cast<int>(static_cast<unsigned>(toll) + room < room);
        labels[cell] = toll ^ -opens; // its cost less one: no longer open, and labelled below
        *last = cell;
        last += opens;
    };
    for (const int cell : frontier) {
        if (halts_on == 0 || (request.marks[cell] & halts_on) == 0 || cell == seed) {
            visit(cell - stride);
            visit(cell + 1);
            visit(cell + stride);
            visit(cell - 1);
        }
    }
    unsigned paid = 0;
    for (const int cell : std::span(first, last)) {
        const int cost = labels[cell] + 1;
        labels[cell] = level + cost;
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

void CostMap::take_back(std::size_t from, int level) {
    for (const int cell : cells().subspan(from)) {
        --waiting_[labels_[cell] % ring];
        labels_[cell] = level - labels_[cell];
    }
    count_ = from;
}

bool CostMap::fill(const Field& field, const FloodRequest& request) {
    stride_ = field.stride();
    labels_ = field.tolls(request.gait);
    if (order_.size() < labels_.size()) {
        order_.resize(labels_.size());
        // NOLINTNEXTLINE(modernize-avoid-c-arrays)
        bucket_store_ = std::make_unique_for_overwrite<int[]>(ring * order_.size());
        for (std::size_t bucket = 0; bucket < ring; ++bucket) {
            buckets_[bucket] = &bucket_store_[bucket * order_.size()];
        }
    }
    const bool can_enter_seed = labels_[request.seed] != Field::impassable;
    for (const int cell : request.blocked_cells) {
        labels_[cell] = Field::impassable;
    }
    labels_[request.seed] = 0;
    order_[0] = buckets_[0][0] = request.seed;
    count_ = 1;
    waiting_ = {1};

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
            take_back(before, level);
            std::ranges::sort(frontier);
            pass(request, level, frontier);
            take_back(first_ending(request, before) + 1, level);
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
