#include "mobwise/analysis/snags/snags.hpp"

#include "mobwise/navigation/mob_name.hpp"
#include "mobwise/requests/finding_keys.hpp"
#include "mobwise/requests/mob_profile.hpp"
#include "mobwise/requests/operation.hpp"
#include "mobwise/requests/places.hpp"
#include "mobwise/requests/world_keys.hpp"

namespace mobwise {
namespace {

constexpr std::size_t most_listed = 10'000;

void run(Value request, Context& context, JsonWriter& answer) {
    const RequestedWorld place = read_world(request, context);
    const Value state = request["state"];
    const Value name = request["mob"];
    MobKind kind = name ? *read_mob_profile(name, state, context).kind : read_mob_kind(name, state, "zombie");
    SnagsQuery query{.threads = context.threads, .progress = context.progress};
    if (const Value from = request["from"]) {
        query.start = read_mob(kind, from, state, *place.world, context).situation;
    }
    kind.traveller = read_traveller(kind, state);
    if (const Value within = request["within"]) {
        within.allow_keys({"from", "to"});
        query.within = read_box(within);
    }
    const Snags snags = find_snags(place.world, kind, query);

    answer.field("mob", name_in_words(kind));
    answer.field("message", snags.message);
    answer.field("complete", snags.is_complete);
    answer.field("steps", snags.steps);
    answer.field("walked", snags.walked);
    answer.field("count", snags.sites.size());
    answer.key("snags").list(std::span(snags.sites).first(std::min(snags.sites.size(), most_listed)),
                             [&](const SnagSite& site) {
                                 answer.object([&] {
                                     write_snag(site.first, place.world->registry(), answer);
                                     answer.field("steps", site.steps);
                                 });
                             });
    write_warnings(place, answer);
}

} // namespace

Operation snags_operation() {
    return {"snags", keys_of({world_keys, mob_keys}, {"within"}), run};
}

} // namespace mobwise
