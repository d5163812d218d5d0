#include "mobwise/world/light.hpp"

#include "mobwise/requests/operation.hpp"
#include "mobwise/requests/places.hpp"
#include "mobwise/requests/world_keys.hpp"

namespace mobwise {
namespace {

void run(Value request, Context& context, JsonWriter& answer) {
    read_cells(request["at"], context.cells);
    const RequestedWorld place = read_world(request, context);
    const auto write_levels = [&](std::string_view key, int (*level)(Reader&, Cell)) {
        answer.key(key).list(context.cells, [&](Cell cell) {
            context.reader.open(*place.world); // so that far-flung cells stay under the memory cap
            answer.value(level(context.reader, cell));
        });
    };
    write_levels("sky", sky_light);
    write_levels("block", block_light);
    write_warnings(place, answer);
}

} // namespace

Operation light_operation() {
    return {"light", keys_of({world_keys}, {"at"}), run};
}

} // namespace mobwise
