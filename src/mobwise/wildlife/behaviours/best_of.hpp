#pragma once

namespace mobwise::wildlife {

/// The best by `score(spot)` of so many results of `pick()`, which may give nothing.
template <typename Pick, typename Score>
auto best_of(int tries, Pick&& pick, Score&& score) {
    decltype(pick()) best;
    double highest = 0;
    for (int count = 0; count < tries; ++count) {
        if (const auto spot = pick()) {
            if (const double value = score(*spot); !best || value > highest) {
                best = spot;
                highest = value;
            }
        }
    }
    return best;
}

} // namespace mobwise::wildlife
