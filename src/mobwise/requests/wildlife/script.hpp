#pragma once

#include "mobwise/requests/wildlife/cast.hpp"

#include <map>

namespace mobwise {

/// The `events` of a wildlife scene: what its players and its world do, and when (docs/wildlife.md, "Events").
class WildScript {
public:
    WildScript(Value events, const WildCast& cast);

    /// Does what is due before the habitat's next step.
    void play(wildlife::Habitat& habitat);
    /// Sentences on events that could not happen, such as mounting a horse that had died.
    const std::vector<std::string>& skipped() const { return skipped_; }

private:
    struct Entry {
        std::int64_t last_tick; ///< it is done in each tick up to this
        std::function<void(wildlife::Habitat&)> act;
    };

    std::multimap<std::int64_t, Entry> to_come_; ///< by tick, and then as listed
    std::vector<Entry> going_;
    std::vector<std::string> skipped_;
};

} // namespace mobwise
