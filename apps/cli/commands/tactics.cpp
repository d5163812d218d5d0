#include "mobwise/core/output_file.hpp"
#include "mobwise/core/text.hpp"
#include "mobwise/requests/scene.hpp"
#include "mobwise/requests/tactics/saved_battle.hpp"
#include "report.hpp"
#include "tactics/forecasts.hpp"
#include "tactics/panels.hpp"
#include "tactics/sentences.hpp"
#include "toml_text.hpp"

namespace mobwise::cli {
namespace {

constexpr Option save_option{"--save", Option::Kind::text, "",
                             "Write the position at your next turn to a new .toml or .json file", "FILE"};

std::string saved_text(Value battle, const std::filesystem::path& file) {
    if (plain_name(file.extension().string()) == ".toml") {
        return as_toml_file(battle);
    }
    JsonWriter json;
    tactics::write_copy(battle, json);
    json.end_line();
    return std::string(json.text());
}

std::string heading(Value board) {
    const Value dice = board["dice"];
    return fmt::format("The {} rules{}, {} weather, {}.\n\n", board["rules"].text(),
                       board["flood"].text() == "exact" ? " with the exact flood" : "",
                       board["weather"].text() == "rain" ? "rainy" : board["weather"].text(),
                       dice.is_text() ? fmt::format("every roll {}", dice.text())
                                      : fmt::format("dice from {}", dice.integer64()));
}

/// The whole round, unless the user asked a narrower question.
std::string findings(Value answer, const Roster& roster) {
    std::string text;
    for (const Value turn : answer["turns"].items()) {
        if (answer["maps"] && turn["unit"].text() == answer["maps"]["unit"].text()) {
            text = "\n" + turn_text(turn, roster);
        }
    }
    text += forecasts_text(answer, roster);
    return text.empty() && !answer["maps"] ? "\n" + round_text(answer, roster) : text;
}

int run(Invocation& call) {
    const auto saved_file = call.given(save_option.name);
    if (saved_file && !is_scene_name(*saved_file)) {
        throw UsageError(
            fmt::format("--save needs a name that ends in .toml or .json, not {}.", in_quotes(*saved_file)));
    }
    const Request request = call.request("tactics");
    // Reading it opens the files that must not be overwritten.
    tactics::read_battle(request.keys, call.context());
    for (const Option& output : {png_option, save_option}) {
        check_output(call, output, request);
    }

    const Value answer = call.answer(request);
    const Roster roster(answer);
    const Board board = board_of(answer, roster);
    if (const auto file = call.given(png_option.name)) {
        write_output_file(*file, board_picture(board));
    }
    if (saved_file) {
        write_output_file(*saved_file, saved_text(answer["next"], *saved_file));
    }
    if (call.wants_json()) {
        return 0;
    }
    std::string text = heading(answer["board"]) + orders_text(answer, roster);
    if (call.given(no_map_option.name)) {
        text.pop_back();
    } else {
        text += board_text(board, Terminal::of(stdout));
    }
    write_out(text + findings(answer, roster));
    print_picture_place(call);
    if (saved_file) {
        print("\nThe position at your next turn is in {}.\n", in_quotes(*saved_file));
    }
    return 0;
}

} // namespace

Command tactics_command() {
    using enum Option::Kind;
    return {
        "tactics",
        "Predict and explain the enemy's moves in a grid battle",
        "mobwise tactics examples/battle.toml --order \"guan_yu=7,3 attack vanguard\" --save turn-2.toml",
        {{"battle", text, "battle", "A battle in a .toml or .json file", "BATTLE", true},
         {"--order", names, "orders", "As in liu_bei=3,4 or \"liu_bei=3,4 attack lu_bu\"; repeatable", "UNIT=ORDER"},
         {"--unit", text, "unit", "Show the maps behind this unit's decision", "UNIT"},
         {"--threats", text, "threats", "Show who could hit this unit of yours on each cell, and how hard", "UNIT"},
         {"--what-if", text, "what_if", "Show what follows each move that this unit of yours can make", "UNIT"},
         {"--odds", number, "odds", "Play the round this many times with different dice", "RUNS"},
         {"--seed", number, "seed", "The seed of those runs (default: 0)", "N"},
         {"--rules", text, "rules", "dos (default) or forum", "NAME"},
         {"--flood", text, "flood", "game (default), or exact for true shortest paths", "NAME"},
         {"--weather", text, "weather", "clear (default), cloudy or rain", "NAME"},
         {"--dice", text, "dice", "Every roll mid (default), low or high; or the generator's state", "DICE"},
         {"--tables", text, "tables", "Your own terrains, classes and stratagems, in place of the battle's", "FILE"},
         save_option,
         png_option,
         no_map_option,
         json_option,
         threads_option},
        run};
}

} // namespace mobwise::cli
