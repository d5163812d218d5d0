#include "mobwise/analysis/farm/sites.hpp"

#include "mobwise/analysis/farm/limits.hpp"
#include "mobwise/core/error.hpp"

namespace mobwise::farm {
namespace {

constexpr int bell_tickets = 32;
constexpr int bell_reach = 6;

} // namespace

std::vector<Site> find_sites(const World& world, const BlockRoles& roles, const CellBox& box) {
    const BlockRegistry& registry = world.registry();
    std::vector<Site> sites;
    scan_blocks(world, box, Content::anything, [&](Cell cell, StateId id) {
        const BlockState& state = registry.state(id);
        const BlockRole& role = roles[state];
        if (state.is(Trait::bed) && registry.property(id, "part") == "head") {
            sites.push_back({.at = cell, .occupied = registry.property(id, "occupied") == "true"});
        } else if (!role.profession.empty()) {
            sites.push_back({cell, SiteKind::job, role.profession});
        } else if (role.is_bell) {
            sites.push_back({.at = cell, .kind = SiteKind::bell, .tickets = bell_tickets});
        }
        if (sites.size() > limits::farm_sites) {
            fail("There are more than {} beds, job sites and bells; look at a smaller part.", limits::farm_sites);
        }
    });
    return sites;
}

std::vector<std::string_view> profession_names() {
    std::vector<std::string_view> names{"none", "nitwit"};
    for (const BlockRole& role : block_roles()) {
        if (!role.profession.empty() && std::ranges::find(names, role.profession) == names.end()) {
            names.push_back(role.profession);
        }
    }
    return names;
}

std::vector<Site*> Seeker::wanted(std::span<Site> sites, SiteKind kind) const {
    std::vector<Site*> found;
    if (baby && kind != SiteKind::bed) {
        return found;
    }
    const Cell own = cell_of(situation.position);
    const bool takes_any = kind != SiteKind::job || profession == "none";
    for (Site& site : sites) {
        if (site.kind == kind && site.tickets > 0 && distance_squared(site.at, own) <= site_range * site_range &&
            (takes_any || site.profession == profession)) {
            found.push_back(&site);
        }
    }
    std::ranges::sort(found, {},
                      [&](const Site* site) { return std::pair(distance_squared(site->at, own), site->at); });
    return found;
}

Look look_at(Searcher& searcher, const Seeker& seeker, std::span<Site* const> wanted) {
    const auto nearest = wanted.first(std::min(wanted.size(), sites_a_look));
    Look look;
    for (const Site* site : nearest) {
        // An occupied bed still uses up one of the five places.
        if (!site->occupied) {
            look.batch.push_back(site->at);
        }
    }
    if (look.batch.empty()) {
        return look;
    }
    std::ranges::sort(look.batch);
    const int reach = nearest.front()->kind == SiteKind::bell ? bell_reach : 1;
    const Path path = searcher.find(seeker.world, seeker.traveller, seeker.situation,
                                    {.targets = look.batch, .reach = reach, .aim = PathRequest::Aim::exact});
    look.visited = path.visited;
    if (path.reached()) {
        look.claim = *std::ranges::find(nearest, path.target, &Site::at);
    }
    return look;
}

Path bed_test(Searcher& searcher, const Seeker& parent, Cell bed) {
    return searcher.find(parent.world, parent.traveller, parent.situation, {.targets = {&bed, 1}});
}

} // namespace mobwise::farm
