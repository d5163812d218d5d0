#include "mobwise/requests/operation.hpp"
#include "mobwise/requests/places.hpp"
#include "mobwise/requests/world_keys.hpp"

namespace mobwise {
namespace {

void run(Value request, Context& context, JsonWriter& answer) {
    const RequestedWorld place = read_world(request, context);
    read_cells(request["at"], context.cells);
    Reader& reader = context.reader;
    reader.open(*place.world);
    answer.key("names").list(context.cells, [&](Cell cell) {
        answer.value(fmt::format("minecraft:{}", reader.registry().block(reader.id(cell)).name));
    });
    answer.key("states").list(context.cells,
                              [&](Cell cell) { answer.value(reader.registry().describe(reader.id(cell))); });
    write_warnings(place, answer);
}

} // namespace

Operation blocks_operation() {
    return {"blocks", keys_of({world_keys}, {"at"}), run};
}

} // namespace mobwise
