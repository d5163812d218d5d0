#pragma once

#include "mobwise/requests/simulation/simulation.hpp"

namespace mobwise {

/// The simulations that a session's latest requests left off, so that the next can go on without a replay. A seed has
/// one result, so losing one costs only time.
class PausedSimulations {
public:
    static std::shared_ptr<const PausedSimulations> of(Context& context);

    /// Equal for requests that differ only in their worlds, timed edits and the ticks that they report.
    static std::string key_of(Value request);

    /// The one that has come farthest without passing the tick; null if there is none.
    std::unique_ptr<Simulation> take(const std::string& key, const RequestedWorld& place, std::int64_t tick) const;
    void put(std::string key, std::unique_ptr<Simulation> simulation) const;

private:
    struct Entry {
        std::string key;
        std::unique_ptr<Simulation> simulation;
    };

    mutable std::mutex mutex_;
    mutable std::vector<Entry> entries_; ///< the oldest first
};

} // namespace mobwise
