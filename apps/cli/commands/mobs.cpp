#include "mobwise/render/terminal.hpp"
#include "report.hpp"

#include <fmt/format.h>

namespace mobwise::cli {
namespace {

using Rows = std::vector<std::vector<std::string>>;

std::string figure(Value number) {
    return fmt::format("{:.5g}", number.number());
}

std::string cost_in_words(double cost) {
    return cost < 0 ? "never" : fmt::to_string(cost);
}

double usual_cost(Value cost) {
    return Costs{}[parse_node_type(cost.key())];
}

std::vector<std::string> traits_of(Value mob) {
    std::vector<std::string> traits;
    for (const Value trait : mob["traits"].items()) {
        traits.push_back(in_words(trait.text()));
    }
    return traits;
}

std::string unusual_costs(Value mob) {
    std::vector<std::string> costs;
    for (const Value cost : mob["costs"].members()) {
        if (cost.number() != usual_cost(cost)) {
            costs.push_back(fmt::format("{} {}", cost.key(), cost_in_words(cost.number())));
        }
    }
    return fmt::to_string(fmt::join(costs, ", "));
}

void print_all(Value::Range mobs) {
    Rows rows{{"Mob", "Mode", "Width", "Height", "Step", "Range", "Traits; unusual costs"}};
    for (const Value mob : mobs) {
        const std::string traits = fmt::to_string(fmt::join(traits_of(mob), ", "));
        const std::string costs = unusual_costs(mob);
        rows.push_back({std::string(mob["name"].text()), std::string(mob["mode"].text()), figure(mob["width"]),
                        figure(mob["height"]), figure(mob["step_height"]), figure(mob["path_length"]),
                        fmt::format("{}{}{}", traits, traits.empty() || costs.empty() ? "" : "; ", costs)});
    }
    print("{}\nSizes are in blocks, and the range is the longest path that it plans. `mobwise mobs NAME` shows one mob "
          "in full.\n",
          text_table(rows));
}

std::string form_name(Value form) {
    if (form["size"]) {
        return fmt::format("size {}", form["size"].number());
    }
    if (form["bound"].flag()) {
        return "bound";
    }
    return form["baby"].flag() ? "baby" : "usual";
}

/// A column of costs for each form whose costs differ from the ordinary adult's.
std::string cost_table(Value::Range forms) {
    Rows rows{{"Node type"}};
    for (const Value form : forms) {
        const bool is_first = rows.size() == 1;
        if (!is_first && unusual_costs(form) == unusual_costs(forms[0])) {
            continue;
        }
        rows[0].push_back(is_first ? "Cost" : "When " + form_name(form));
        std::size_t row = 1;
        for (const Value cost : form["costs"].members()) {
            if (is_first) {
                rows.push_back({std::string(cost.key())});
            }
            const bool is_usual = cost.number() == usual_cost(cost);
            rows[row++].push_back(cost_in_words(cost.number()) +
                                  (is_usual ? "" : fmt::format(" (usually {})", cost_in_words(usual_cost(cost)))));
        }
    }
    return text_table(rows);
}

void print_one(Value::Range forms) {
    Rows rows{{"Form", "Mode", "Width", "Height", "Step", "Max fall", "Range", "Nodes", "Traits"}};
    for (const Value form : forms) {
        rows.push_back({form_name(form), std::string(form["mode"].text()), figure(form["width"]),
                        figure(form["height"]), figure(form["step_height"]), figure(form["max_fall"]),
                        figure(form["path_length"]), figure(form["node_allowance"]),
                        fmt::to_string(fmt::join(traits_of(form), ", "))});
    }
    print("{} ({}, {} health)\n\n{}\n{}\n", forms[0]["name"].text(), in_words(forms[0]["category"].text()),
          forms[0]["max_health"].number(), text_table(rows), cost_table(forms));
    print("The range is the longest path that it plans, in blocks, and a search visits fewer nodes than shown.\n"
          "A cost is the detour, in blocks, that it would take to avoid one such cell.\n");
}

int run(Invocation& call) {
    const Value answer = call.answer(call.request("mobs"));
    if (!call.wants_json()) {
        (call.given("mob") ? print_one : print_all)(answer["mobs"].items());
    }
    return 0;
}

} // namespace

Command mobs_command() {
    return {"mobs",
            "List the mobs with their sizes, traits and costs, or show one in full",
            "mobwise mobs villager",
            {{"mob", Option::Kind::text, "mob", "The one mob to show", "NAME"}, json_option},
            run};
}

} // namespace mobwise::cli
