// Lets mobs go in a build one at a time, with all the others standing still as bait.
#pragma once

#include "mobwise/analysis/farm/build.hpp"
#include "mobwise/mobs/crowd.hpp"

namespace mobwise::farm {

/// No trial changes a block or meets another trial's mob, so they run side by side.
class Trials {
public:
    /// Called after each tick, with the events of that tick. Returns whether to go on.
    using Watch = std::function<bool(const Mob& mob, int tick, std::span<const Event> events)>;

    /// The build must outlive it.
    explicit Trials(const Build& build);

    /// The calling thread's, outside `each`.
    Workspace& work() { return ready(0); }

    /// Calls the job for each index below `count`, on the build's threads. It makes up `share` of all the progress.
    void each(std::size_t count, double share, const std::function<void(Workspace&, std::size_t index)>& job);

    /// Runs the mob with its own goals, and a seed made from the build's and `number`, until it is far under the
    /// blocks. Returns the ticks that it ran: none for a rider, or a kind whose movement is not modelled.
    int run(Workspace& work, const Occupant& occupant, std::size_t number, int most_ticks, const Watch& watch) const;

    /// Takes the build's mobs, where they now are, as the bait. Call it once, before `run`.
    void set_bait();

private:
    Workspace& ready(std::size_t worker);

    const Build& build_;
    Crowd bait_;
    const Neighbours* neighbours_ = nullptr;
    ThreadPool pool_;
    std::vector<std::unique_ptr<Workspace>> workspaces_;
    ProgressMeter meter_;
};

bool can_move(const Occupant& mob);

bool has_event(std::span<const Event> events, std::string_view what);

/// At most `most` of the items, evenly spread, in their order.
template <typename Item>
std::vector<Item> even_sample(const std::vector<Item>& items, std::size_t most) {
    std::vector<Item> sample;
    const std::size_t count = std::min(items.size(), most);
    sample.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        sample.push_back(items[index * items.size() / count]);
    }
    return sample;
}

} // namespace mobwise::farm
