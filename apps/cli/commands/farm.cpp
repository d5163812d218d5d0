#include "farm_drawing.hpp"
#include "mobwise/core/text.hpp"
#include "mobwise/core/words.hpp"
#include "mobwise/render/terminal.hpp"
#include "report.hpp"
#include "sentences.hpp"

namespace mobwise::cli {
namespace {

constexpr Option all_option{"--all", Option::Kind::flag, "", "List every villager, fault and searching mob"};

/// Rows of each list, without --all.
constexpr std::size_t usual_villagers = 12;
constexpr std::size_t usual_faults = 8;
constexpr std::size_t usual_searchers = 5;

using Rows = std::vector<std::vector<std::string>>;

std::string place_in(Value triple) {
    return triple ? to_string(cell_of(point_of(triple))) : "none";
}

std::string yes_or_no(Value flag) {
    return flag.flag() ? "yes" : "no";
}

std::string title_of(Value answer) {
    const std::string_view kind = answer["kind"].text();
    if (kind == "other") {
        return "a build of no known kind";
    }
    return with_article(kind == "iron" ? "iron farm" : in_words(kind));
}

void print_rest(std::size_t shown, std::size_t all) {
    if (shown < all) {
        print("  and {} more; --all lists them.\n", all - shown);
    }
}

void print_faults(Value answer, std::size_t most) {
    const Value::Range faults = answer["faults"].items();
    if (faults.empty()) {
        write_out(answer["kind"].text() == "other" ? "" : "\nNo fault found.\n");
        return;
    }
    print("\n{}:\n", counted(static_cast<double>(faults.size()), "fault"));
    const std::size_t shown = std::min(faults.size(), most);
    for (std::size_t index = 0; index < shown; ++index) {
        print("  {}: {}\n", faults[index]["code"].text(), faults[index]["message"].text());
    }
    print_rest(shown, faults.size());
}

std::vector<std::string> villager_row(Value villager) {
    const std::string_view profession = villager["profession"].text();
    std::string who(profession == "none" ? "no trade" : profession);
    who = villager["baby"].flag() ? "baby" : who;
    return {place_in(villager["at"]),
            who + (villager["riding"].flag() ? ", riding" : ""),
            place_in(villager["bed"]),
            place_in(villager["job_site"]),
            yes_or_no(villager["sleeps"]),
            yes_or_no(villager["works"]),
            yes_or_no(villager["sees_scare"]),
            villager["sees_scare"].flag() ? yes_or_no(villager["calms_down"]) : "no need"};
}

/// The villagers that are least like the rest come first, so that a cut list loses only more of the same.
void print_villagers(Value::Range villagers, std::size_t most) {
    Rows rows;
    std::map<std::string, int> counts;
    const auto state_of = [](const std::vector<std::string>& row) { return row[4] + row[5] + row[6] + row[7]; };
    for (const Value villager : villagers) {
        ++counts[state_of(rows.emplace_back(villager_row(villager)))];
    }
    if (rows.size() > most) {
        std::ranges::stable_sort(rows, {}, [&](const auto& row) { return counts[state_of(row)]; });
        rows.resize(most);
    }
    if (!rows.empty()) {
        rows.insert(rows.begin(),
                    {"Villager", "Trade", "Bed", "Job site", "Sleeps", "Works", "Frightened", "Calms down"});
        print("\n{}", text_table(rows, "  "));
        print_rest(rows.size() - 1, villagers.size());
    }
}

void print_lag(Value::Range loads, std::size_t most) {
    if (loads.empty()) {
        return;
    }
    Rows rows{{"Mob", "At", "Nodes", "Searches", "Mostly for"}};
    std::int64_t total = 0;
    for (const Value load : loads) {
        total += load["nodes"].integer64();
        if (rows.size() <= most) {
            rows.push_back({in_words(load["mob"].text()), place_in(load["at"]),
                            std::to_string(load["nodes"].integer64()), std::to_string(load["searches"].integer64()),
                            std::string(load["cause"].text())});
        }
    }
    print("\nPath searches visit {} a minute:\n{}", counted(static_cast<double>(total), "node"),
          text_table(rows, "  "));
    print_rest(rows.size() - 1, loads.size());
}

int run(Invocation& call) {
    const Request request = call.request("farm");
    check_output(call, png_option, request);
    const RequestedWorld place = read_world(request.keys, call.context());
    const Value answer = call.answer(request);
    for (const Value mob : answer["mobs"].items()) {
        if (request.keys["mob"] && is_far_outside(*place.world, cell_of(point_of(mob["at"])))) {
            write_aside(fmt::format(
                "Warning: the {} at {} is far outside the build; count from its lowest corner, or give --origin.",
                in_words(mob["mob"].text()), place_in(mob["at"])));
        }
    }
    if (!call.wants_json()) {
        const auto most = [&](std::size_t usual) { return call.given(all_option.name) ? SIZE_MAX : usual; };
        print_warnings(answer);
        if (request.keys["kind"]) {
            print("Taken as {}.\n", title_of(answer));
        } else {
            print("This looks like {}: {}. If not, say what it is with --kind.\n", title_of(answer),
                  answer["kind_reason"].text());
        }
        print_faults(answer, most(usual_faults));
        write_out(answer["findings"].items().empty() ? "" : "\n");
        print_sentences(answer["findings"]);
        print_villagers(answer["villagers"].items(), most(usual_villagers));
        print_lag(answer["lag"].items(), most(usual_searchers));
        print_sentences(answer["assumptions"], "Assumed");
    }
    Drawing drawing = farm_drawing(answer);
    drawing.title = capitalised(title_of(answer));
    const Value::Range faults = answer["faults"].items();
    drawing.caption = faults.empty() ? "No fault found" : counted(static_cast<double>(faults.size()), "fault");
    show_drawing(call, *place.world, drawing);
    return 0;
}

} // namespace

Command farm_command() {
    using enum Option::Kind;
    const Options own{
        {"--kind", text, "kind", "iron, breeder, trading_hall, lure or other (default: worked out)", "KIND"},
        {"--mob", places, "mob", "A mob to add, as in zombie@5,24,2; or with no place, the mob to lure; repeatable",
         "NAME[@X,Y,Z]"},
        {"--from", place, "from", "The place of a single --mob", "X,Y,Z"},
        {"--baby,!--adult", flag, "state.baby", "The age of those mobs (default: adult)"},
        file_mobs_option,
        {"--near", place, "near", "In a world, look only within 64 blocks of here", "X,Y,Z"},
        {"--within-from", place, "within.from", "Or in a box: one corner", "X,Y,Z"},
        within_to_option,
        {"--seed", number, "seed", "For the mobs that are let go (default: 0)", "N"},
        all_option,
        png_option,
        no_map_option,
        json_option,
        threads_option,
    };
    return {"farm", "Why an iron farm, breeder, trading hall or lure does not work, and what lags",
            "mobwise farm iron.litematic --mob zombie@5,24,2 --png farm.png", own + world_options(), run};
}

} // namespace mobwise::cli
