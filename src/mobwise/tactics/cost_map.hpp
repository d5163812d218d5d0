#pragma once

#include "mobwise/tactics/battle.hpp"

#include <limits>

namespace mobwise::tactics {

/// What a flood needs to know of a cell, as bits.
namespace mark {
inline constexpr std::uint8_t controlled = 1;
inline constexpr std::uint8_t in_striking_range = 2;
inline constexpr std::uint8_t mover = 4;
} // namespace mark

inline constexpr int unlimited = std::numeric_limits<int>::max();

struct FloodRequest {
    Gait gait = Gait::foot;
    Flood flood = Flood::game;
    int seed = 0;
    /// With a limit, the cells come in the game's label order.
    int limit = unlimited;
    std::span<const int> blocked_cells;
    /// For each cell; needed only with one of the two below.
    std::span<const std::uint8_t> marks;
    /// Cells with one of these marks get a label but lead no further, unless they are the seed.
    std::uint8_t halts_on = 0;
    /// The flood ends when it labels a cell with one of these marks.
    std::uint8_t ends_on = 0;
};

/// The cost of reaching each cell from a seed. Reuse one, and filling it allocates nothing.
class CostMap {
public:
    /// Returns whether it ended on a marked cell, which is then the last of `cells`.
    bool fill(const Field& field, const FloodRequest& request);

    bool has(int cell) const { return labels_[cell] >= 0; }
    /// -1 if it has none.
    int label(int cell) const { return labels_[cell]; }
    /// Those with a label, the seed first.
    std::span<const int> cells() const { return std::span(order_).first(count_); }

private:
    static constexpr int ring = dearest_step + 1;

    void start(const Field& field, const FloodRequest& request);
    unsigned pass(const FloodRequest& request, int level, std::span<const int> frontier);
    std::size_t first_ending(const FloodRequest& request, std::size_t from) const;
    void take_back(std::size_t from);

    int stride_ = 0;
    const std::uint8_t* costs_ = nullptr; ///< the field's, during a fill
    std::vector<std::uint8_t> is_open_;   ///< can be entered, and not yet met
    std::vector<int> labels_;
    std::vector<int> order_;
    std::size_t count_ = 0;
    /// The cells that wait with each label, by its remainder.
    std::array<int*, ring> buckets_{};
    /// Room for the worst case, most of which is never touched.
    std::unique_ptr<int[]> bucket_store_; // NOLINT(modernize-avoid-c-arrays)
    std::array<std::size_t, ring> waiting_{};
};

} // namespace mobwise::tactics
