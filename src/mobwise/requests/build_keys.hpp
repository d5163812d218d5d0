// Reading the keys of `farm` (docs/farms.md).
#pragma once

#include "mobwise/analysis/farm/build.hpp"
#include "mobwise/requests/world_keys.hpp"

namespace mobwise {

/// With `mob_keys`, these say what the build is and who is in it.
inline constexpr std::array<std::string_view, 5> build_keys{"kind", "creatures", "file_mobs", "within", "near"};

farm::Build read_build(Value request, const RequestedWorld& place, Context& context);

} // namespace mobwise
