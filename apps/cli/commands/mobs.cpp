#include "invocation.hpp"

namespace mobwise::cli {
namespace {

int run(Invocation& call) {
    const Value answer = call.answer(call.request("mobs"));
    if (!call.wants_json()) {
        for (const Value mob : answer["mobs"].items()) {
            print("{:20}{} x {}\n", mob["name"].text(), mob["width"].number(), mob["height"].number());
        }
    }
    return 0;
}

} // namespace

Command mobs_command() {
    return {"mobs",
            "List the mobs with their sizes, traits and costs, or show one in detail",
            "mobwise mobs villager",
            {{"mob", Option::Kind::text, "mob", "The one mob to show", "NAME"}, json_option},
            run};
}

} // namespace mobwise::cli
