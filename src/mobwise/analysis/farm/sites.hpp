// Beds, job sites and bells, and how a villager claims one (docs/rules/farms.md, "Sites" and "Claiming").
#pragma once

#include "mobwise/analysis/farm/block_roles.hpp"
#include "mobwise/navigation/searcher.hpp"

namespace mobwise::farm {

enum class SiteKind : std::uint8_t { bed, job, bell };

/// Blocks from a villager's cell.
inline constexpr int site_range = 48;
/// The sites that one look tests.
inline constexpr std::size_t sites_a_look = 5;

struct Site {
    Cell at; ///< of a bed, its head
    SiteKind kind = SiteKind::bed;
    std::string_view profession; ///< of a job site
    bool occupied = false;       ///< a bed's property
    int tickets = 1;             ///< left
};

/// Every site in the box, with all its tickets. Throws an `Error` past `limits::farm_sites`.
std::vector<Site> find_sites(const World& world, const BlockRoles& roles, const CellBox& box);

/// "none", "nitwit" and those that have a job site.
std::vector<std::string_view> profession_names();

/// A villager that is looking for a site.
struct Seeker {
    const World& world;
    const Traveller& traveller;
    Situation situation;
    std::string_view profession = "none";
    bool baby = false;

    /// The free sites in range that it would take, the nearest first.
    std::vector<Site*> wanted(std::span<Site> sites, SiteKind kind) const;
};

struct Look {
    std::vector<Cell> batch; ///< sorted
    Site* claim = nullptr;
    int visited = 0; ///< nodes
};

/// One look, at the first five of `wanted`. It takes no ticket.
Look look_at(Searcher& searcher, const Seeker& seeker, std::span<Site* const> wanted);

/// The path by which a parent tests a bed for its baby. The bed counts if that is marked reached.
Path bed_test(Searcher& searcher, const Seeker& parent, Cell bed);

} // namespace mobwise::farm
