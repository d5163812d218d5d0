// Who ends up with which site, when all begin with none (docs/rules/farms.md, "Claiming").
#include "mobwise/analysis/farm/inspection.hpp"

namespace mobwise::farm {
namespace {

/// A site that failed waits at most 400 ticks, in which there are about this many looks. Farther sites get no turn.
constexpr std::size_t looks_a_round = 13;
constexpr int rounds_a_minute = 3;

class Claims {
public:
    explicit Claims(Inspection& inspection) : inspection_(inspection), work_(inspection.trials.work()) {}

    /// The game leaves the order to chance. Here the nearest to a site goes first, as when a builder adds them one by
    /// one.
    void deal(SiteKind kind, std::optional<Cell> VillagerFinding::* held) {
        std::vector<std::tuple<bool, double, Villager*>> queue;
        for (Villager& villager : inspection_.villagers) {
            if (const auto sites = villager.*held ? std::vector<Site*>{} : wanted(villager, kind); !sites.empty()) {
                queue.emplace_back(villager.riding, (centre_of(sites[0]->at) - villager.at).length(), &villager);
            }
        }
        std::ranges::sort(queue);
        for (const auto& [riding, distance, villager] : queue) {
            if (Site* site = seek(*villager, kind)) {
                --site->tickets;
                villager->*held = site->at;
                if (kind == SiteKind::job && villager->pen.comes_within(sleeping_distance, site->at)) {
                    villager->profession = site->profession;
                }
            }
        }
    }

    /// A bed that is saved as occupied belongs to the villager that lies in it.
    void keep_sleepers() {
        for (Site& site : inspection_.sites) {
            for (Villager& villager : site.occupied ? std::span(inspection_.villagers) : std::span<Villager>{}) {
                if (site.tickets > 0 && cell_of(villager.at) == site.at) {
                    --site.tickets;
                    villager.bed = site.at;
                }
            }
        }
    }

    /// Adds up the looks that go on for ever, at the sites that are left free.
    void count_vain_looks(Villager& villager, SiteKind kind) {
        const std::vector<Site*> sites = wanted(villager, kind);
        look_round(inspection_.seeker(work_, villager, villager.at), sites, [&](const Look& look) {
            villager.claiming.searches += look.visited > 0 ? rounds_a_minute : 0;
            villager.claiming.nodes += rounds_a_minute * look.visited;
        });
    }

private:
    std::vector<Site*> wanted(const Villager& villager, SiteKind kind) {
        return inspection_.seeker(work_, villager, villager.at).wanted(inspection_.sites, kind);
    }

    template <typename Note>
    Site* look_round(const Seeker& seeker, std::span<Site* const> sites, Note&& note) {
        for (std::size_t made = 0; made < looks_a_round && made * sites_a_look < sites.size(); ++made) {
            const Look look = look_at(work_.searcher, seeker, sites.subspan(made * sites_a_look));
            note(look);
            if (look.claim != nullptr) {
                return look.claim;
            }
        }
        return nullptr;
    }

    /// From where it is, and then from as near as it can get to the nearest site.
    Site* seek(const Villager& villager, SiteKind kind) {
        const auto seek_from = [&](Vec3 position) {
            const Seeker seeker = inspection_.seeker(work_, villager, position);
            return look_round(seeker, seeker.wanted(inspection_.sites, kind), [](const Look&) {});
        };
        if (Site* site = seek_from(villager.at)) {
            return site;
        }
        const std::vector<Site*> sites = wanted(villager, kind);
        const Vec3 nearer = sites.empty() ? villager.at : villager.pen.nearest_to(centre_of(sites[0]->at)).feet;
        return nearer != villager.at ? seek_from(nearer) : nullptr;
    }

    Inspection& inspection_;
    Workspace& work_;
};

} // namespace

void claim_sites(Inspection& inspection) {
    Claims claims(inspection);
    claims.keep_sleepers();
    claims.deal(SiteKind::bed, &Villager::bed);
    claims.deal(SiteKind::bell, &Villager::bell);
    claims.deal(SiteKind::job, &Villager::job_site);
    bool has_lost_trade = false;
    for (Villager& villager : inspection.villagers) {
        if (!villager.job_site && !villager.mob->has_traded && villager.profession != "nitwit") {
            has_lost_trade = std::exchange(villager.profession, "none") != "none" || has_lost_trade;
        }
    }
    if (has_lost_trade) {
        claims.deal(SiteKind::job, &Villager::job_site);
    }
    for (Villager& villager : inspection.villagers) {
        for (const auto& [kind, held] : {std::pair(SiteKind::bed, villager.bed),
                                         {SiteKind::job, villager.job_site},
                                         {SiteKind::bell, villager.bell}}) {
            if (!held) {
                claims.count_vain_looks(villager, kind);
            }
        }
    }
}

} // namespace mobwise::farm
