#include "mobwise/requests/site_keys.hpp"

#include "mobwise/requests/places.hpp"

namespace mobwise {

RequestedMob read_villager(Value request, const World& world, Context& context) {
    const Value state = request["state"];
    return read_mob(read_mob_kind(request["mob"], state, "villager"), request["from"], state, world, context);
}

std::string_view read_profession(Value profession) {
    const std::vector<std::string_view> names = farm::profession_names();
    return profession ? names[profession.choice(names)] : "none";
}

std::vector<farm::Site> read_sites(Value request, const World& world, Vec3 position, Context& context) {
    std::vector<farm::Site> sites = farm::find_sites(world, farm::BlockRoles(world.registry()),
                                                     cells_of({position, position}).grown(farm::site_range));
    if (const Value taken = request["taken"]) {
        read_cells(taken, context.cells);
        std::ranges::sort(context.cells);
        for (farm::Site& site : sites) {
            site.tickets = std::ranges::binary_search(context.cells, site.at) ? 0 : site.tickets;
        }
    }
    return sites;
}

} // namespace mobwise
