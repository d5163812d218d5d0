#include "mobwise/core/body_index.hpp"

#include <numeric>

namespace mobwise {

void BodyIndex::build() {
    unsigned side = 1;
    while (std::size_t{side} * side < added_.size()) {
        side *= 2;
    }
    mask_ = side - 1;
    const auto place = [side](const Entry& entry) {
        return (column(entry.at.z) & (side - 1)) * side + (column(entry.at.x) & (side - 1));
    };

    // A counting sort. Counts stand two places on, so that filling leaves each start where it belongs.
    starts_.assign(std::size_t{side} * side + 2, 0);
    for (const Entry& entry : added_) {
        ++starts_[place(entry) + 2];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    sorted_.resize(added_.size());
    for (const Entry& entry : added_) {
        sorted_[starts_[place(entry) + 1]++] = entry;
    }
}

} // namespace mobwise
