// `poi_claim` and `breed_bed`.
#include "mobwise/requests/operation.hpp"
#include "mobwise/requests/site_keys.hpp"
#include "mobwise/requests/world_keys.hpp"

namespace mobwise {
namespace {

struct Search {
    Search(Value request, Context& context)
        : place(read_world(request, context)), mob(read_villager(request, *place.world, context)),
          sites(read_sites(request, *place.world, mob.situation.position, context)),
          seeker{*place.world, mob.traveller, mob.situation, read_profession(request["profession"]),
                 mob.kind->form.baby} {}

    RequestedWorld place;
    RequestedMob mob;
    std::vector<farm::Site> sites;
    farm::Seeker seeker;
};

void claim(Value request, Context& context, JsonWriter& answer) {
    const auto kind = static_cast<farm::SiteKind>(request["kind"].choice({"bed", "job", "bell"}));
    Search search(request, context);
    const farm::Look look = farm::look_at(context.searcher, search.seeker, search.seeker.wanted(search.sites, kind));
    answer.field("batch", look.batch);
    answer.field("claim", look.claim != nullptr ? std::optional(look.claim->at) : std::nullopt);
    write_warnings(search.place, answer);
}

void test_beds(Value request, Context& context, JsonWriter& answer) {
    Search search(request, context);
    std::vector<Cell> beds;
    for (const farm::Site* bed : search.seeker.wanted(search.sites, farm::SiteKind::bed)) {
        if (farm::bed_test(context.searcher, search.seeker, bed->at).reached()) {
            beds.push_back(bed->at);
        }
    }
    std::ranges::sort(beds);
    answer.field("beds", beds);
    write_warnings(search.place, answer);
}

} // namespace

Operation poi_claim_operation() {
    return {"poi_claim", keys_of({world_keys, mob_keys}, {"kind", "profession", "taken"}), claim};
}

Operation breed_bed_operation() {
    return {"breed_bed", keys_of({world_keys, mob_keys}, {"taken"}), test_beds};
}

} // namespace mobwise
