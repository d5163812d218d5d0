// Where a villager's summons puts an iron golem (docs/rules/farms.md, "A summons").
#pragma once

#include "mobwise/analysis/farm/block_roles.hpp"
#include "mobwise/core/random.hpp"
#include "mobwise/world/reader.hpp"

namespace mobwise::farm {

/// Blocks from the summoner's cell: to each side, and up and down.
inline constexpr int summons_spread = 8;
inline constexpr int summons_depth = 6;

/// What the search down one column comes to.
struct Landing {
    enum class Verdict : std::uint8_t {
        spawns,
        nothing,     ///< it met no floor at all
        passed_over, ///< it met only floors that it skips, or that something lies on
        poor_floor,  ///< the first floor has no full top
        obstructed,
    };

    Verdict verdict = Verdict::nothing;
    Cell cell;    ///< where the golem's feet would be
    Cell culprit; ///< the block to blame, for the last three
};

class Summons {
public:
    /// Both must outlive it.
    Summons(Reader& reader, const BlockRoles& roles) : reader_(reader), roles_(roles) {}

    /// Of the column through `middle`, for a summoner in that layer. Creatures in the way are not counted.
    Landing landing(Cell middle);

    /// The spawn cells of a summoner, by x and then z. A golem's box may not meet any of `bodies`.
    std::vector<Cell> cells(Vec3 summoner, std::span<const Box> bodies = {});

    /// One summons, with the game's draws from the world's generator, and no creature in the way.
    std::optional<Cell> attempt(Vec3 summoner, JavaRandom& random);

private:
    Landing judge(Cell cell);

    Reader& reader_;
    const BlockRoles& roles_;
};

Box golem_box(Cell cell);

/// That a summons succeeds, with so many spawn cells.
double summons_chance(std::size_t cells);

} // namespace mobwise::farm
