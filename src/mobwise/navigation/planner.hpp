// What a mob remembers from one search to the next (docs/rules/navigation.md, "The request").
#pragma once

#include "mobwise/navigation/mob_kind.hpp"
#include "mobwise/navigation/searcher.hpp"

namespace mobwise {

class Planner {
public:
    enum class Result : std::uint8_t {
        none,     ///< `out.outcome` says why
        reused,   ///< the path being followed serves; `out` is untouched
        searched, ///< `out` holds a new path
    };

    /// `following` says that the mob has an unfinished path. A search leaves its mark on `traveller.costs`, as in the
    /// game: water stays free to an amphibious mob.
    Result plan(Searcher& searcher, const World& world, Traveller& traveller, const Situation& situation,
                const PathRequest& request, bool following, Path& out);

    /// Of the latest search, whether or not its path was followed.
    std::optional<Cell> target() const { return target_; }
    int reach() const { return reach_; }

private:
    std::optional<Cell> target_;
    int reach_ = 0;
};

/// Whether a first passenger hands its path requests to its mount, which then searches as itself.
bool steers(const MobKind& rider, bool mount_has_ai);

/// The costs that a mob looks up outside a search, as when it judges a stroll target. `steered` may be null.
const Costs& costs_read_by(const Traveller& rider, const Traveller* steered);

/// Lifts the nodes that lie in cauldrons. The game does this each time that a path is handed over to be followed.
void trim_for_cauldrons(Reader& reader, Path& path);

} // namespace mobwise
