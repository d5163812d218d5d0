#pragma once

#include "mobwise/requests/json/value.hpp"

namespace mobwise::cli {

/// On one line. TOML has no null, so the value may hold none.
std::string as_toml(Value value);
/// A line for each member, and for each item of a member that is a list.
std::string as_toml_file(Value object);

} // namespace mobwise::cli
