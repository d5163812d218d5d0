// The table of subcommands. A new one is a file in commands/ and a line in commands/list.inc.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace mobwise::cli {

class Invocation;

struct Option {
    enum class Kind : std::uint8_t {
        flag, ///< true; "--x,!--no-x" names one that can be false too
        text,
        number,
        place,  ///< a position in one word or three, passed on as text
        places, ///< the same, any number of times: a list
        pairs,  ///< NAME=NUMBER, any number of times: an object
        names,  ///< NAME=TEXT, any number of times: an object
        edits,  ///< PLACE=BLOCK or PLACE..PLACE=BLOCK, any number of times: a list of edits
    };

    std::string_view name; ///< "--mob", or without dashes for an argument
    Kind kind;
    /// Where it goes in the request: "mob", "state.baby". If empty, the command reads it by `Invocation::given`.
    std::string_view key;
    std::string_view help;
    std::string_view placeholder; ///< for its value in --help
    bool is_required = false;

    constexpr std::string_view first_name() const { return name.substr(0, name.find(',')); }
};

using Options = std::vector<Option>;

inline Options operator+(Options some, const Options& more) {
    some.insert(some.end(), more.begin(), more.end());
    return some;
}

/// WORLD, --origin, --dimension, --map, --edit and --memory.
Options world_options();
/// --mob, --from, --seed, and the keys of `state`.
Options mob_options();
inline constexpr Option json_option{"--json", Option::Kind::flag, "", "Print the answer as JSON"};
inline constexpr Option threads_option{"--threads", Option::Kind::number, "", "Threads to use (default: all cores)",
                                       "N"};
inline constexpr Option memory_option{"--memory", Option::Kind::text, "",
                                      "Cap on the memory for worlds, such as 500MB or 4GB (default: 1GB)", "SIZE"};
inline constexpr Option time_option{"--time", Option::Kind::text, "time",
                                    "day, noon (default), night, midnight, or ticks since dawn", "TIME"};
inline constexpr Option seed_option{"--seed", Option::Kind::number, "seed", "One seed gives one result (default: 0)",
                                    "N"};
inline constexpr Option file_mobs_option{"--file-mobs,!--no-file-mobs", Option::Kind::flag, "file_mobs",
                                         "Whether the file's own mobs take part"};
inline constexpr Option within_to_option{"--within-to", Option::Kind::place, "within.to", "The opposite corner",
                                         "X,Y,Z"};
inline constexpr Option box_to_option{"--box-to", Option::Kind::place, "box.to", "The opposite corner", "X,Y,Z"};

struct Command {
    std::string_view name;
    std::string_view summary;
    std::string_view example;
    Options options;
    /// Returns the exit status, or throws an `Error`.
    int (*run)(Invocation& call);
};

#define MOBWISE_COMMAND(name) Command name##_command();
#include "commands/list.inc"
#undef MOBWISE_COMMAND
/// Not in that list, since only the program has a server.
Command view_command();

} // namespace mobwise::cli
