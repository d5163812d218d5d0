#include "mobwise/requests/operation.hpp"
#include "mobwise/requests/wildlife/species_keys.hpp"

namespace mobwise {
namespace {

void run(Value request, Context& context, JsonWriter& answer) {
    const auto bestiary = read_bestiary(request, context);
    auto wanted = bestiary->all_species();
    if (const Value name = request["name"]) {
        wanted = {name.blamed_for([&] { return &bestiary->species(name.text()); }), 1};
    }
    answer.key("species").object([&] {
        for (const auto& species : wanted) {
            answer.text_key(species->name).object([&] { write_species(*species, *bestiary, answer); });
        }
    });
}

} // namespace

Operation species_operation() {
    return {"species", keys_of({species_keys}, {"name"}), run};
}

} // namespace mobwise
