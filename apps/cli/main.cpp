// Turns the command line into an `Invocation`. The only file that sees CLI11.
#include "invocation.hpp"
#include "mobwise/core/text.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <csignal>
#include <cstdio>

namespace mobwise::cli {
namespace {

constexpr int failed = 1;
constexpr int wrong_usage = 2;

std::vector<Command> all_commands() {
    return {
        view_command(),
#define MOBWISE_COMMAND(name) name##_command(),
#include "commands/list.inc"
#undef MOBWISE_COMMAND
    };
}

/// Whether `word` is a further part of a position that has fewer than three numbers so far.
bool continues_place(std::string_view so_far, std::string_view word) {
    constexpr std::string_view separators = "=:,/ ";
    int numbers = 0;
    for (std::size_t i = 1; i < so_far.size(); ++i) {
        const bool begins = separators.find(so_far[i - 1]) != std::string_view::npos &&
                            separators.find(so_far[i]) == std::string_view::npos;
        numbers += begins && so_far.find(':', i) == std::string_view::npos ? 1 : 0;
    }
    const std::string lower = plain_name(word);
    const bool is_numeric = word.find_first_not_of("0123456789+-.,/ e") == std::string_view::npos ||
                            lower.ends_with("nan") || lower.ends_with("inf") || lower.ends_with("infinity");
    return numbers < 3 && is_numeric && word != "--";
}

/// Joins `--from 3 64 -7` into `--from=3 64 -7`, and the like, since CLI11 would take -7 for an option.
std::vector<std::string> with_places_joined(std::span<const std::string_view> words, const Command& command) {
    std::vector<std::string> joined;
    for (std::size_t i = 0; i < words.size(); ++i) {
        std::string& word = joined.emplace_back(words[i]);
        const auto option = std::ranges::find(command.options, words[i].substr(0, word.find('=')), &Option::name);
        if (option == command.options.end() || !word.starts_with("--") || option->kind == Option::Kind::flag) {
            continue;
        }
        if (word == option->name) {
            if (i + 1 == words.size() || words[i + 1].starts_with("--") || words[i + 1].empty()) {
                throw UsageError(fmt::format("{} needs a value after it: {}.", word, option->placeholder));
            }
            word.append("=").append(words[++i]);
        }
        const bool is_place = option->kind == Option::Kind::place || option->kind == Option::Kind::places;
        while (is_place && i + 1 < words.size() && continues_place(word, words[i + 1])) {
            word.append(" ").append(words[++i]);
        }
    }
    return joined;
}

CLI::Option* declare(CLI::App& app, const Option& option, Typed& typed) {
    const std::string name(option.name);
    const std::string help(option.help);
    const std::string_view first_name = option.first_name();
    if (option.kind == Option::Kind::flag) {
        const auto note = [&typed, first_name](std::int64_t count) {
            typed[first_name] = {count > 0 ? "true" : "false"};
        };
        return app.add_flag_function(name, note, help);
    }
    const auto note = [&typed, first_name](const CLI::results_t& words) {
        typed[first_name] = words;
        return true;
    };
    CLI::Option* declared = app.add_option(name, note, help);
    declared->type_name(std::string(option.placeholder))->required(option.is_required);
    return option.kind >= Option::Kind::places ? declared->take_all() : declared;
}

[[noreturn]] void refuse_word(std::string_view word, const Command& command) {
    std::vector<std::string_view> names;
    for (const Option& option : command.options) {
        names.push_back(option.first_name());
    }
    const std::string see_help = fmt::format("; see `mobwise {} --help`.", command.name);
    if (word.starts_with("--")) {
        word = word.substr(0, word.find('='));
        throw UsageError(fmt::format("There is no option {}{}", in_quotes(word), suggestion(word, names, see_help)));
    }
    throw UsageError(
        fmt::format("{} is one word too many (a name with spaces needs quotes){}", in_quotes(word), see_help));
}

std::string help_of(const CLI::App& app) {
    constexpr std::string_view mark_of_negation = "{false}";
    std::string help = app.help();
    for (std::size_t at = 0; (at = help.find(mark_of_negation, at)) != std::string::npos;) {
        help.replace(at, mark_of_negation.size(), mark_of_negation.size(), ' ');
    }
    return help;
}

int run_command(const Command& command, std::span<const std::string_view> words) {
    CLI::App app(std::string(command.summary), fmt::format("mobwise {}", command.name));
    app.footer(fmt::format("Example:\n  {}", command.example));
    app.get_formatter()->column_width(30);
    app.allow_extras();
    Typed typed;
    for (const Option& option : command.options) {
        declare(app, option, typed);
    }
    std::vector<std::string> last_first = with_places_joined(words, command);
    std::ranges::reverse(last_first);
    try {
        app.parse(last_first);
    } catch (const CLI::CallForHelp&) {
        write_out(help_of(app));
        return 0;
    } catch (const CLI::ParseError& error) {
        throw UsageError(fmt::format("{}; see `mobwise {} --help`.", error.what(), command.name));
    }
    for (const std::string& word : app.remaining()) {
        if (word != "--") {
            refuse_word(word, command);
        }
    }
    Invocation call(command, std::move(typed));
    // Leaving from here saves freeing the worlds section by section.
    std::exit(command.run(call));
}

std::string overview(std::span<const Command> commands) {
    std::string text = "mobwise: what a mob will do in your build, and why\n"
                       "Usage: mobwise COMMAND [OPTIONS]\n\nCommands:\n";
    for (const Command& command : commands) {
        text += fmt::format("  {:10}{}\n", command.name, command.summary);
    }
    return text + "\n`mobwise COMMAND --help` gives a command's options and an example, and `mobwise --version` the "
                  "version.\n";
}

int run(std::vector<std::string_view> words) {
    const std::vector<Command> commands = all_commands();
    if (words.empty()) {
        fmt::print(stderr, "{}", overview(commands));
        return wrong_usage;
    }
    if (words[0] == "--version") {
        print("mobwise {}\n", MOBWISE_VERSION);
        return 0;
    }
    if (words[0] == "--help" || words[0] == "-h" || words[0] == "help") {
        if (words.size() == 1) {
            write_out(overview(commands));
            return 0;
        }
        words = {words[1], "--help"};
    }
    std::vector<std::string_view> names;
    for (const Command& command : commands) {
        if (command.name == plain_name(words[0])) {
            return run_command(command, std::span(words).subspan(1));
        }
        names.push_back(command.name);
    }
    throw UsageError(fmt::format("There is no command {}{}", in_quotes(words[0]),
                                 suggestion(words[0], names, "; `mobwise --help` lists them.")));
}

int report(const char* sentence, int status) {
    std::fprintf(stderr, "mobwise: %s\n", sentence);
    return status;
}

} // namespace
} // namespace mobwise::cli

int main(int argc, char** argv) {
    using namespace mobwise::cli;
    // A write then fails, and is reported.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    try {
        return run({argv + 1, argv + argc});
    } catch (OutputClosed) {
        return failed;
    } catch (const UsageError& error) {
        return report(error.what(), wrong_usage);
    } catch (const std::bad_alloc&) {
        return report("The machine ran out of memory; ask for less, or lower --memory.", failed);
    } catch (const std::exception& error) {
        return report(error.what(), failed);
    }
}
