#include "mobwise/requests/named_places.hpp"

#include "mobwise/core/text.hpp"
#include "mobwise/formats/nearest.hpp"
#include "mobwise/requests/places.hpp"

namespace mobwise {
namespace {

std::string on_stored_mob(const Entity& mob, bool is_nearest) {
    std::string sentence = fmt::format("The start is the file's {} at {}, {}", mob.id, to_string(cell_of(mob.position)),
                                       is_nearest ? "the nearest to the target" : "the first found");
    if (mob.follow_range) {
        sentence += fmt::format("; its follow range is {:.4g}", *mob.follow_range);
    }
    if (mob.breaks_doors) {
        sentence += "; it breaks doors";
    }
    return sentence + (mob.vehicle.empty() ? "." : fmt::format("; it is riding ({}).", mob.vehicle));
}

[[noreturn]] void refuse_name(Value to, const BlockRegistry& registry) {
    std::vector<std::string_view> known{"bed", "door"};
    for (const Block& block : registry.blocks()) {
        known.push_back(block.name);
    }
    for (const MobKind& kind : mob_kinds()) {
        known.push_back(kind.name);
    }
    to.refuse(fmt::format("is {}, which is no block or mob{}", in_quotes(to.text()),
                          suggestion(to.text(), known, "; give a name such as bed, or three numbers, x y z.")));
}

/// A word such as "bed" or "villager", rather than coordinates.
bool is_a_name(Value to) {
    if (!to.is_text()) {
        return false;
    }
    const std::string_view name = to.text().substr(0, to.text().find('['));
    return !trimmed(name).empty() && name.find_first_of("0123456789,") == std::string_view::npos;
}

RequestedMob read_stored_mob(Value request, const RequestedWorld& place, std::optional<Cell> target, Context& context,
                             std::vector<std::string>& notes) {
    const std::string_view id = read_mob_kind(request["mob"], request["state"]).name;
    auto stored =
        target ? nearest_entity(*place.file, id, base_of(*target - place.origin)) : first_entity(*place.file, id);
    if (stored) {
        stored->position = stored->position + corner_of(place.origin);
    }
    if (!stored || !limits::world.contains(cell_of(stored->position))) {
        const std::string_view searched = target ? " near the target" : " near 0,0";
        request["from"].refuse(
            fmt::format("is missing, and the file has no {}{} to start from; give three numbers, x y z.", id,
                        place.file->is_schematic ? "" : searched));
    }
    notes.push_back(on_stored_mob(*stored, target.has_value()));
    return read_mob(request, *stored, *place.world, context);
}

Cell read_named_target(Value to, const RequestedWorld& place, Vec3 from, std::vector<std::string>& notes) {
    const World& world = *place.world;
    std::string name = plain_name(to.text());
    std::optional<Cell> found;
    if (try_find_mob(name) != nullptr) {
        const Vec3 own = from - corner_of(place.origin);
        if (const auto mob = place.file ? nearest_entity(*place.file, name, own, own) : std::nullopt) {
            found = cell_of(mob->position) + place.origin;
        }
    } else {
        const auto wanted = to.blamed_for([&] { return states_named(world.registry(), to.text()); });
        if (wanted.empty()) {
            refuse_name(to, world.registry());
        }
        found = nearest_block(world, wanted, cell_of(from));
        name = found ? world.registry().block(world.block(*found)).name : name;
    }
    if (!found || !limits::world.contains(*found)) {
        to.refuse(
            fmt::format("is {}, and there is none within {} blocks of the start; `mobwise info` lists what there is.",
                        in_quotes(to.text()), limits::nearest_range));
    }
    notes.push_back(fmt::format("The target is the nearest {}, at {}.", name, to_string(*found)));
    return *found;
}

} // namespace

Journey read_journey(Value request, const RequestedWorld& place, Context& context, std::size_t most_targets,
                     Target target) {
    Journey journey;
    const Value to = request["to"];
    const bool is_named = is_a_name(to);
    const auto read_targets = [&] {
        if (to || target == Target::required) {
            read_cells(to, journey.targets, most_targets);
        }
    };
    if (request["from"] || !place.file) {
        journey.mob = read_mob(request, *place.world, context);
    } else {
        if (!is_named) {
            read_targets();
        }
        const auto near = journey.targets.empty() ? std::nullopt : std::optional(journey.targets[0]);
        journey.mob = read_stored_mob(request, place, near, context, journey.notes);
    }
    if (is_named) {
        journey.targets = {read_named_target(to, place, journey.mob.situation.position, journey.notes)};
    } else {
        read_targets();
    }
    return journey;
}

} // namespace mobwise
