// Picks out the steps that are worth walking.
#pragma once

#include "mobwise/navigation/step_map.hpp"

#include <vector>

namespace mobwise {

struct DoubtfulStep {
    Cell from;
    Cell to;
    /// Equal for two steps whose surroundings are the same to a body.
    std::uint64_t likeness;
};

/// For one thread.
class StepSurvey {
public:
    /// The world must outlive it. `skips_fences` leaves out the tops of fences and walls.
    StepSurvey(const World& world, const Traveller& traveller, bool skips_fences);

    StepMap& map() { return map_; }

    /// Adds the doubtful ones among the steps from the cells of the box, and returns the number of all.
    std::size_t survey(const CellBox& cells, std::vector<DoubtfulStep>& doubtful);

    /// The nodes to walk for a step. One that ends over a hole goes on if it can: a mob stops short of its last node.
    std::vector<Cell> route_of(const DoubtfulStep& step);

private:
    /// What a block is to a body. All others are told apart by state.
    static constexpr std::uint32_t nothing = 1;
    static constexpr std::uint32_t plain_cube = 2;

    std::uint32_t feel_of(Cell cell);
    bool is_worth_leaving(Cell node);
    std::optional<std::uint64_t> likeness_if_doubtful(Cell from, Cell to);

    const World& world_;
    Traveller traveller_;
    bool skips_fences_;
    StepMap map_;
    std::vector<std::uint32_t> feels_; ///< by state; 0 until it is needed
};

} // namespace mobwise
