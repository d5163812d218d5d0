#include "mobwise/requests/mob_keys.hpp"
#include "mobwise/requests/operation.hpp"

namespace mobwise {
namespace {

std::vector<std::string_view> traits_of(const MobKind& kind) {
    const Traveller& traveller = kind.traveller;
    std::vector<std::string_view> traits;
    for (const auto& [name, has] : std::initializer_list<std::pair<std::string_view, bool>>{
             {"climbs_walls", kind.navigator == NavigatorKind::climbing},
             {"floats", traveller.floats},
             {"opens_doors", traveller.opens_doors},
             {"crosses_fences", traveller.crosses_fences},
             {"stands_on_lava", traveller.stands_on_lava},
             {"walks_on_powder_snow", traveller.walks_on_powder_snow},
             {"prefers_shallow_water", traveller.prefers_shallow_water},
             {"searches_on_land", traveller.searches_on_land},
             {"hops_on_pads", traveller.hops_on_pads},
             {"climbs_for_free", traveller.climbs_for_free},
             {"wades_when_pressed", traveller.wades_when_pressed},
             {"fire_immune", kind.fire_immune},
         }) {
        if (has) {
            traits.push_back(name);
        }
    }
    return traits;
}

void write_form(const MobKind& kind, JsonWriter& answer) {
    const Traveller& traveller = kind.traveller;
    answer.field("name", kind.name);
    answer.field("baby", kind.form.baby);
    answer.field("size", kind.form.size);
    answer.field("bound", kind.form.bound);
    answer.field("category", kind.category);
    answer.field("mode", name_of(traveller.mode));
    answer.field("width", traveller.width);
    answer.field("height", traveller.height);
    answer.field("step_height", traveller.step_height);
    answer.field("max_fall", traveller.max_fall);
    answer.field("follow_range", kind.follow_range);
    answer.field("path_length", traveller.path_length);
    answer.field("node_allowance", traveller.node_allowance);
    answer.field("max_health", kind.max_health);
    answer.field("traits", traits_of(kind));
    const Costs costs = search_costs(traveller, {});
    answer.key("costs").object([&] {
        for (std::size_t type = 0; type < node_type_count; ++type) {
            answer.field(name_of(static_cast<NodeType>(type)), costs.values[type]);
        }
    });
}

void run(Value request, Context& /*context*/, JsonWriter& answer) {
    const MobKind* only = request["mob"] ? &read_mob_kind(request["mob"], {}) : nullptr;
    answer.key("mobs").list(mob_kinds(), [&](const MobKind& kind) {
        if (only != nullptr ? kind.name == only->name : kind.form == MobForm{}) {
            answer.object([&] { write_form(kind, answer); });
        }
    });
}

} // namespace

Operation mobs_operation() {
    return {"mobs", {"mob"}, run};
}

} // namespace mobwise
