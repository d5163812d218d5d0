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

bool continues_value(const Option& option, std::string_view so_far, std::string_view word) {
    if (option.kind == Option::Kind::edits) {
        return std::ranges::count(so_far, '=') == 1 && word.find_first_not_of("0123456789+-.,/ ") == word.find('=');
    }
    return (option.kind == Option::Kind::place || option.kind == Option::Kind::places) && continues_place(so_far, word);
}

/// Null unless the name, which may be a flag's negation, has dashes.
const Option* option_named(std::string_view name, const Command& command) {
    const auto found = std::ranges::find_if(command.options, [&](const Option& option) {
        return option.first_name() == name || option.name.ends_with(fmt::format(",!{}", name));
    });
    return name.starts_with("--") && found != command.options.end() ? &*found : nullptr;
}

/// Joins `--from 3 64 -7` into `--from=3 64 -7`, and the like, since CLI11 would take -7 for an option.
std::vector<std::string> with_places_joined(std::span<const std::string_view> words, const Command& command) {
    std::vector<std::string> joined;
    for (std::size_t i = 0; i < words.size(); ++i) {
        std::string& word = joined.emplace_back(words[i]);
        const std::string_view name = words[i].substr(0, word.find('='));
        const Option* option = option_named(name, command);
        if (option == nullptr) {
            continue;
        }
        if (option->kind == Option::Kind::flag) {
            if (word != name) {
                throw UsageError(fmt::format("{} takes no value; see `mobwise {} --help`.", name, command.name));
            }
            continue;
        }
        if (word == option->name) {
            if (i + 1 == words.size() || words[i + 1].starts_with("--") || words[i + 1].empty()) {
                throw UsageError(fmt::format("{} needs a value after it: {}.", word, option->placeholder));
            }
            word.append("=").append(words[++i]);
        }
        while (i + 1 < words.size() && continues_value(*option, word, words[i + 1])) {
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
    const bool is_repeatable = option.kind >= Option::Kind::places;
    const auto note = [&typed, first_name, is_repeatable](const CLI::results_t& words) {
        if (words.size() > 1 && !is_repeatable) {
            throw UsageError(fmt::format("{} is given more than once; it takes one value.", first_name));
        }
        typed[first_name] = words;
        return true;
    };
    CLI::Option* declared = app.add_option(name, note, help);
    declared->type_name(std::string(option.placeholder))->required(option.is_required);
    return declared->take_all();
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

/// A sentence about a key of the request, as one about the option that gives it. One about a scene begins with its
/// file.
std::string in_terms_of_options(std::string_view sentence, const Command& command) {
    for (const Option& option : command.options) {
        const std::string opening = fmt::format("\"{}", option.key);
        const std::size_t end = sentence.find('"', 1);
        if (!option.name.starts_with("--") || option.key.empty() || !sentence.starts_with(opening) ||
            end == std::string_view::npos) {
            continue;
        }
        const bool is_whole_key = sentence.find_first_of("\"[.", opening.size()) == opening.size();
        if (is_whole_key && !sentence.substr(end).starts_with("\",")) {
            return fmt::format("{}{}", option.first_name(), sentence.substr(end + 1));
        }
    }
    return std::string(sentence);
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
    try {
        // Leaving from here saves freeing the worlds section by section.
        std::exit(command.run(call));
    } catch (const UsageError&) {
        throw;
    } catch (const Error& error) {
        fail("{}", in_terms_of_options(error.what(), command));
    }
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
