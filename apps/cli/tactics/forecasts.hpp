#pragma once

#include "tactics/roster.hpp"

namespace mobwise::cli {

/// The tables of whichever of `threats`, `what_if` and `odds` the answer has.
std::string forecasts_text(Value answer, const Roster& roster);

} // namespace mobwise::cli
