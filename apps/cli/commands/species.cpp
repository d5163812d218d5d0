#include "mobwise/render/terminal.hpp"
#include "report.hpp"
#include "toml_text.hpp"

namespace mobwise::cli {
namespace {

void print_one(Value species) {
    print("[species.\"{}\"]\ncategory = {}\n", species.key(), as_toml(species["category"]));
    for (const Value group : species.members()) {
        if (group.is_object()) {
            print("\n[species.\"{}\".{}]\n", species.key(), group.key());
            for (const Value member : group.members()) {
                print("{} = {}\n", member.key(), as_toml(member));
            }
        }
    }
}

void print_all(Value::Range all) {
    std::vector<std::vector<std::string>> rows{{"Species", "Category", "Hit points", "Behaviours"}};
    for (const Value species : all) {
        std::string behaviours;
        for (const Value behaviour : species["behaviours"].members()) {
            behaviours += fmt::format("{}{}", behaviours.empty() ? "" : " ", behaviour.key());
        }
        rows.push_back({std::string(species.key()), std::string(species["category"].text()),
                        as_toml(species["health"]["hit_points"]), behaviours});
    }
    print("{}\n`mobwise species NAME` prints one in full, as a file to change and use.\n", text_table(rows));
}

int run(Invocation& call) {
    const Value answer = call.answer(call.request("species"));
    if (!call.wants_json()) {
        const Value::Range all = answer["species"].members();
        call.given("name") ? print_one(all[0]) : print_all(all);
    }
    return 0;
}

} // namespace

Command species_command() {
    return {"species",
            "List the wild species, or print one as a file to change",
            "mobwise species gray_wolf",
            {{"name", Option::Kind::text, "name", "The one species to print", "NAME"},
             {"--species", Option::Kind::text, "species_files", "A TOML or JSON file of your own species", "FILE"},
             json_option},
            run};
}

} // namespace mobwise::cli
