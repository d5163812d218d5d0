#include "mobwise/formats/inventory.hpp"
#include "mobwise/formats/releases.hpp"
#include "mobwise/navigation/mob_kind.hpp"
#include "mobwise/requests/operation.hpp"
#include "mobwise/requests/simulation/crowd_keys.hpp"

namespace mobwise {
namespace {

void write_tallies(std::string_view key, const std::vector<Tally>& tallies, JsonWriter& answer) {
    answer.key(key).object([&] {
        for (const Tally& tally : tallies) {
            answer.text_key(tally.name).value(tally.count);
        }
    });
}

void write_file_facts(const WorldFile& file, const Inventory& found, JsonWriter& answer) {
    if (file.is_schematic) {
        answer.field("size", file.box().size());
    } else {
        answer.field("chunks", found.chunks);
    }
    if (file.data_version != 0) {
        answer.field("data_version", file.data_version);
        answer.field("version", release_of(file.data_version));
    }
    answer.key("unknown_blocks").list(file.unknown_blocks(), [&](const UnknownBlock& block) {
        answer.object([&] {
            answer.field("name", block.name);
            answer.field("count", block.count);
            answer.field("stand_in", file.world->registry().block(block.stand_in).name);
        });
    });
}

void run(Value request, Context& context, JsonWriter& answer) {
    const RequestedWorld place = read_world(request, context);
    const InventoryOptions options{
        context.threads, [](const Entity& entity) { return try_find_mob(entity.id) != nullptr; }, context.progress};
    const Inventory found = place.file ? take_inventory(*place.file, options) : take_inventory(*place.world, options);

    answer.field("format", place.file ? std::string_view(place.file->format) : "typed blocks");
    if (place.file) {
        write_file_facts(*place.file, found, answer);
    }
    answer.field("heights", std::array{place.world->dimension().min_y, place.world->dimension().max_y});
    answer.field("bounds", place.file ? found.occupied.moved(place.origin) : found.occupied);
    answer.field("non_air", found.non_air);
    write_tallies("blocks", found.blocks, answer);
    write_tallies("entities", found.entities, answer);
    answer.key("mobs").list(
        found.listed, [&](const Entity& mob) { answer.object([&] { write_file_mob(mob, place.origin, answer); }); });
    write_warnings(place, answer);
}

} // namespace

Operation info_operation() {
    return {"info", {"world", "origin", "dimension", "block_map"}, run};
}

} // namespace mobwise
