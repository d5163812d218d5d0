// What the subcommands about a world have in common.
#pragma once

#include "invocation.hpp"
#include "mobwise/core/words.hpp"
#include "mobwise/navigation/mob_name.hpp"
#include "mobwise/render/drawing.hpp"
#include "mobwise/requests/world_keys.hpp"

namespace mobwise::cli {

inline constexpr Option png_option{"--png", Option::Kind::text, "", "Also draw it in a PNG file", "FILE"};
inline constexpr Option reach_option{"--reach", Option::Kind::number, "reach",
                                     "The distance along the axes that counts as arrival (default: 1)", "BLOCKS"};
inline constexpr Option no_map_option{"--no-map", Option::Kind::flag, "", "Leave out the map in the terminal"};

/// Throws an `Error` if the file that an option names for output is one that the request reads, another build, or the
/// picture's too. Call it before the work. `inputs` are any that it reads besides its world and scenes.
void check_output(Invocation& call, const Option& option, const Request& request,
                  std::vector<std::filesystem::path> inputs = {});

/// Whether the cell is so far from every block that its coordinates are likely a mistake.
bool is_far_outside(const World& world, Cell cell);

/// Throws an `Error` for a start that is far outside the build. Requests allow it, but from a person it is a slip.
void check_start(const RequestedWorld& place, Vec3 start);

/// Three numbers of an answer, which may lie where `read_position` would refuse them.
Vec3 point_of(Value triple);

/// The answer's `warnings`, on standard error.
void print_warnings(Value answer);

/// Adds the target's marker, unless showing it would shrink the rest to nothing.
void mark_target(Drawing& drawing, const World& world, Vec3 start, Cell target);

/// Each does nothing unless --png was given.
void write_picture(Invocation& call, const World& world, const Drawing& drawing);
void print_picture_place(Invocation& call);

/// Prints the map unless --json or --no-map was given, and writes the picture if --png was.
void show_drawing(Invocation& call, const World& world, const Drawing& drawing);

} // namespace mobwise::cli
