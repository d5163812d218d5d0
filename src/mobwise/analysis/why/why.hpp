// Why a mob falls short of its target, or goes the long way (docs/why.md).
#pragma once

#include "mobwise/analysis/snags/trial.hpp"

namespace mobwise {

namespace limits {
/// Blocks that one fix changes.
inline constexpr std::size_t fix_edits = 4;
/// Cells that are tried before it is left open whether there is a way.
inline constexpr int way_cells = 500'000;
} // namespace limits

struct BlockEdit {
    Cell at;
    StateId block = StateId::air;

    friend bool operator==(const BlockEdit&, const BlockEdit&) = default;
};

struct Finding {
    enum class Cause : std::uint8_t {
        none,    ///< the path arrives
        blocked, ///< at any range and budget
        budget,
        range,
        target_moved,
        cannot_search,
    };

    /// What a search may use up.
    struct Allowance {
        float range = 0; ///< blocks of path length
        int nodes = 0;   ///< its budget
    };

    struct Fix {
        std::vector<BlockEdit> edits;
        Path path; ///< that the same request gets once they are made
        std::string message;
    };

    struct Detour {
        double length = 0; ///< blocks, seen from above, like the next
        double direct = 0;
        std::vector<Culprit> blocks;
        std::string message;
    };

    Path path;
    Cause cause = Cause::none;
    std::string message;
    /// False if the effort ran out before a way was found or ruled out. The cause is then the limit that the game met.
    bool is_complete = true;

    /// What bars the way, forces the way round, or stops the body.
    std::vector<Culprit> blocks;
    std::optional<Fix> fix;

    Allowance has;
    /// For `budget` and `range`: enough to arrive, and the path that it then gets.
    std::optional<Allowance> needs;
    Path way;

    // For a path that arrives.
    std::optional<Detour> detour;
    std::optional<Snag> snag;
};

/// "blocked", "target_moved" and so on.
std::string_view name_of(Finding::Cause cause);

/// The request's generator and visit multiplier are taken from the mob. Throws an `Error` where `Searcher::find` does.
Finding explain_path(Searcher& searcher, const std::shared_ptr<const World>& world, const Subject& mob,
                     const PathRequest& request);

/// "The game moved the target from ... to ...", with its reason.
std::string on_moved_target(const World& world, Cell asked, Cell moved);

} // namespace mobwise
