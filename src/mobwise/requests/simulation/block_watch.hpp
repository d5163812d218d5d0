#pragma once

#include "mobwise/requests/json/value.hpp"
#include "mobwise/requests/json/writer.hpp"
#include "mobwise/world/world.hpp"

#include <map>

namespace mobwise {

/// Notes how the blocks of a box come to differ from those that a simulation began with.
class BlockWatch {
public:
    /// `box` is a request's `{"from", "to"}`. `now` is a view of `before`, and both must outlive this.
    BlockWatch(Value box, const World& before, const World& now);

    void note(std::int64_t tick);
    /// A list of `{"tick", "at", "block"}`.
    void write(JsonWriter& out) const;

private:
    struct Change {
        std::int64_t tick;
        Cell at;
        StateId state;
    };

    void note_section(SectionPos position, std::int64_t tick);

    CellBox box_;
    const World& before_;
    const World& now_;
    std::uint64_t edition_ = 0;
    /// The sections that have changed, as they were last seen.
    std::map<SectionPos, SectionStates> seen_;
    std::vector<Change> changes_;
};

} // namespace mobwise
