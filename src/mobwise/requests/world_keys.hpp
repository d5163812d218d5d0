// Reading the keys that every request about a world has.
#pragma once

#include "mobwise/formats/world_file.hpp"
#include "mobwise/requests/context.hpp"
#include "mobwise/requests/json/writer.hpp"
#include "mobwise/world/box_source.hpp"

namespace mobwise {

inline constexpr std::array<std::string_view, 5> world_keys{"world", "origin", "dimension", "block_map", "edits"};

struct TimedEdit {
    int tick = 0;
    FilledBox fill;
};

struct RequestedWorld {
    /// At its origin, with the edits that have no tick. Other requests may share it: edit a `World::view` of it.
    std::shared_ptr<const World> world;
    /// Null if the blocks were typed in. Add `origin` to its coordinates.
    std::shared_ptr<const WorldFile> file;
    Cell origin;
    /// By tick, and then as listed.
    std::vector<TimedEdit> timed_edits;
};

/// Whether an operation has ticks. One that has none refuses a request's timed edits, and passes over a scene's.
enum class Timing : std::uint8_t { instant, timed };

/// From `world_keys`. Files, typed worlds and their placings stay in the session for later requests.
RequestedWorld read_world(Value request, Context& context, Timing timing = Timing::instant);

/// Adds `warnings` if the file has notes, as on unknown blocks. Call it after the work: chunks are read on first use.
void write_warnings(const RequestedWorld& place, JsonWriter& answer);

} // namespace mobwise
