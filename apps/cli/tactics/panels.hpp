#pragma once

#include "tactics/roster.hpp"

namespace mobwise::cli {

/// The maps that the answer has: a unit's, threats and what-ifs; or else the moves of the round.
Board board_of(Value answer, const Roster& roster);

} // namespace mobwise::cli
